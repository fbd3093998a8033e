//! A report for another use than the page's answer.

use super::{Block, Figure, Report};
use crate::Say;

impl Report {
    /// With `replace` applied to every sentence, figure and cell.
    fn rewritten(mut self, replace: &dyn Fn(&Say) -> Option<Say>) -> Self {
        let mut says: Vec<&mut Say> = self.summary.iter_mut().chain(&mut self.notices).collect();
        let mut figures: Vec<&mut Figure> = self.headline.iter_mut().collect();
        for block in self.blocks.iter_mut().chain(&mut self.play) {
            match block {
                Block::Table(table) => says.extend(table.rows.iter_mut().flatten().chain([&mut table.note])),
                Block::Figures(_, listed) => figures.extend(listed),
                Block::Prose(_, paragraphs) => says.extend(paragraphs),
                Block::Chart(_) => {}
            }
        }
        says.extend(figures.into_iter().flat_map(|figure| [&mut figure.value, &mut figure.note, &mut figure.other]));
        for say in says {
            *say = say.rewritten(replace);
        }
        self
    }

    /// What makes sense away from the page: no controls, and no prompts.
    pub fn facts(self) -> Self {
        let mut report = self.rewritten(&|say| matches!(say, Say::OnPage(_)).then_some(Say::Nothing));
        // A sentence that is nothing but a link only asks to be followed.
        report.summary.retain(|say| !matches!(say, Say::Nothing | Say::Link(..)));
        report.notices.retain(|say| !say.is_nothing());
        for block in &mut report.blocks {
            if let Block::Table(table) = block {
                *table = std::mem::take(table).without_empty_columns();
            }
        }
        report
    }

    /// What keeps the page's shape while the next answer is worked out. It has no headline, and names no result.
    pub fn stale(self) -> Self {
        let unnamed = |say: &Say| if let Say::Result(_, value) = say { Some(Say::clone(value)) } else { None };
        Self { headline: Vec::new(), prompt: None, is_stale: true, ..self.rewritten(&unnamed) }
    }
}
