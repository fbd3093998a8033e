//! "Is it worth it?": each figure beside what it was for the pinned inputs.

use crate::input::{Editor, Input};
use crate::report::Figure;
use crate::{Calculator, Context, Job, Last, Link, Report, Say, formula, say, text};

pub static PINNED: Input<String> = {
    let editor = Editor { describe: |_| Say::Nothing, ..Editor::PLAIN };
    Input::custom("pinned", text!("Pinned"), editor, |query| Ok(query.to_owned()), "")
};

/// The control that pins the present inputs. An empty `pinned` unpins.
pub const SET: &str = "pinned/set";
const MOST_CHANGES: usize = 6;
/// A smaller part of a figure is rounding.
const NOISE: f64 = 1e-9;

thread_local! {
    /// The pinned inputs stay the same from one keystroke to the next, so their figures are kept.
    static LAST: Last<Link, Vec<Figure>> = Last::default();
}

pub fn is_set(link: &Link) -> bool {
    !link.is(&PINNED, "")
}

/// Returns whether the control was the pin's.
pub(crate) fn edit(calculator: &Calculator, link: &mut Link, parameter: &str, key: &str) -> bool {
    let pins = SET.split_once('/') == Some((parameter, key));
    if pins {
        link.set(PINNED.name, &calculator.short_address(&calculator.bare(link)).query());
    }
    pins
}

pub(crate) async fn compare(calculator: &Calculator, link: &Link, report: &mut Report, context: &Context) {
    if !is_set(link) {
        return;
    }
    let pinned = calculator.bare(&calculator.complete(&Link::from_query(link.value(&PINNED).trim())));
    let before = match LAST.with(|last| last.get(&pinned)) {
        Some(figures) => figures,
        None => match Job::aside(calculator, &pinned, None).within(&context.pace, &|_| {}).await {
            Ok(report) => report.all_figures().into_iter().cloned().collect(),
            Err(problems) => {
                return report.warn(say!("The pinned inputs give no answer. {0}", problems[0].message));
            }
        },
    };
    let changes = changed_inputs(calculator, &pinned, &calculator.bare(link));
    let sentence = if changes.is_empty() {
        say!("Pinned. Change any input, and each figure shows its difference.")
    } else {
        for figure in report.figures_mut() {
            let same =
                |own: &&Figure| own.name() == figure.name() && (own.name().is_some() || own.label == figure.label);
            figure.change = before.iter().find(same).map_or(Say::Nothing, |before| difference(figure, before));
        }
        let more =
            say!("and {0} more", changes.len().saturating_sub(MOST_CHANGES)).only_if(changes.len() > MOST_CHANGES);
        let listed = changes.into_iter().take(MOST_CHANGES).chain([more]).collect();
        say!("Changed since the pin: {0}.", Say::list("; ", listed))
    };
    report.summary.insert(0, sentence.marked_if(true));
    LAST.with(|last| last.set(pinned, before));
}

fn changed_inputs(calculator: &Calculator, before: &Link, after: &Link) -> Vec<Say> {
    let (before, after) = (calculator.address(before), calculator.address(after));
    let only_before = before.parameters.iter().filter(|(name, _)| after.get(name).is_none());
    let changed = after.parameters.iter().chain(only_before).filter(|(name, _)| before.text(name) != after.text(name));
    let in_words = |(name, _): &(String, String)| {
        let (group, field) = calculator.owner(name)?;
        let label = Say::Text(field.label).aside(Say::Text(group.title).only_if(!group.prefix.is_empty()));
        // A list is too long to state twice.
        let is_list = [&before, &after].iter().any(|link| link.text(name).contains([',', '=']));
        let value = |link: &Link| link.get(name).map_or(Say::Plain("—".to_owned()), |value| field.describe(value));
        Some(if is_list { label } else { formula!("{0} {1}\u{a0}→\u{a0}{2}", label, value(&before), value(&after)) })
    };
    changed.filter_map(in_words).collect()
}

fn difference(now: &Figure, before: &Figure) -> Say {
    let was = before.value.clone().unnamed();
    let Some((own, old)) = now.value.number().zip(was.number()) else {
        return say!("was {0}", was).only_if(now.value != before.value);
    };
    let by = (own - old).abs();
    if own == old || (by.is_finite() && by <= NOISE * own.abs().max(old.abs())) {
        return Say::Aside(Box::new(say!("no change")));
    }
    let amount = match was {
        _ if by.is_infinite() => return say!("was {0}", was),
        Say::Chance(_) => say!("{0} points", Say::Number(100.0 * by)),
        Say::Percent(_) => say!("{0} points", Say::Number(by)),
        Say::Money(_) => Say::Money(by),
        Say::Rounded(_) => Say::Rounded(by),
        _ => Say::Number(by),
    };
    formula!("{0}{1}", if own > old { "+" } else { "−" }, amount).aside(say!("was {0}", was))
}
