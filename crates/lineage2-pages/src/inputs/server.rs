//! A server's own bonus tables: the inputs that carry them, and the files that fill those.

use super::pasted_table::{self, complaint};
use super::server_file::load;
use engine::input::{Control, Editor, Field, FileReader, Group, Input, Load, Optional, Widget};
use engine::text::ToSay;
use engine::{Inputs, Link, Say, fields, say, text};
use lineage2::bonus::BaseStat::{Con, Dex, Int, Men, Str, Wit};
use lineage2::bonus::{Entries, TableKind, Tables};
use lineage2::server;
use lineage2::spreadsheet::departure;

pub const FAMILY: &str = "l2-server";
pub const FILE_CONTROL: &str = "luc_table/file";
/// The route of the page that shows the tables.
pub const ROUTE: &str = "l2/tables";
/// Which table the paste box and a two-column file are for.
const TARGET: &str = "_table";
/// A multiplier this many times above or below ours is more often a slip of units than a server's choice.
const FAR: f64 = 1.2;

/// Where the base stats' tables count.
const WITH_BUILDS: &[&str] = &[ROUTE, "l2/sheet", "l2/fight", "l2/skill", "l2/farm"];

/// A macro, because an editor's functions cannot capture the kind of table.
macro_rules! table {
    ($name:literal, $label:expr, $kind:expr) => {{
        let check = |text: &str| Ok(server::write_compact(&pasted_table::read(text, $kind)?));
        let parse = |text: &str| server::read_compact(text, $kind).map_err(complaint);
        Input::custom($name, $label, Editor { check, controls, edit, describe, ..Editor::PLAIN }, parse, "")
            .written("`34:-1,12,25,50:249` gives keys 34, 35, 36 and 50")
    }};
}

static LUC: Optional<Entries> = table!("luc_table", text!("LUC bonus"), TableKind::Luc).remembers(&[TARGET]).optional();
static LEVEL: Optional<Entries> = table!("level_table", text!("Level bonus"), TableKind::Level).optional();
static STR: Optional<Entries> =
    table!("str_table", text!("STR bonus"), TableKind::Stat(Str)).used_on(WITH_BUILDS).optional();
static DEX: Optional<Entries> =
    table!("dex_table", text!("DEX bonus"), TableKind::Stat(Dex)).used_on(WITH_BUILDS).optional();
static CON: Optional<Entries> =
    table!("con_table", text!("CON bonus"), TableKind::Stat(Con)).used_on(WITH_BUILDS).optional();
static INT: Optional<Entries> =
    table!("int_table", text!("INT bonus"), TableKind::Stat(Int)).used_on(WITH_BUILDS).optional();
static WIT: Optional<Entries> =
    table!("wit_table", text!("WIT bonus"), TableKind::Stat(Wit)).used_on(WITH_BUILDS).optional();
static MEN: Optional<Entries> =
    table!("men_table", text!("MEN bonus"), TableKind::Stat(Men)).used_on(WITH_BUILDS).optional();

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

fn kind_named(name: &str) -> Option<TableKind> {
    TableKind::ALL.into_iter().find(|&kind| input(kind).name == name)
}

pub static READER: FileReader = FileReader {
    control: FILE_CONTROL,
    max_bytes: server::MAX_FILE_BYTES,
    too_large: text!("The file is too large: the limit is 20 MB."),
    download: || Box::pin(engine::from_part!(files, reader: Load = |inputs, text| Box::pin(load(inputs, text)))),
};

pub const OPEN: Group = Group::new(text!("A server’s own tables"), fields![LUC, LEVEL, STR, DEX, CON, INT, WIT, MEN])
    .family(FAMILY)
    .file(&READER)
    .open_on_phones();
pub const GROUP: Group = OPEN.folded();

fn describe(compact: &str) -> Say {
    say!("the server’s own, {0} {0|row|rows}", compact.split(',').count())
}

fn edit(field: &Field, link: &mut Link, key: &str, text: &str) {
    match key {
        "target" => link.set(TARGET, text),
        "clear" => link.set(field.name, ""),
        "move" => {
            let Some(other) = kind_named(text) else { return };
            let table = pasted_table::typed(link.value(field)).to_owned();
            link.set(field.name, "");
            link.set(input(other).name, &table);
            link.set(TARGET, text);
        }
        "key" | "bonus" | "units" | "rows" | "grouped" | "yes" => {
            link.set(field.name, &pasted_table::chosen(link.value(field), key, text));
        }
        _ => {}
    }
}

pub fn target(link: &Link) -> TableKind {
    kind_named(link.text(TARGET)).unwrap_or(TableKind::Luc)
}

/// The first field brings the file button and the choice of table; only the chosen table has a paste box.
fn controls(field: &Field, link: &Link) -> Vec<Control> {
    let target = input(target(link));
    let mut controls = Vec::new();
    if field.name == LUC.name {
        let hint = say!(
            "pc_parameter.txt, statBonus.xml, EnchantItemGroups.xml, a .properties file with enchant rates, or two \
             columns from a spreadsheet. The file stays in your browser."
        );
        controls.push(field.part("file", &text!("Load a file"), Widget::File, "").hinted(hint));
        let tables = OPEN.fields.iter().map(|field| (field.name.to_owned(), field.label.to_say())).collect();
        controls.push(field.part("target", &text!("Two columns are for"), Widget::Select(tables), target.name).wide());
    }
    if field.name == target.name || field.check(link.value(field)).is_err() {
        controls.extend(kind_named(field.name).into_iter().flat_map(|kind| pasted_table::controls(field, link, kind)));
    } else if !link.is(field, "") {
        controls.push(field.part("clear", &field.label, Widget::Entry(Vec::new()), ""));
    }
    controls
}

pub fn link_to(tables: &Tables) -> Link {
    let mut link = Link::new(ROUTE);
    present(tables).for_each(|(_, field, entries)| link.set(field.name, &server::write_compact(entries)));
    link
}

/// The tables that are there, in the form's order.
pub fn present(tables: &Tables) -> impl Iterator<Item = (TableKind, &'static Field, &Entries)> {
    TableKind::ALL.into_iter().filter_map(|kind| Some((kind, &input(kind).field, tables.entries(kind)?)))
}

pub fn read(inputs: &Inputs) -> Tables {
    Tables(TableKind::ALL.into_iter().filter_map(|kind| Some((kind, inputs.get(input(kind))?))).collect())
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
        let [own, ours] = [kind.multiplier(value), Tables::default().bonus(kind, key)].map(Say::Precise);
        Some(say!("{0} at {1} is × {2}, far from our × {3}.", field.label, key, own, ours))
    };
    let far = Say::list(" ", present(tables).filter_map(warning).collect());
    say!("{0} Check the units, unless the server is of another chronicle.", far).only_if(!far.is_nothing())
}
