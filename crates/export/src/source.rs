//! What every export says besides its tables: the calculator, its inputs and its link.

use engine::{Inputs, Lang, Say, formula, say};

pub struct Source {
    pub(crate) title: Say,
    pub(crate) inputs: Vec<(Say, Say)>,
    pub url: String,
    /// Empty if it has no public address.
    pub(crate) site: String,
}

impl Source {
    pub fn new(inputs: &Inputs, site: &str, lang: Lang) -> Self {
        let address = inputs.short_address().sealed().with("lang", lang.code()).to_string();
        Self {
            title: formula!("Lady Luck: {0}", inputs.calculator().title),
            inputs: inputs.stated(),
            url: format!("{site}#/{address}"),
            site: site.to_owned(),
        }
    }

    pub fn inputs(&self) -> Say {
        in_a_sentence(&self.inputs)
    }
}

/// A calculation's inputs, in words.
pub fn stated(inputs: &Inputs) -> Say {
    in_a_sentence(&inputs.stated())
}

fn in_a_sentence(inputs: &[(Say, Say)]) -> Say {
    let inputs = Say::list("; ", inputs.iter().map(|(label, value)| formula!("{0}: {1}", *label, *value)).collect());
    say!("Inputs — {0}.", inputs).only_if(!inputs.is_nothing())
}
