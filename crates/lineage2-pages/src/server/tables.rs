//! The parameters of a server's own bonus tables, and what is said of them.

use super::value::Server;
use engine::input::{Field, Group, Home, Input, Optional, Spelling};
use engine::text::ToSay;
use engine::{Inputs, Link, Say, fields, say, text};
use lineage2::server::compact::{read_compact, write_compact};
use lineage2::server::rows::{Fault, MAX_KEY, MAX_MULTIPLIER, RefusedLine};
use lineage2::server::spreadsheet::departure;
use lineage2::stats::bonus::BaseStat::{Con, Dex, Int, Men, Str, Wit};
use lineage2::stats::bonus::{Entries, TableKind, Tables};

/// The route of the page that shows the tables.
pub const ROUTE: &str = "l2/tables";
/// A multiplier this many times above or below ours is more often a slip of units than a server's choice.
const FAR: f64 = 1.2;

/// Where the base stats' tables count.
const WITH_BUILDS: &[&str] = &[ROUTE, "l2/sheet", "l2/fight", "l2/skill", "l2/buffs", "l2/farm", "l2/item", "l2/level"];

/// A macro, because an input's functions cannot capture the kind of table.
macro_rules! table {
    ($name:literal, $label:expr, $kind:expr) => {{
        let spelling = Spelling { read: |text, _| read_compact(text, $kind).map_err(complaint), write, describe };
        let home = Home {
            get: |inputs| inputs.thing::<Server>().tables.entries($kind).cloned(),
            set: |inputs, entries| {
                inputs.thing_mut::<Server>().set_table($kind, entries);
                Ok(())
            },
        };
        Input::spelled($name, $label, spelling, "")
            .written("`34:-1,12,25,50:249` gives keys 34, 35, 36 and 50")
            .optional()
            .at(home)
    }};
}

static LUC: Optional<Entries> = table!("luc_table", text!("LUC bonus"), TableKind::Luc);
static LEVEL: Optional<Entries> = table!("level_table", text!("Level bonus"), TableKind::Level);
static STR: Optional<Entries> = table!("str_table", text!("STR bonus"), TableKind::Stat(Str)).used_on(WITH_BUILDS);
static DEX: Optional<Entries> = table!("dex_table", text!("DEX bonus"), TableKind::Stat(Dex)).used_on(WITH_BUILDS);
static CON: Optional<Entries> = table!("con_table", text!("CON bonus"), TableKind::Stat(Con)).used_on(WITH_BUILDS);
static INT: Optional<Entries> = table!("int_table", text!("INT bonus"), TableKind::Stat(Int)).used_on(WITH_BUILDS);
static WIT: Optional<Entries> = table!("wit_table", text!("WIT bonus"), TableKind::Stat(Wit)).used_on(WITH_BUILDS);
static MEN: Optional<Entries> = table!("men_table", text!("MEN bonus"), TableKind::Stat(Men)).used_on(WITH_BUILDS);

fn input(kind: TableKind) -> &'static Optional<Entries> {
    match kind {
        TableKind::Luc => &LUC,
        TableKind::Level => &LEVEL,
        TableKind::Stat(Str) => &STR,
        TableKind::Stat(Dex) => &DEX,
        TableKind::Stat(Con) => &CON,
        TableKind::Stat(Int) => &INT,
        TableKind::Stat(Wit) => &WIT,
        TableKind::Stat(Men) => &MEN,
    }
}

pub fn field_of(kind: TableKind) -> &'static Field {
    &input(kind).field
}

pub const GROUP: Group =
    Group::of("l2-tables", text!("A server’s own tables"), fields![LUC, LEVEL, STR, DEX, CON, INT, WIT, MEN]);

fn write(entries: &Entries) -> String {
    write_compact(entries)
}

fn describe(entries: &Entries, _: &Inputs) -> Say {
    say!("the server’s own, {0} {0|row|rows}", entries.len())
}

pub fn complaint(error: RefusedLine) -> Say {
    let cause = match error.fault {
        Fault::NotTwoNumbers => {
            say!("two numbers are expected, a value and its bonus")
        }
        Fault::BadKey => say!("the first column takes whole numbers from 0 to {0}, each once", MAX_KEY),
        Fault::BadValue => say!("the bonus must come to a multiplier from 0 to {0}", MAX_MULTIPLIER),
        Fault::Repeated(key) => say!("{0} came before with another bonus", key),
        Fault::MixedUnits => say!("the units are not clear"),
        Fault::Unclosed(kind) => {
            say!("the section has no {0}_bonus_end", kind.key())
        }
        Fault::NoRows => say!("no bonus section or rows of two numbers follow"),
    };
    say!("line {0}, “{1}”: {2}.", error.line, error.text, cause)
}

fn link_to(tables: &Tables) -> Link {
    let mut link = Link::new(ROUTE);
    for (_, field, entries) in present(tables) {
        link.set(field.name, &write_compact(entries));
    }
    link
}

/// The tables that are there, in the form's order.
pub fn present(tables: &Tables) -> impl Iterator<Item = (TableKind, &'static Field, &Entries)> {
    TableKind::ALL.into_iter().filter_map(|kind| Some((kind, &input(kind).field, tables.entries(kind)?)))
}

pub fn read(inputs: &Inputs) -> Tables {
    inputs.thing::<Server>().tables.clone()
}

pub fn notice(tables: &Tables) -> Say {
    let names = Say::list(", ", present(tables).map(|(_, field, _)| field.label.to_say()).collect())
        .linked(&link_to(tables).to_string());
    let in_use = say!("A server’s own tables are in use: {0}. Values that they lack come from ours.", names);
    Say::list(" ", vec![in_use, far_from_ours(tables)]).only_if(!tables.0.is_empty())
}

/// A warning of each table's entry that is furthest from ours, if it is far.
pub fn far_from_ours(tables: &Tables) -> Say {
    let warning = |(kind, field, entries): (TableKind, &Field, &Entries)| {
        let furthest = entries.iter().max_by(|one, other| departure(kind, **one).total_cmp(&departure(kind, **other)));
        let &(key, value) = furthest.filter(|entry| departure(kind, **entry) > FAR)?;
        let [loaded, ours] = [kind.multiplier(value), Tables::default().bonus(kind, key)].map(Say::Precise);
        Some(say!("{0} at {1} is × {2}, far from our × {3}.", field.label, key, loaded, ours))
    };
    let far = Say::list(" ", present(tables).filter_map(warning).collect());
    say!("{0} Check the units, unless the server is of another chronicle.", far).only_if(!far.is_nothing())
}
