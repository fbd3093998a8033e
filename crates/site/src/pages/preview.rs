//! The picture that a messenger shows beside a link: the calculator's name and question.

use super::Page;
use crate::Result;
use ab_glyph::{Font, FontRef, ScaleFont, point};

pub const WIDTH: usize = 1200;
pub const HEIGHT: usize = 630;
const MARGIN: f32 = 80.0;
/// The steps from the background to each ink.
const TINTS: usize = 16;

#[derive(Clone, Copy)]
enum Ink {
    Paper,
    Gold,
}

/// Each pixel is an index into the palette.
struct Canvas(Vec<u8>);

impl Canvas {
    fn dab(&mut self, x: f32, y: f32, ink: Ink, coverage: f32) {
        let tint = (coverage.min(1.0) * (TINTS - 1) as f32).round() as usize;
        if tint > 0 && (0.0..WIDTH as f32).contains(&x) && (0.0..HEIGHT as f32).contains(&y) {
            self.0[y as usize * WIDTH + x as usize] = (ink as usize * TINTS + tint) as u8;
        }
    }

    /// The icon's four leaves, each a circle with one square corner.
    fn clover(&mut self, (middle_x, middle_y): (f32, f32), radius: f32) {
        let reach = (2.2 * radius) as i32;
        for (x, y) in (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| (x as f32, y as f32))) {
            let [across, down] = [x, y].map(|offset| offset.abs() - 0.1 * radius);
            let inside = if across.max(down) < radius {
                across.min(down)
            } else {
                radius - (across - radius).hypot(down - radius)
            };
            self.dab(middle_x + x, middle_y + y, Ink::Gold, (inside + 0.5).max(0.0));
        }
    }

    /// Wraps at the margin. Returns the last line's baseline.
    fn write(&mut self, text: &str, font: &FontRef, size: f32, ink: Ink, (left, mut baseline): (f32, f32)) -> f32 {
        let font = font.as_scaled(size);
        let advance = |letter| font.h_advance(font.glyph_id(letter));
        let mut x = left;
        for word in text.split(' ') {
            if x > left && x + word.chars().map(advance).sum::<f32>() > WIDTH as f32 - MARGIN {
                (x, baseline) = (left, baseline + size * 1.15);
            }
            for letter in word.chars().chain([' ']) {
                if let Some(glyph) =
                    font.outline_glyph(font.glyph_id(letter).with_scale_and_position(size, point(x, baseline)))
                {
                    let corner = glyph.px_bounds().min;
                    glyph.draw(|across, down, coverage| {
                        self.dab(corner.x + across as f32, corner.y + down as f32, ink, coverage)
                    });
                }
                x += advance(letter);
            }
        }
        baseline
    }
}

fn palette(background: [u8; 3]) -> Vec<u8> {
    let mix = |ink: [u8; 3], tint: usize| {
        [0, 1, 2].map(|part| {
            ((usize::from(background[part]) * (TINTS - 1 - tint) + usize::from(ink[part]) * tint) / (TINTS - 1)) as u8
        })
    };
    [[0xf4, 0xef, 0xdf], [0xe9, 0xc4, 0x6a]]
        .into_iter()
        .flat_map(|ink| (0..TINTS).flat_map(move |tint| mix(ink, tint)))
        .collect()
}

pub fn png(page: &Page) -> Result<Vec<u8>> {
    let (serif, sans) =
        (FontRef::try_from_slice(dejavu::serif::bold())?, FontRef::try_from_slice(dejavu::sans::regular())?);
    let (title, blurb) = page.headings();
    let mut canvas = Canvas(vec![0; WIDTH * HEIGHT]);
    canvas.clover((MARGIN + 42.0, 110.0), 20.0);
    canvas.write("Lady Luck", &serif, 60.0, Ink::Gold, (MARGIN + 110.0, 130.0));
    let baseline = canvas.write(title.get(page.lang), &serif, 96.0, Ink::Paper, (MARGIN, 290.0));
    canvas.write(blurb.get(page.lang), &sans, 46.0, Ink::Paper, (MARGIN, baseline + 85.0));
    canvas.write(page.game().map_or("", |game| game.name.get(page.lang)), &sans, 42.0, Ink::Gold, (MARGIN, 565.0));

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, WIDTH as u32, HEIGHT as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_filter(png::Filter::NoFilter);
    let [_, band @ ..] = page.game().unwrap_or(calculators::GAMES[0]).colours[0].to_be_bytes();
    encoder.set_palette(palette(band));
    encoder.write_header()?.write_image_data(&canvas.0)?;
    Ok(bytes)
}
