//! Figures, tables and charts that an article takes from the calculators.

use crate::report::Block;
use crate::{Calculator, Job, Link, Page, Report, Say};
use odds::Pace;

/// A calculator's answer to one link.
pub struct Quoted {
    link: String,
    report: Report,
}

impl Quoted {
    /// `article` lends its catalogue.
    pub async fn new(article: Page, calculator: &'static Calculator, query: &str, pace: &Pace) -> Self {
        let inputs = Page { calculator, ..article }.read(&Link::from_query(query));
        let report = Job::start(&inputs, false).within(pace, &|_| {}).await;
        debug_assert!(report.is_ok(), "{query} is refused");
        Self { link: inputs.short_address().to_string(), report: report.unwrap_or_default() }
    }

    /// A named result, as a link to its calculation.
    pub fn figure(&self, name: &str) -> Say {
        debug_assert!(self.report.result(name).is_some(), "{} has no {name}", self.link);
        self.report.result(name).unwrap_or_default().linked(&self.link)
    }

    pub fn opened_by(&self, words: Say) -> Say {
        words.linked(&self.link)
    }

    /// Adds its table or chart to an article, with its caveats.
    pub fn illustrate(&self, id: &str, article: &mut Report) {
        let block = self.report.blocks.iter().find(|block| block.id() == id);
        debug_assert!(block.is_some(), "{} has no {id}", self.link);
        article.blocks.extend(block.cloned());
        if let Some(Block::Table(table)) = article.blocks.last_mut() {
            // The article's example is nobody's, so there is no row of the player's to leave out.
            table.subject = &[];
        }
        for caveat in self.report.small_print() {
            if !article.caveats.contains(&caveat) {
                article.caveat(caveat);
            }
        }
    }
}
