use engine::input::{Choice, Problem};
use engine::thing::Edit;
use engine::{Inputs, Job, Lang, Link, Page, Report};
use lineage2::character::setting::BUFF_SLOTS;
use lineage2::character::typical_buffs::Buffer;
use lineage2_pages::character::build::BuildEdit;

/// On the default server.
pub const TYPICAL_OUTFIT: BuildEdit = BuildEdit::TypicalOutfit(Buffer { exists: true, slots: BUFF_SLOTS });

/// `./run test ROUTE` narrows the tests of every page to one.
pub fn is_tested(route: &str) -> bool {
    std::env::var("ROUTE").ok().is_none_or(|only| calculators::find(&only).expect("ROUTE names a page").route == route)
}

pub fn page(route: &str) -> Page {
    calculators::load_translations();
    calculators::find(route).unwrap().at_hand().unwrap()
}

/// Those that have inputs.
pub fn all_pages() -> Vec<Page> {
    calculators::all().map(|listing| page(listing.route)).filter(|page| !page.calculator.groups.is_empty()).collect()
}

pub fn pages() -> impl Iterator<Item = Page> {
    calculators::all().filter(|listing| is_tested(listing.route)).map(|listing| page(listing.route))
}

pub fn open(link: &str) -> Inputs {
    let link = Link::parse(link);
    page(&link.route).read(&link)
}

pub fn value(inputs: &Inputs, parameter: &str) -> String {
    inputs.slot(parameter).unwrap_or_else(|| panic!("there is no {parameter}")).value()
}

/// The address after these controls of the question have been used.
pub fn edited(link: &str, edits: &[(&str, &str)]) -> String {
    let mut inputs = open(link);
    edits.iter().for_each(|(control, text)| edit(&mut inputs, control, text));
    inputs.address().to_string()
}

pub fn edit(inputs: &mut Inputs, control: &str, text: &str) {
    let before = inputs.clone();
    inputs.edit(control, text);
    inputs.settle(&before, control);
}

/// The same for a thing's editor.
pub fn applied<E: Edit>(link: &str, edits: impl IntoIterator<Item = E>) -> String {
    let mut inputs = open(link);
    edits.into_iter().for_each(|edit| _ = inputs.apply(edit));
    inputs.address().to_string()
}

pub fn labels(choices: &[Choice], lang: Lang) -> Vec<String> {
    choices.iter().map(|choice| choice.label.plain(lang)).collect()
}

pub fn calculate(link: &str) -> Result<Report, Vec<Problem>> {
    Job::start(&open(link), false).finish()
}

pub fn result(link: &str, name: &str) -> f64 {
    let results = calculate(link).unwrap().results();
    results.iter().find(|(own, _)| own == name).unwrap_or_else(|| panic!("{link} has no {name}")).1
}

/// The first problem's parameter and its message in English.
pub fn problem(link: &str) -> (String, String) {
    let problem = calculate(link).unwrap_err().remove(0);
    (problem.parameter, problem.message.plain(Lang::En))
}

/// The lines of an input's picker.
pub fn choices(inputs: &Inputs, parameter: &str) -> Vec<Choice> {
    let slot = inputs.slot(parameter).unwrap();
    let engine::input::Kind::Pick(choices) = slot.input.kind else { panic!("{parameter} has no picker") };
    choices(&slot.scope)
}
