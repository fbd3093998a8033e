//! Links with their right answers, from a separate implementation of the rules.

use serde_json::Value;

/// `expect` has exact figures, and `about` the means of 20,000 fights.
fn wanted(case: &Value) -> Vec<(&str, &str, f64)> {
    let kind = if case["about"].is_object() { "about" } else { "expect" };
    let figures = case[kind].as_object().unwrap().iter();
    figures.map(|(name, value)| (kind, name.as_str(), value.as_f64().unwrap_or(f64::INFINITY))).collect()
}

fn tolerance(kind: &str, name: &str, expected: f64) -> f64 {
    match (kind, name) {
        ("about", "fight_seconds") => 0.03 * expected,
        ("about", "hp_lost") => (0.05 * expected).max(25.0),
        ("about", _) => 0.02,
        _ if name.starts_with("scrolls_p") && expected > 1e6 => 1e-6 * expected,
        _ => (1e-9 * expected.abs()).max(1e-15),
    }
}

fn check(cases: &str) {
    let mut failures = Vec::new();
    for case in serde_json::from_str::<Vec<Value>>(cases).unwrap() {
        let link = case["link"].as_str().unwrap();
        if !crate::common::is_tested(&engine::Link::parse(link).route) {
            continue;
        }
        match (crate::common::calculate(link), case["error"].as_str()) {
            (Err(problems), Some(parameter)) if problems.iter().any(|problem| problem.parameter == parameter) => {}
            (Ok(report), None) => {
                let results = report.results();
                for (kind, name, expected) in wanted(&case) {
                    let found: Vec<f64> =
                        results.iter().filter(|(own, _)| own == name).map(|(_, value)| *value).collect();
                    let agrees = |value: f64| {
                        value == expected
                            || (expected.is_finite() && (value - expected).abs() <= tolerance(kind, name, expected))
                    };
                    if !matches!(found[..], [value] if agrees(value)) {
                        failures.push(format!("{link}: {name} is {found:?}, not {expected}"));
                    }
                }
            }
            (outcome, _) => failures.push(format!("{link}: {:?}", outcome.err())),
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn luck() {
    check(include_str!("../cases/luck.json"));
}

#[test]
fn might_and_magic() {
    check(include_str!("../cases/mm1.json"));
}

#[test]
fn sheet() {
    check(include_str!("../cases/sheet.json"));
}

#[test]
fn upgrades() {
    check(include_str!("../cases/upgrades.json"));
}

#[test]
fn skills() {
    check(include_str!("../cases/skills.json"));
}

#[test]
fn dungeon() {
    check(include_str!("../cases/dungeon.json"));
}

#[test]
fn tables() {
    check(include_str!("../cases/tables.json"));
}

#[test]
fn planner() {
    check(include_str!("../cases/planner.json"));
}

#[test]
fn formulas() {
    check(include_str!("../cases/formulas.json"));
}

#[test]
fn world() {
    check(include_str!("../cases/world.json"));
}

#[test]
fn training() {
    check(include_str!("../cases/training.json"));
}

#[test]
fn rates() {
    check(include_str!("../cases/rates.json"));
}

#[test]
fn hunting() {
    check(include_str!("../cases/hunting.json"));
}
