//! The parameters of a server's version, and of whether it has luck.

use super::edit::ServerEdit;
use super::value::Server;
use engine::input::{Group, Home, Input, Optional};
use engine::{Inputs, Say, Text, fields, home, options, text};
use lineage2::server::version::Version;

pub static VERSION: Input<Version> = Input::choice(
    "rates",
    text!("Version"),
    options![
        (Version::Modern.key(), Version::Modern, text!("Late chronicles")),
        (Version::Main.key(), Version::Main, Text("Main")),
        (Version::Essence.key(), Version::Essence, Text("Essence")),
        (Version::HighFive.key(), Version::HighFive, Text("High Five")),
        (Version::GraciaFinal.key(), Version::GraciaFinal, Text("Gracia Final")),
        (Version::Interlude.key(), Version::Interlude, Text("Interlude")),
        (Version::C4.key(), Version::C4, Text("Chronicle 4")),
        (Version::Custom.key(), Version::Custom, text!("My own rates")),
        (Version::Files.key(), Version::Files, text!("From my server’s files")),
    ],
)
.at(Home {
    get: |inputs| inputs.thing::<Server>().version,
    // Luck is for `luc` to say. Without that, see `LUCK`.
    set: |inputs, version| {
        let server = inputs.thing_mut::<Server>();
        let has_luck = server.has_luck();
        server.version = version;
        server.set_luck(has_luck);
        Ok(())
    },
})
.edited(|inputs, version| {
    let item = item_in_view(inputs);
    inputs.apply(ServerEdit::Version { version, item })
});

pub static HAS_LUCK: Input<bool> = Input::flag("has_luck", text!("The server has luck (LUC)")).at(Home {
    get: |inputs| inputs.thing::<Server>().has_luck(),
    set: |inputs, has_luck| {
        inputs.thing_mut::<Server>().set_luck(has_luck);
        Ok(())
    },
});
static STORED_HAS_LUCK: Optional<bool> =
    Input::flag("has_luck", HAS_LUCK.field.label).optional().at(home!(Server.luck));

pub const PART: &str = "l2-version";
pub const GROUP: Group = Group::of(PART, text!("My server"), fields![VERSION]);
/// It has no parameter, as `luc` says whether there is luck. A page lists it beside [`GROUP`], so that keeping a link
/// takes its luck together with its version.
pub const LUCK: Group = Group::of("l2-luck", GROUP.title, &[]).implied(|inputs, link| {
    let is_left_open = link.get(VERSION.name).is_some() && link.get("luc").is_none();
    if is_left_open && inputs.get(&VERSION).is_luckless() {
        inputs.set(&HAS_LUCK, false);
    }
});
pub(super) const STORED_LUCK: Group = Group { fields: fields![STORED_HAS_LUCK], ..LUCK };

/// Whether the page's link names a version without luck, so that it must name any `luc` that counts.
pub fn implies_no_luck(inputs: &Inputs) -> bool {
    inputs.uses(PART) && inputs.get(&VERSION).is_luckless()
}

pub fn name(version: Version) -> Say {
    Say::Text(VERSION.label_of(version))
}

/// The page's `item`, if the server has enchant rates for it, and else a weapon.
pub(super) fn item_in_view(inputs: &Inputs) -> String {
    let server = inputs.thing::<Server>();
    match inputs.slot("item").map(|slot| slot.value()) {
        Some(item) if server.items().contains(&item.as_str()) => item,
        _ => server.nearest_item("weapon").to_owned(),
    }
}
