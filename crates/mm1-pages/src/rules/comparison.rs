//! The other rule set's figures, beside the answer and in one folded table, and why they differ.

use super::differences::described;
use crate::party::rule_set::{key, label};
use engine::report::{Block, Chart, Figure, Table};
use engine::{Context, Report, Say, Text, formula, row, say, text};
use mm1::rules::{Rule, Rules};
use odds::Distribution;

fn differ(chosen: &Say, other: &Say) -> bool {
    match chosen.number().zip(other.number()) {
        Some((chosen, other)) => {
            chosen != other
                && (chosen.is_infinite()
                    || other.is_infinite()
                    || (chosen - other).abs() > 1e-12 * chosen.abs().max(other.abs()))
        }
        None => chosen != other,
    }
}

/// The chosen rule set and the other. Collects the rules behind a page's differences, to explain each once.
pub struct RuleSets {
    pub rules: Rules,
    brief: bool,
    causes: Vec<Rule>,
}

impl RuleSets {
    pub fn new(rules: Rules, context: &Context) -> Self {
        Self { rules, brief: context.brief, causes: Vec::new() }
    }

    /// The figures under the chosen rules, each with the other set's where it differs. A cause is any rule that
    /// changes the figure when it alone is switched.
    pub fn figures(&mut self, work: &dyn Fn(Rules) -> Vec<Figure>) -> Vec<Figure> {
        let mut chosen = work(self.rules);
        let other = work(self.rules.other());
        let mut causes = vec![Vec::new(); chosen.len()];
        for (rules, figures) in [(self.rules, &chosen), (self.rules.other(), &other)] {
            let unexplained =
                |index: &usize| causes[*index].is_empty() && differ(&chosen[*index].value, &other[*index].value);
            let open: Vec<usize> = (0..chosen.len()).filter(unexplained).collect();
            if open.is_empty() || self.brief {
                continue;
            }
            for suspect in Rule::ALL {
                let switched = work(rules.flipped(suspect));
                for &index in &open {
                    if differ(&figures[index].value, &switched[index].value) {
                        causes[index].push(suspect);
                    }
                }
            }
        }
        for ((chosen, other), causes) in chosen.iter_mut().zip(other).zip(causes) {
            self.contrast(chosen, other, &causes);
        }
        chosen
    }

    pub fn contrast(&mut self, chosen: &mut Figure, other: Figure, causes: &[Rule]) {
        if !differ(&chosen.value, &other.value) {
            return;
        }
        let key = key(self.rules.other());
        let label = label(self.rules.other());
        // Where regeneration differs it outweighs the rest, so it is named first.
        let mut causes = causes.to_vec();
        if let Some(place) = causes.iter().position(|&cause| cause == Rule::Regeneration) {
            causes[..=place].rotate_right(1);
        }
        let value = match other.value {
            Say::Result(name, value) => Say::Result(format!("{name}@{key}"), value),
            value => value,
        };
        let names = Say::list(", ", causes.iter().map(|&cause| Say::Text(described(cause).0)).collect());
        chosen.other = formula!("{0}: {1}", label, value.marked_if(true))
            .aside(say!("rule: {0}", names).only_if(!causes.is_empty()));
        self.mention(&causes);
    }

    pub fn mention(&mut self, causes: &[Rule]) {
        for cause in causes {
            if !self.causes.contains(cause) {
                self.causes.push(*cause);
            }
        }
    }

    pub fn chart(&self, id: &'static str, title: Text, x_label: Text, distribution: &Distribution) -> Chart {
        Chart::histogram(id, title, x_label, &[(Say::Text(label(self.rules)), distribution)])
    }

    /// Takes the other set's value off every figure but the first of the headline that has one.
    fn gather(&self, report: &mut Report) -> Table {
        let header = row![text!("Figure"), label(self.rules), text!("The other rule set")];
        let title = say!("What else differs: {0}", label(self.rules.other()));
        let mut table = Table { folded: true, ..Table::new("other_rules", &title, header) };
        let mut take = |figure: &mut Figure, heading: &Say| {
            let other = std::mem::take(&mut figure.other);
            if !other.is_nothing() {
                table.push(row![figure.label.clone().aside(heading.clone()), figure.value.clone().unnamed(), other]);
            }
        };
        for figure in report.headline.iter_mut().filter(|figure| !figure.other.is_nothing()).skip(1) {
            take(figure, &Say::Nothing);
        }
        for block in &mut report.blocks {
            if let Block::Figures(heading, figures) = block {
                for figure in figures {
                    take(figure, heading);
                }
            }
        }
        table
    }

    /// Call it once all the figures are in the report.
    pub fn explain(self, report: &mut Report) {
        let differences = self.gather(report);
        if !differences.rows.is_empty() {
            report.table(differences);
        }
        let paragraph = |&cause: &Rule| {
            let (name, difference) = described(cause);
            Say::list(" ", row![say!("Rule: {0}.", name).marked_if(true), difference])
        };
        if !self.causes.is_empty() {
            report.prose(text!("Why the guide and the game differ here"), self.causes.iter().map(paragraph).collect());
        }
    }
}
