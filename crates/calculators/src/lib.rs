//! Link → typed inputs → rules → report → page or export. Has no browser dependency.

pub mod text;

mod about;
mod calculator;
pub mod export;
pub mod input;
mod job;
pub mod l2;
mod link;
pub mod mm1;
mod play;
pub mod render;
pub mod report;
pub mod saved;
pub mod share;
pub mod shelf;

pub use calculator::Calculator;
pub use job::Job;
pub use link::{Link, VIEW_PARAMETERS};
pub use report::Report;
pub use text::{Lang, Say, Text};

use export::{json_number, json_object, json_string};
use input::Problem;

pub static CALCULATORS: [&Calculator; 18] = [
    &l2::luck::CALCULATOR,
    &l2::blow::CALCULATOR,
    &l2::enchant::CALCULATOR,
    &l2::craft::CALCULATOR,
    &l2::streak::CALCULATOR,
    &l2::sheet::CALCULATOR,
    &l2::fight::CALCULATOR,
    &l2::myths::CALCULATOR,
    &l2::server::CALCULATOR,
    &mm1::character::CALCULATOR,
    &mm1::attack::CALCULATOR,
    &mm1::duel::CALCULATOR,
    &mm1::spell::CALCULATOR,
    &mm1::defence::CALCULATOR,
    &mm1::locks::CALCULATOR,
    &mm1::bestiary::CALCULATOR,
    &mm1::party::CALCULATOR,
    &about::CALCULATOR,
];

pub fn find(route: &str) -> Option<&'static Calculator> {
    CALCULATORS.iter().copied().find(|calculator| calculator.route == route)
}

/// What `window.ladyLuck.calculate` resolves to.
pub fn to_json(outcome: &Result<Report, Vec<Problem>>, ignored: &Say, lang: Lang) -> String {
    let results = outcome.as_ref().map(Report::results).unwrap_or_default();
    let results: Vec<_> = results.iter().map(|(name, value)| (name.as_str(), json_number(*value))).collect();
    let problems = outcome.as_ref().err().into_iter().flatten();
    let errors: Vec<_> =
        problems.map(|problem| (problem.parameter.as_str(), json_string(&problem.message.plain(lang)))).collect();
    let notices =
        outcome.iter().flat_map(|report| &report.notices).chain([ignored]).filter(|notice| !notice.is_nothing());
    let notices: Vec<String> = notices.map(|notice| json_string(&notice.plain(lang))).collect();
    json_object(&[
        ("results", json_object(&results)),
        ("errors", json_object(&errors)),
        ("notices", ["[", &notices.join(", "), "]"].concat()),
    ])
}
