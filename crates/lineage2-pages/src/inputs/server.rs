//! A server's own bonus tables: the inputs that carry them, and the files that fill those.

use engine::input::{Control, Editor, Field, FileReader, Group, Input, Optional, Widget};
use engine::text::ToSay;
use engine::{Inputs, Link, Say, fields, formula, say, text};
use lineage2::bonus::BaseStat::{Con, Dex, Int, Men, Str, Wit};
use lineage2::bonus::{Entries, TableKind, Tables};
use lineage2::server::{self, Fault, MAX_KEY, MAX_MULTIPLIER, TableError};
use odds::Pace;

pub use lineage2::server::MAX_FILE_BYTES;

pub const FAMILY: &str = "l2-server";
pub const FILE_CONTROL: &str = "luc_table/file";
/// The route of the page that shows the tables.
pub const ROUTE: &str = "l2/tables";
/// Which table the paste box and a two-column file are for.
const TARGET: &str = "_table";

/// A macro, because an editor's functions cannot capture the kind of table.
macro_rules! table {
    ($name:literal, $label:expr, $kind:expr) => {{
        let check = |text: &str| Ok(server::write_compact(&server::read_pasted(text, $kind).map_err(complaint)?));
        let parse = |text: &str| server::read_compact(text, $kind).map_err(complaint);
        Input::custom($name, $label, Editor { check, controls, edit, describe, ..Editor::PLAIN }, parse, "")
            .written("`34:-1,12,25,50:249` gives keys 34, 35, 36 and 50")
    }};
}

static LUC: Optional<Entries> = table!("luc_table", text!("LUC bonus"), TableKind::Luc).remembers(&[TARGET]).optional();
static LEVEL: Optional<Entries> = table!("level_table", text!("Level bonus"), TableKind::Level).optional();
static STR: Optional<Entries> = table!("str_table", text!("STR bonus"), TableKind::Stat(Str)).optional();
static DEX: Optional<Entries> = table!("dex_table", text!("DEX bonus"), TableKind::Stat(Dex)).optional();
static CON: Optional<Entries> = table!("con_table", text!("CON bonus"), TableKind::Stat(Con)).optional();
static INT: Optional<Entries> = table!("int_table", text!("INT bonus"), TableKind::Stat(Int)).optional();
static WIT: Optional<Entries> = table!("wit_table", text!("WIT bonus"), TableKind::Stat(Wit)).optional();
static MEN: Optional<Entries> = table!("men_table", text!("MEN bonus"), TableKind::Stat(Men)).optional();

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

pub static READER: FileReader = FileReader {
    control: FILE_CONTROL,
    max_bytes: MAX_FILE_BYTES,
    too_large: text!("The file is too large: the limit is 20 MB."),
    load: |inputs, bytes| Box::pin(load(inputs, bytes)),
};

pub const OPEN: Group = Group::new(text!("A server’s own tables"), fields![LUC, LEVEL, STR, DEX, CON, INT, WIT, MEN])
    .family(FAMILY)
    .file(&READER).open_on_phones();
pub const GROUP: Group = OPEN.folded();

fn describe(compact: &str) -> Say {
    say!("the server’s own, {0} {0|row|rows}", compact.split(',').count())
}

fn edit(field: &Field, link: &mut Link, key: &str, text: &str) {
    match key {
        "target" => link.set(TARGET, text),
        _ => link.set(field.name, ""),
    }
}

fn target(link: &Link) -> TableKind {
    TableKind::ALL.into_iter().find(|&kind| input(kind).name == link.text(TARGET)).unwrap_or(TableKind::Luc)
}

/// The first field brings the file button and the choice of table; only the chosen table has a paste box.
fn controls(field: &Field, link: &Link) -> Vec<Control> {
    let target = input(target(link));
    let mut controls = Vec::new();
    if field.name == LUC.name {
        let hint = say!("pc_parameter.txt, or two columns from a spreadsheet. The file stays in your browser.");
        controls.push(field.part("file", &text!("Load a file"), Widget::File, "").hinted(hint));
        let tables = OPEN.fields.iter().map(|field| (field.name.to_owned(), field.label.to_say())).collect();
        controls.push(field.part("target", &text!("Two columns are for"), Widget::Select(tables), target.name).wide());
    }
    if field.name == target.name || field.check(link.value(field)).is_err() {
        controls.push(field.control(link, Widget::Area).hinted(say!("Paste two columns: a value and its bonus.")));
    } else if !link.is(field, "") {
        controls.push(field.part("clear", &field.label, Widget::Entry(Vec::new()), ""));
    }
    controls
}

fn complaint(error: TableError) -> Say {
    let cause = match error.fault {
        Fault::NotTwoNumbers => {
            say!("two numbers are expected, a value and its bonus")
        }
        Fault::BadKey => say!("the first column takes whole numbers from 0 to {0}, each once", MAX_KEY),
        Fault::BadValue => say!("the bonus must come to a multiplier from 0 to {0}", MAX_MULTIPLIER),
        Fault::Repeated(key) => say!("{0} came before with another bonus", key),
        Fault::MixedUnits => {
            say!("write every LUC bonus in whole thousandths (249), or every one as a multiplier (1.249)")
        }
        Fault::Unclosed(kind) => {
            say!("the section has no {0}_bonus_end", kind.key())
        }
        Fault::NoRows => say!("no bonus section or rows of two numbers follow"),
    };
    say!("line {0}, “{1}”: {2}.", error.line, error.text, cause)
}

/// The inputs that carry a file's tables, and a note of what was read. `inputs` says which table two columns are for.
pub async fn load(inputs: &Link, bytes: &[u8]) -> Result<(Link, Say), Say> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Say::Text(READER.too_large));
    }
    let pace = &Pace::default();
    let text = &lineage2::encoding::decode(bytes, pace).await;
    let failed = |error| say!("The file was not read: {0}", complaint(error));
    let mut tables = server::read_sections(text, pace).await.map_err(failed)?;
    let no_luc = !tables.0.is_empty() && tables.entries(TableKind::Luc).is_none();
    if tables.0.is_empty() {
        let kind = target(inputs);
        tables.0.push((kind, server::read_columns(text, kind, pace).await.map_err(failed)?));
    }
    let read = present(&tables).map(|(_, field, entries)| formula!("{0} ({1})", field.label, entries.len())).collect();
    let no_luc = say!(" The file has no LUC section, so the LUC table is unchanged.").only_if(no_luc);
    let note = say!("Read, with their rows: {0}.{1}", Say::list(", ", read), no_luc);
    Ok((link_to(&tables), note))
}

fn link_to(tables: &Tables) -> Link {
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
    say!("A server’s own tables are in use: {0}. Values that they lack come from ours.", names)
        .only_if(!tables.0.is_empty())
}
