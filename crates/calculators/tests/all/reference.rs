//! The parameter tables in docs/links.md are written from the declarations. `./run docs` rewrites them.

use crate::common::all_pages;
use engine::input::{Field, Group, Kind};
use engine::{Calculator, Job, Lang};
use lineage2_pages::fights::target;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/links.md");

fn values(field: &Field) -> String {
    match &field.kind {
        _ if !field.syntax.is_empty() => field.syntax.to_owned(),
        Kind::Number(range) => format!("{} to {}", range.min, range.max),
        Kind::Flag => "0, 1".to_owned(),
        Kind::Choice(choices) => choices.iter().map(|(key, _)| format!("`{key}`")).collect::<Vec<_>>().join(", "),
        Kind::Name => "text, 60 characters".to_owned(),
        Kind::Pick(_) | Kind::Text => panic!("`{}` must say how it is written", field.name),
    }
}

fn table<'a>(fields: impl Iterator<Item = &'a Field>) -> String {
    let row = |field: &Field| {
        format!("| `{}` | {} | {} | {} |\n", field.name, values(field), field.default, field.label.get(Lang::En))
    };
    let rows: String = fields.map(row).collect();
    if rows.is_empty() {
        rows
    } else {
        format!("| Parameter | Values | Default | Meaning |\n|---|---|---|---|\n{rows}\n")
    }
}

fn fields<'a>(calculator: &'a Calculator, wanted: impl Fn(&Group) -> bool + 'a) -> impl Iterator<Item = &'a Field> {
    calculator
        .groups
        .iter()
        .filter(move |group| wanted(group))
        .flat_map(|group| group.fields)
        .map(|input| input.field())
}

/// The heading in the reference that a record's parameters are under. Empty for the page's own.
fn section_of(group: &Group) -> &'static str {
    match group.part {
        // It has another default than a fight's `monster`.
        _ if group.fields.first().is_some_and(|&first| std::ptr::addr_eq(first, &target::LISTED_MONSTER)) => "",
        "l2-version" | "l2-item" | "l2-files" | "l2-scrolls" => "l2-rates",
        "l2-character" => "l2-luck",
        "l2-tables" => "l2-server",
        "mm1-hero" | "mm1-choice" => "mm1-character",
        "mm1-members" => "mm1-party",
        "l2-goal" | "l2-jewels" | "l2-drops" | "l2-rewards" | "l2-prices" | "l2-luck" | "l2-item-prices"
        | "l2-stock" | "mm1-gold" => "",
        part => part,
    }
}

fn tables(calculator: &Calculator, name: &str) -> String {
    let mut section = table(fields(calculator, |group| section_of(group) == name && group.prefix.is_empty()));
    let prefixed = calculator.groups.iter().filter(|group| section_of(group) == name && !group.prefix.is_empty());
    if let [first, .., last] = prefixed.map(|group| group.prefix).collect::<Vec<_>>()[..] {
        section += &format!("After each prefix from `{first}` to `{last}`:\n\n");
        section += &table(fields(calculator, |group| group.prefix == first));
    }
    section
}

fn shared_sections(calculator: &Calculator) -> Vec<&'static str> {
    let mut names: Vec<&str> = calculator.groups.iter().map(|group| section_of(group)).collect();
    names.sort();
    names.dedup();
    names.retain(|name| !name.is_empty());
    names
}

/// A page may take only some of a section's parameters, but takes them as every other page does.
fn shared(name: &str) -> String {
    let all: Vec<String> = all_pages().iter().map(|page| tables(page.calculator, name)).collect();
    let whole = all.iter().rev().max_by_key(|table| table.len()).unwrap();
    let agrees = |table: &String| table.lines().all(|line| whole.lines().any(|own| own == line));
    assert!(all.iter().all(agrees), "calculators disagree on the inputs of {name}");
    whole.clone()
}

fn route(calculator: &Calculator) -> String {
    let shared: Vec<String> = shared_sections(calculator).iter().map(|name| format!("[{name}](#{name})")).collect();
    let others =
        if shared.is_empty() { String::new() } else { format!("Shared parameters: {}.\n\n", shared.join(", ")) };
    tables(calculator, "") + &others
}

#[test]
fn the_link_reference_is_what_the_calculators_declare() {
    let old = std::fs::read_to_string(PATH).unwrap();
    let mut sections: Vec<(&str, String)> =
        all_pages().iter().map(|own| (own.calculator.route, route(own.calculator))).collect();
    sections
        .extend(all_pages().iter().flat_map(|own| shared_sections(own.calculator)).map(|name| (name, shared(name))));
    let mut new = old.clone();
    for (name, generated) in sections.into_iter().filter(|(_, generated)| !generated.is_empty()) {
        let marker = format!("<!-- {name} -->\n\n");
        let start = new.find(&marker).unwrap_or_else(|| panic!("docs/links.md lacks {marker}")) + marker.len();
        let length = new[start..].find("<!-- end -->").unwrap();
        new.replace_range(start..start + length, &generated);
    }
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(PATH, &new).unwrap();
    } else {
        assert!(old == new, "docs/links.md is out of date: `./run docs` rewrites its tables");
    }
}

#[test]
fn each_route_names_the_results_and_tables_of_its_example() {
    let reference = std::fs::read_to_string(PATH).unwrap();
    for page in all_pages() {
        let calculator = page.calculator;
        let (_, rest) = reference.split_once(&format!("<!-- {} -->", calculator.route)).unwrap();
        let section = rest.split("\n#").next().unwrap().split_once("<!-- end -->").unwrap().1;
        let report = Job::start(&page.example(), false).finish().unwrap();
        let results = report.results().into_iter().map(|(name, _)| name);
        let tables = export::tables(&report).into_iter().skip(1).map(|table| table.id.to_owned());
        for name in results.chain(tables) {
            let name = name.split('@').next().unwrap();
            let listed = [format!("`{name}`"), format!("`{name}@")].iter().any(|form| section.contains(form));
            assert!(listed, "the section on {} lacks {name}", calculator.route);
        }
    }
}

#[test]
fn the_page_of_credits_names_every_repository_that_the_file_does() {
    let credits = include_str!("../../../../CREDITS.md");
    let page: String = crate::common::calculate("about")
        .unwrap()
        .blocks
        .iter()
        .map(|block| match block {
            engine::report::Block::Prose(_, paragraphs) => {
                paragraphs.iter().map(|say| say.plain(engine::Lang::En)).collect()
            }
            _ => String::new(),
        })
        .collect();
    let rows = credits.lines().filter(|line| line.starts_with('|'));
    let repositories: Vec<&str> =
        rows.flat_map(|row| row.split([' ', ',', '|'])).filter(|word| word.contains('/')).collect();
    assert!(repositories.len() > 15 && repositories.iter().all(|name| page.contains(name)), "{repositories:?}");
}
