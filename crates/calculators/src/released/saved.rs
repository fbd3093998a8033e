//! What is kept in the browser, over any key-value store.

pub use engine::saved::{Store, VERSION, all, delete, last_inputs, load, save};
use engine::saved::{family_record, page_record};
use engine::{Calculator, Link};

#[deprecated(note = "it saves a whole page for one edit; the app saves only what changed")]
pub fn remember_edit(store: &dyn Store, calculator: &Calculator, before: &Link, after: &Link) {
    save(store, &page_record(calculator), &calculator.complete(after));
    for family in calculator.families() {
        let values = calculator.family(after, family);
        // Editing somebody else's link must not wipe the tables that a server's owner loaded.
        let untouched = family == super::l2::server::FAMILY && values == calculator.family(before, family);
        if !untouched && !values.parameters.is_empty() {
            save(store, &family_record(family), &values);
        }
    }
}
