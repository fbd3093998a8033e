//! Links with their right answers, from a separate implementation of the rules.

use serde_json::Value;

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
                for (name, expected) in case["expect"].as_object().unwrap() {
                    let expected = expected.as_f64().unwrap_or(f64::INFINITY);
                    let relative = if name.starts_with("scrolls_p") && expected > 1e6 { 1e-6 } else { 1e-9 };
                    let found: Vec<f64> =
                        results.iter().filter(|(own, _)| own == name).map(|(_, value)| *value).collect();
                    let agrees = |value: f64| {
                        value == expected
                            || (expected.is_finite()
                                && (value - expected).abs() <= (relative * expected.abs()).max(1e-15))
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
