//! How a page's inputs are spread over records: one for each family, and one for the rest.

use engine::saved::{family_record, page_record};
use engine::{Calculator, Link};

/// The record that holds a parameter; `None` if the calculator does not have it.
pub fn record_of(calculator: &Calculator, parameter: &str) -> Option<String> {
    let (group, _) = calculator.owner(parameter)?;
    Some(group.family.map_or_else(|| page_record(calculator), family_record))
}

/// The page's own record, then the families', which take precedence.
pub fn records_of(calculator: &Calculator) -> Vec<String> {
    [page_record(calculator)].into_iter().chain(calculator.families().into_iter().map(family_record)).collect()
}

/// The parameters in which controls keep their state, each empty.
pub fn forgotten(calculator: &Calculator) -> Link {
    let mut link = Link::default();
    for group in calculator.groups {
        for name in group.fields.iter().flat_map(|field| field.remembers) {
            link.set(&format!("{}{name}", group.prefix), "");
        }
    }
    link
}

/// Every input and every remembered parameter of the calculator, as `link` has them or at their defaults.
pub fn whole(calculator: &Calculator, link: &Link) -> Link {
    let mut whole = calculator.complete(link);
    for (name, _) in forgotten(calculator).parameters {
        whole.set(&name, link.text(&name));
    }
    whole
}

/// The part of `link` that belongs in one record.
pub fn part(calculator: &Calculator, link: &Link, record: &str) -> Link {
    let belongs = |(name, _): &&(String, String)| record_of(calculator, name).as_deref() == Some(record);
    Link { route: String::new(), parameters: link.parameters.iter().filter(belongs).cloned().collect() }
}

/// The parameters of `after` that `before` does not have alike.
pub fn changes(before: &Link, after: &Link) -> Link {
    let changed = after.parameters.iter().filter(|(name, value)| before.text(name) != value);
    Link { route: String::new(), parameters: changed.cloned().collect() }
}
