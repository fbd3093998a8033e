//! The parameter tables in docs/links.md are written from the declarations. `./run docs` rewrites them.

use engine::input::{Field, Group, Kind};
use engine::{Calculator, Lang};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/links.md");

fn values(field: &Field) -> String {
    match &field.kind {
        Kind::Number(range) => format!("{} to {}", range.min, range.max),
        Kind::Flag => "0, 1".to_owned(),
        Kind::Choice(choices) => choices.iter().map(|(key, _)| format!("`{key}`")).collect::<Vec<_>>().join(", "),
        Kind::Name => "text, 60 characters".to_owned(),
        Kind::Pick(_) | Kind::Custom(_) => {
            assert!(!field.syntax.is_empty(), "`{}` must say how it is written", field.name);
            field.syntax.to_owned()
        }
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
    calculator.groups.iter().filter(move |group| wanted(group)).flat_map(|group| group.fields).copied()
}

/// A family's inputs, or with no family the page's own.
fn tables(calculator: &Calculator, family: Option<&str>) -> String {
    let mut section = table(fields(calculator, |group| group.family == family && group.prefix.is_empty()));
    let prefixed = calculator.groups.iter().filter(|group| group.family == family && !group.prefix.is_empty());
    if let [first, .., last] = prefixed.map(|group| group.prefix).collect::<Vec<_>>()[..] {
        section += &format!("After each prefix from `{first}` to `{last}`:\n\n");
        section += &table(fields(calculator, |group| group.prefix == first));
    }
    section
}

fn family(name: &str) -> String {
    let tables = calculators::all().map(|calculator| tables(calculator, Some(name)));
    let mut tables: Vec<Vec<String>> =
        tables.filter(|table| !table.is_empty()).map(|table| table.lines().map(str::to_owned).collect()).collect();
    let first = tables[0].join("\n") + "\n";
    tables.iter_mut().for_each(|lines| lines.sort());
    assert!(tables.iter().all(|lines| *lines == tables[0]), "calculators disagree on the inputs of {name}");
    first
}

fn route(calculator: &Calculator) -> String {
    let mut section = tables(calculator, None);
    let shared: Vec<String> = calculator.families().iter().map(|family| format!("[{family}](#{family})")).collect();
    if !shared.is_empty() {
        section += &format!("Shared parameters: {}.\n\n", shared.join(", "));
    }
    section
}

#[test]
fn the_link_reference_is_what_the_calculators_declare() {
    let old = std::fs::read_to_string(PATH).unwrap();
    let mut sections: Vec<(&str, String)> = calculators::all().map(|own| (own.route, route(own))).collect();
    sections.extend(calculators::all().flat_map(Calculator::families).map(|name| (name, family(name))));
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
    for calculator in calculators::all().filter(|calculator| !calculator.groups.is_empty()) {
        let (_, rest) = reference.split_once(&format!("<!-- {} -->", calculator.route)).unwrap();
        let section = rest.split("\n#").next().unwrap().split_once("<!-- end -->").unwrap().1;
        let report = crate::common::calculate(&calculator.example().to_string()).unwrap();
        let results = report.results().into_iter().map(|(name, _)| name);
        let tables = export::tables(&report).into_iter().skip(1).map(|table| table.id.to_owned());
        for name in results.chain(tables) {
            let name = name.split('@').next().unwrap();
            let listed = [format!("`{name}`"), format!("`{name}@")].iter().any(|form| section.contains(form));
            assert!(listed, "the section on {} lacks {name}", calculator.route);
        }
    }
}
