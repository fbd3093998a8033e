//! What a calculation has to show. The page, the exports and `calculate` all read this.

mod chart;
mod gauge;
mod soundness;
mod table;
mod views;

pub use chart::{Chart, Place, Series, Style};
pub use gauge::Gauge;
pub use table::{Table, add_to_axis};

use crate::text::ToSay;
use crate::{Link, Say, Text, say};
use odds::Chance;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    pub headline: Vec<Figure>,
    /// Plain sentences under the headline.
    pub summary: Vec<Say>,
    /// Warnings that change what the answer means, and so stand with it.
    pub notices: Vec<Say>,
    /// Sources, and things left out. They go with the working.
    pub caveats: Vec<Say>,
    pub blocks: Vec<Block>,
    /// "How it is worked out".
    pub steps: Vec<Step>,
    /// The simulation, if one is being played.
    pub play: Vec<Block>,
    /// What to do next, for a page that follows the player through a game.
    pub prompt: Option<Prompt>,
    /// Filled only by [`Job::gauge`](crate::Job::gauge), the most telling first.
    pub gauges: Vec<Gauge>,
    /// See [`Self::stale`].
    pub is_stale: bool,
}

/// A move to make, with a button for each way that it can turn out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prompt {
    pub words: Say,
    pub outcomes: Vec<Outcome>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub label: Say,
    pub tone: Tone,
    /// The inputs that it changes.
    pub changes: Link,
    /// Said afterwards, with an offer to undo.
    pub told: Say,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Figures(Say, Vec<Figure>),
    Table(Table),
    Chart(Chart),
    /// A heading and paragraphs.
    Prose(Say, Vec<Say>),
}

impl Block {
    /// Empty unless it is a table or a chart.
    pub fn id(&self) -> &'static str {
        match self {
            Self::Table(table) => table.id,
            Self::Chart(chart) => chart.id,
            Self::Figures(..) | Self::Prose(..) => "",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figure {
    pub label: Say,
    pub value: Say,
    pub note: Say,
    /// The same figure under other rules, or in another build.
    pub other: Say,
    /// The name of the result that it shows without bearing that name, as each is on a page only once.
    pub echoes: Option<&'static str>,
    /// How it differs from the pinned figure.
    pub change: Say,
    /// A breakdown that the figure opens into.
    pub steps: Vec<Step>,
    pub tone: Tone,
}

/// Whether a figure is good news.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Neutral,
    Good,
    Bad,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub label: Say,
    pub working: Say,
}

impl Step {
    pub fn new(label: &dyn ToSay, working: Say) -> Self {
        Self { label: label.to_say(), working }
    }
}

impl Figure {
    /// `name` is the public result name; a figure without one passes "".
    pub fn new(name: &str, label: &dyn ToSay, value: &dyn ToSay) -> Self {
        let value = match value.to_say() {
            Say::Number(number) if number.fract() != 0.0 => Say::Rounded(number),
            value => value,
        };
        let fraction = match value {
            Say::Chance(chance) => fraction(chance),
            _ => Say::Nothing,
        };
        let value = if name.is_empty() { value } else { Say::result(name, &value) };
        Self { label: label.to_say(), value, note: fraction, ..Self::default() }
    }

    /// The name of the result that it shows, if any.
    pub fn name(&self) -> Option<&str> {
        if let Say::Result(name, _) = &self.value { Some(name) } else { self.echoes }
    }

    pub fn echoing(self, name: &'static str) -> Self {
        Self { echoes: Some(name), ..self }
    }

    /// For a chance to win or to live: good from nine in ten, and bad below even.
    pub fn judged(self) -> Self {
        let tone = match self.value.number() {
            Some(0.9..) => Tone::Good,
            Some(..0.5) => Tone::Bad,
            _ => Tone::Neutral,
        };
        Self { tone, ..self }
    }

