//! The session at the start, with what earlier releases stored brought up to date.

use engine::from_part;
use session::{Mark, Session, Store, storage};
use std::rc::Rc;
use ui::platform::{self, Storage};

/// The address, and what the app left beside it in the history.
pub fn current_entry() -> (String, Option<Mark>) {
    (calculators::current(platform::address()), platform::mark().and_then(|text| Mark::parse(&text)))
}

/// Nothing if the player has format 1's inputs, and the code that migrates them does not come.
pub async fn session() -> Option<Session> {
    let (address, mark) = current_entry();
    let mut session = Session::load(Rc::new(Storage::Lasting), Rc::new(Storage::Tab), platform::time(), &address, mark);
    if session.framing.embedded {
        return Some(session);
    }
    if calculators::format1::is_in(session.store()) {
        let migrate = from_part!(migration, migration: fn(&dyn Store) = calculators::format1::migrate).await?;
        migrate(session.store());
        // The player may have gone elsewhere meanwhile.
        let (now, mark) = current_entry();
        if now != address {
            session.open(&now, mark);
        }
    }
    storage::upgrade(session.store(), calculators::upgraded);
    Some(session)
}
