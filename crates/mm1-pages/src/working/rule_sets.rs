//! Showing the other rule set wherever it differs, and why it does.

use super::differences::described;
use crate::party::rule_set::{RULES, key, label};
use engine::report::{Chart, Figure};
use engine::{Context, Inputs, Lang, Report, Say, Text, formula, row, say, text};
use mm1::rules::{Rule, Rules};
use odds::Distribution;

fn differ(own: &Say, other: &Say) -> bool {
    match own.number().zip(other.number()) {
        Some((own, other)) => {
            own != other
                && (own.is_infinite()
                    || other.is_infinite()
                    || (own - other).abs() > 1e-12 * own.abs().max(other.abs()))
        }
        None => own != other,
    }
}

/// The chosen rule set and the other. Collects the rules behind a page's differences, to explain each once.
pub struct RuleSets {
    pub rules: Rules,
    brief: bool,
    causes: Vec<Rule>,
}

impl RuleSets {
    pub fn new(inputs: &Inputs, context: &Context) -> Self {
        Self { rules: inputs.get(&RULES), brief: context.brief, causes: Vec::new() }
    }

    /// The figures under the chosen rules, each with the other set's where it differs. A cause is any rule that
    /// changes the figure when it alone is switched.
    pub fn figures(&mut self, work: &dyn Fn(Rules) -> Vec<Figure>) -> Vec<Figure> {
        let mut own = work(self.rules);
        let other = work(self.rules.other());
        let mut causes = vec![Vec::new(); own.len()];
        for (rules, figures) in [(self.rules, &own), (self.rules.other(), &other)] {
            let unexplained =
                |index: &usize| causes[*index].is_empty() && differ(&own[*index].value, &other[*index].value);
            let open: Vec<usize> = (0..own.len()).filter(unexplained).collect();
            for suspect in Rule::ALL.into_iter().filter(|_| !open.is_empty() && !self.brief) {
                let switched = work(rules.flipped(suspect));
                open.iter()
                    .filter(|&&index| differ(&figures[index].value, &switched[index].value))
                    .for_each(|&index| causes[index].push(suspect));
            }
        }
        for ((own, other), causes) in own.iter_mut().zip(other).zip(causes) {
            self.contrast(own, other, &causes);
        }
        own
    }

    pub fn contrast(&mut self, own: &mut Figure, other: Figure, causes: &[Rule]) {
        if !differ(&own.value, &other.value) {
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
        own.other = formula!("{0}: {1}", label, value.marked_if(true))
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

    /// A table's cell, with the other set's value beside it where that reads differently.
    pub fn cell(&self, value: &dyn Fn(Rules) -> Say) -> Say {
        beside(value(self.rules), value(self.rules.other()))
    }

    /// The same, with a public name.
    pub fn named_cell(&self, name: &str, value: &dyn Fn(Rules) -> Say) -> Say {
        beside(Say::result(name, &value(self.rules)), value(self.rules.other()))
    }

    /// The note for a table of such cells.
    pub fn legend(&self) -> Say {
        say!("Rule set: {0}. In brackets, where it differs: {1}.", label(self.rules), label(self.rules.other()))
    }

    pub fn chart(
        &self,
        id: &'static str,
        title: Text,
        x_label: Text,
        own: &Distribution,
        other: &Distribution,
    ) -> Chart {
        let series = [(Say::Text(label(self.rules)), own), (Say::Text(label(self.rules.other())), other)];
        Chart::histogram(id, title, x_label, &series[..if own == other { 1 } else { 2 }])
    }

    pub fn explain(self, report: &mut Report) {
        let paragraph = |&cause: &Rule| {
            let (name, difference) = described(cause);
            Say::list(" ", row![say!("Rule: {0}.", name).marked_if(true), difference])
        };
        if !self.causes.is_empty() {
            report.prose(text!("Why the guide and the game differ here"), self.causes.iter().map(paragraph).collect());
        }
    }
}

pub fn beside(own: Say, other: Say) -> Say {
    let shown = differ(&own, &other) && own.plain(Lang::En) != other.plain(Lang::En);
    if shown { own.aside(other) } else { own }
}
