//! `enemy`: another player's build as the target, with its own shots.

use super::actives::TYPED_STATS;
use super::build::{self, CLASS, LEVEL, SHELF};
use super::{other_build, outfit, shots};
use engine::input::{Control, Editor, Field, Input, Optional, Widget};
use engine::{Link, Say, say, text};
use lineage2::build::Build;
use lineage2::combatant::Shots;

pub const NAME: &str = "enemy";

pub static ENEMY: Optional<(Build, Shots)> = {
    let editor = Editor {
        check: |text| parse(text).map(|_| spell(&query(text))),
        controls,
        edit,
        choices: |link, _| build::classes(link),
        describe: |text| other_build::describe(&query(text)),
    };
    Input::custom(NAME, text!("Link to another player’s build"), editor, parse, "")
        .written(
            "another build’s query, percent-encoded; it may have `rotation` and the parameters of \
             [l2-shots](#l2-shots)",
        )
        .overridden("", &[TYPED_STATS])
        .optional()
};

pub fn is_chosen(link: &Link) -> bool {
    !ENEMY.counted(link).trim().is_empty()
}

/// From a whole link, or a query alone.
fn query(text: &str) -> Link {
    if text.contains('?') || text.contains("#/") { Link::parse(text) } else { Link::from_query(text.trim()) }
}

fn fields() -> impl Iterator<Item = &'static Field> {
    SHELF.groups.iter().chain([&shots::GROUP]).flat_map(|group| group.fields).copied()
}

/// The build and shots in `link`, with nothing else and no default but the class.
fn spell(link: &Link) -> String {
    let mut own = Link::default();
    for field in fields().filter(|field| field.name == CLASS.name || field.counted(link) != field.default) {
        own.set(field.name, field.counted(link));
    }
    own.query()
}

fn parse(text: &str) -> Result<(Build, Shots), Say> {
    let query = query(text);
    if query.route.starts_with("mm1") || fields().all(|field| query.get(field.name).is_none()) {
        return Err(say!("there is no build in it. Paste a link that was copied from the character sheet."));
    }
    Ok((other_build::parse(&query)?, shots::read(&other_build::check(&[shots::GROUP], &query)?)))
}

fn controls(field: &Field, link: &Link) -> Vec<Control> {
    let text = field.counted(link);
    let typical =
        field.part("typical", &text!("Or another player"), Widget::Pick(say!("A typical one of a class…")), "");
    let line = Control { text: text.to_owned(), ..field.control(link, Widget::Line).wide() };
    if parse(text).is_err() {
        return vec![typical, line.hinted(say!("A saved build can be the enemy too."))];
    }
    let entry = field.part("clear", &other_build::describe(&query(text)), Widget::Entry(Vec::new()), "");
    let hint = say!("To edit the enemy, swap, edit, and swap back.");
    vec![entry, field.part("swap", &text!("Swap sides"), Widget::Button, "").wide().hinted(hint), typical, line]
}

fn edit(field: &Field, link: &mut Link, key: &str, text: &str) {
    let enemy = match key {
        "swap" => {
            let (own, other) = (spell(link), query(field.counted(link)));
            fields().for_each(|field| link.set(field.name, field.counted(&other)));
            own
        }
        "typical" => {
            let mut enemy = SHELF.entry(&Link::default().with(CLASS.name, text).with(LEVEL.name, link.value(&LEVEL)));
            outfit::dress(&mut enemy);
            spell(&enemy)
        }
        // A saved build has no shots, so it gets the player's.
        "entry" => {
            let mut enemy = link.clone();
            enemy.merge(&SHELF.entry(&query(text)), "");
            spell(&enemy)
        }
        _ => String::new(),
    };
    link.set(field.name, &enemy);
    link.set(TYPED_STATS, "");
}
