//! The session at the start, with older stored data migrated.

use engine::{Link, from_part};
use session::storage::Format1;
use session::{Mark, Session};
use std::rc::Rc;
use ui::platform::{self, Storage};

/// The address, and what the app left beside it in the history.
pub fn current_entry() -> (String, Option<Mark>) {
    (platform::address(), platform::mark().and_then(|text| Mark::parse(&text)))
}

/// Nothing if the player has format 1's inputs, and the code that migrates them does not come.
pub async fn session() -> Option<Session> {
    type Migration = fn(&Format1) -> Vec<(String, Link)>;
    let (address, mark) = current_entry();
    let mut session = Session::load(Rc::new(Storage::Lasting), Rc::new(Storage::Tab), platform::time(), &address, mark);
    if let Some(old) = Format1::find(session.store()).filter(|_| !session.framing.embedded) {
        let migrated = from_part!(migration, migration: Migration = calculators::format1::migrated).await?;
        Format1::replace(session.store(), &migrated(&old));
        // The player may have gone elsewhere meanwhile.
        let (now, mark) = current_entry();
        if now != address {
            session.open(&now, mark);
        }
    }
    Some(session)
}