    pub fn noted(self, note: Say) -> Self {
        Self { note: Say::list("; ", vec![self.note, note]), ..self }
    }
}

/// A short fraction, unless the percent already says it as plainly.
fn fraction(chance: Chance) -> Say {
    match chance.short_fraction() {
        Some((part, whole)) if whole <= 20 || 1000 % whole != 0 => {
            say!("exactly {0}/{1}", part as i32, whole as i32)
        }
        _ => Say::Nothing,
    }
}

fn add(list: &mut Vec<Say>, words: Say) {
    if !words.is_nothing() {
        list.push(words);
    }
}

impl Report {
    pub fn lead(&mut self, figure: Figure) {
        self.headline.push(figure);
    }

    pub fn tell(&mut self, sentence: Say) {
        add(&mut self.summary, sentence);
    }

    pub fn warn(&mut self, notice: Say) {
        add(&mut self.notices, notice);
    }

    pub fn caveat(&mut self, caveat: Say) {
        add(&mut self.caveats, caveat);
    }

    /// What an export must say with any figure.
    pub fn small_print(&self) -> Vec<Say> {
        [&self.notices[..], &self.caveats].concat()
    }

    /// An answer is followed by its first table or chart. An article has no headline, and keeps its order.
    pub(crate) fn put_a_table_first(&mut self) {
        let is_open = |block: &Block| matches!(block, Block::Table(Table { folded: false, .. }) | Block::Chart(_));
        if let Some(first) = self.blocks.iter().position(is_open).filter(|_| !self.headline.is_empty()) {
            self.blocks[..=first].rotate_right(1);
        }
    }

    pub fn step(&mut self, label: Text, working: Say) {
        if !working.is_nothing() {
            self.steps.push(Step::new(&label, working));
        }
    }

    pub fn figures(&mut self, title: Text, figures: Vec<Figure>) {
        self.blocks.push(Block::Figures(Say::Text(title), figures));
    }

    pub fn table(&mut self, table: Table) {
        self.blocks.push(Block::Table(table));
    }

    pub fn chart(&mut self, chart: Chart) {
        self.blocks.push(Block::Chart(chart));
    }

    pub fn prose(&mut self, title: Text, mut paragraphs: Vec<Say>) {
        paragraphs.retain(|paragraph| !paragraph.is_nothing());
        self.blocks.push(Block::Prose(Say::Text(title), paragraphs));
    }

    /// The first tables or figures, which an embed shows unfolded, and the other blocks.
    pub fn split_blocks(&self) -> (&[Block], &[Block]) {
        let leads = |block: &&Block| {
            matches!(
                block,
                Block::Table(_) | Block::Figures(..) | Block::Chart(Chart { id: crate::tabulate::CHART_ID, .. })
            )
        };
        self.blocks.split_at(self.blocks.iter().take(2).take_while(leads).count())
    }

    pub fn all_blocks(&self) -> impl Iterator<Item = &Block> {
        self.blocks.iter().chain(&self.play)
    }

    pub fn all_figures(&self) -> Vec<&Figure> {
        let mut all: Vec<&Figure> = self.headline.iter().collect();
        for block in self.all_blocks() {
            if let Block::Figures(_, figures) = block {
                all.extend(figures);
            }
        }
        all
    }

    pub fn figures_mut(&mut self) -> impl Iterator<Item = &mut Figure> {
        let in_blocks = self
            .blocks
            .iter_mut()
            .flat_map(|block| if let Block::Figures(_, figures) = block { &mut figures[..] } else { &mut [] });
        self.headline.iter_mut().chain(in_blocks)
    }

    fn each_result(&self, visit: &mut dyn FnMut(&str, &Say)) {
        for figure in self.all_figures() {
            figure.value.each_result(visit);
            figure.other.each_result(visit);
        }
        for block in self.all_blocks() {
            if let Block::Table(table) = block {
                table.rows.iter().flatten().for_each(|cell| cell.each_result(visit));
            }
        }
    }

    /// Every named result with its unrounded value.
    pub fn results(&self) -> Vec<(String, f64)> {
        let mut results = Vec::new();
        self.each_result(&mut |name, value| results.extend(value.number().map(|value| (name.to_owned(), value))));
        results
    }

    /// A named result, as it is shown.
    pub fn result(&self, wanted: &str) -> Option<Say> {
        let mut found = None;
        self.each_result(&mut |name, value| {
            if name == wanted {
                found = Some(value.clone());
            }
        });
        found
    }
}
