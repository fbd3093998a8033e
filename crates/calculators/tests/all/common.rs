use engine::input::Problem;
use engine::{Calculator, Job, Lang, Link, Report};

/// `./run test ROUTE` narrows the tests of every page to one.
pub fn is_tested(route: &str) -> bool {
    std::env::var("ROUTE").ok().is_none_or(|only| calculators::find(&only).expect("ROUTE names a page").route == route)
}

pub fn pages() -> impl Iterator<Item = &'static Calculator> {
    calculators::load();
    calculators::all().filter(|calculator| is_tested(calculator.route))
}

pub fn open(link: &str) -> (&'static Calculator, Link) {
    calculators::load();
    let link = Link::parse(link);
    let calculator = calculators::find(&link.route).unwrap();
    (calculator, calculator.complete(&link))
}

pub fn calculate(link: &str) -> Result<Report, Vec<Problem>> {
    let (calculator, link) = open(link);
    Job::start(calculator, &link, false).finish()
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
