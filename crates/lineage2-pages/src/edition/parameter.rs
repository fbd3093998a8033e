//! The edition that a server is.

use crate::server::Server;
use engine::input::number::quoted;
use engine::input::{Group, Input, Spelling};
use engine::{Inputs, Say, edition, fields, home, say, text};

/// How the name starts of a datapack that has been loaded, and not published.
pub const UNPUBLISHED: &str = "datapack-";

pub static EDITION: Input<String> = {
    let spelling = Spelling { read, write: String::clone, describe: |name, _| name_of(name) };
    Input::spelled(edition::PARAMETER, text!("Server’s edition"), spelling, "")
        .written("the name of [an edition](editions.md); if omitted, the site’s own, and if empty, none")
        .when(|inputs| !inputs.thing::<Server>().edition.is_empty())
        .at(home!(Server.edition))
};

pub const GROUP: Group = Group::of("l2-edition", text!("Server’s edition"), fields![EDITION]);

fn read(name: &str, _: &Inputs) -> Result<String, Say> {
    let cause = match edition::named(name).map(|edition| edition.fault.clone()) {
        Some(None) => return Ok(name.to_owned()),
        _ if name.is_empty() => return Ok(String::new()),
        Some(Some(fault)) => fault,
        None => say!(
            "this needs “{0}”, which is not here. Open the link on that server’s site, or load its edition.js under \
             “My server”.",
            quoted(name)
        ),
    };
    Err(Say::list(" ", vec![cause, say!("Clear this box for the game’s stock tables.")]))
}

pub fn name_of(name: &str) -> Say {
    if name.starts_with(UNPUBLISHED) {
        say!("own drops")
    } else {
        Say::Plain(name.to_owned()).only_if(!name.is_empty())
    }
}
