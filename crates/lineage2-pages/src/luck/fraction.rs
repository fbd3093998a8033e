//! A chance that is typed as a percent, or as a drop list gives it.

use engine::input::number::{Range, quoted};
use engine::{Say, say};

/// A chance as the player wrote it: so many in so many. A percent is so many in 100.
#[derive(Clone, Copy)]
pub struct Fraction {
    pub part: f64,
    pub whole: f64,
}

impl Fraction {
    pub fn percent(self) -> f64 {
        self.part * (100.0 / self.whole)
    }
}

/// `1/3400`, `1:3400` or `1 in 3400`, or else a percent.
pub fn fraction(text: &str) -> Result<Fraction, Say> {
    let text = text.to_lowercase();
    let Some((part, whole)) = ["/", ":", "\\", "in", "из", "к"].into_iter().find_map(|mark| text.split_once(mark))
    else {
        return Ok(Fraction { part: Range::decimal(0.0, 100.0).read(&text)?, whole: 100.0 });
    };
    // Below the line a count is whole, so 3,400 is not 3.4.
    let grouped = whole.trim().split(',').skip(1).all(|group| group.len() == 3);
    let whole = Range::decimal(1.0, 1e15).read(&whole.replace(',', if grouped { "" } else { "," }))?;
    let part = Range::decimal(0.0, 1e15).read(part)?;
    if part > whole {
        return Err(say!("“{0}” is more than 100%.", quoted(&text)));
    }
    Ok(Fraction { part, whole })
}
