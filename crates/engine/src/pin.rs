//! "Is it worth it?": each figure beside what it was for the pinned inputs.

use crate::input::{Input, Optional, Spelling};
use crate::report::Figure;
use crate::{Context, Inputs, Job, Last, Link, Report, Say, Slot, formula, say, text};

pub static PINNED: Optional<Inputs> = {
    let spelling = Spelling { read, write: |pinned| pinned.short_address().query(), describe: |_, _| Say::Nothing };
    Input::spelled("pinned", text!("Pinned"), spelling, "").optional()
};

const MOST_CHANGES: usize = 6;
/// A smaller part of a figure is rounding.
const NOISE: f64 = 1e-9;

thread_local! {
    /// The pinned inputs stay the same from one keystroke to the next, so their figures are kept.
    static LAST: Last<Link, Vec<Figure>> = Last::default();
}

fn read(query: &str, inputs: &Inputs) -> Result<Inputs, Say> {
    let mut link = Link::from_query(query);
    link.remove(PINNED.name);
    Ok(inputs.page().read(&link).bare())
}

/// The pinned inputs, if they can be calculated with.
pub fn pinned(inputs: &Inputs) -> Option<Inputs> {
    inputs.get(&PINNED).filter(|pinned| pinned.problems().is_empty())
}

pub fn is_set(inputs: &Inputs) -> bool {
    inputs.asks(&PINNED) && inputs.get(&PINNED).is_some()
}

/// Pins the present inputs, or unpins.
pub fn toggle(inputs: &mut Inputs) {
    inputs.set(&PINNED, if is_set(inputs) { None } else { Some(inputs.bare()) });
}

pub(crate) async fn compare(inputs: &Inputs, report: &mut Report, context: &Context) {
    let Some(pinned) = inputs.get(&PINNED) else { return };
    let address = pinned.address();
    let before = match LAST.with(|last| last.get(&address)) {
        Some(figures) => figures,
        None => match Job::aside(&pinned, None).within(&context.pace, &|_| {}).await {
            Ok(report) => report.all_figures().into_iter().cloned().collect(),
            Err(problems) => {
                return report.warn(say!("The pinned inputs give no answer. {0}", problems[0].message));
            }
        },
    };
    let changes = changed_inputs(&pinned, &inputs.bare());
    let sentence = if changes.is_empty() {
        say!("Pinned. Change any input, and each figure shows its difference.").marked_if(true).on_page_only()
    } else {
        for figure in report.figures_mut() {
            let same =
                |old: &&Figure| old.name() == figure.name() && (old.name().is_some() || old.label == figure.label);
            figure.change = before.iter().find(same).map_or(Say::Nothing, |before| difference(figure, before));
        }
        let more =
            say!("and {0} more", changes.len().saturating_sub(MOST_CHANGES)).only_if(changes.len() > MOST_CHANGES);
        let listed = changes.into_iter().take(MOST_CHANGES).chain([more]).collect();
        say!("Changed since the pin: {0}.", Say::list("; ", listed)).marked_if(true)
    };
    report.summary.insert(0, sentence);
    LAST.with(|last| last.set(address, before));
}

fn changed_inputs(before: &Inputs, after: &Inputs) -> Vec<Say> {
    let counted = |slot: &Slot| Some(slot.value()).filter(|value| slot.counts() && !value.is_empty());
    let in_words = |(was, now): (Slot, Slot)| {
        let values = Some([&was, &now].map(counted)).filter(|[was, now]| was != now)?;
        let label = Say::Text(now.input.label).aside(Say::Text(now.group.title).only_if(!now.group.prefix.is_empty()));
        // A list is too long to state twice.
        let is_list = values.iter().flatten().any(|value| value.contains([',', '=']));
        let value =
            |slot: &Slot| counted(slot).map_or(Say::Plain("—".to_owned()), |_| slot.input.describe(&slot.scope));
        Some(if is_list { label } else { formula!("{0} {1}\u{a0}→\u{a0}{2}", label, value(&was), value(&now)) })
    };
    before.slots().into_iter().zip(after.slots()).filter_map(in_words).collect()
}

fn difference(now: &Figure, before: &Figure) -> Say {
    let was = before.value.clone().unnamed();
    let Some((new, old)) = now.value.number().zip(was.number()) else {
        return say!("was {0}", was).only_if(now.value != before.value);
    };
    let by = (new - old).abs();
    if new == old || (by.is_finite() && by <= NOISE * new.abs().max(old.abs())) {
        return Say::Aside(Box::new(say!("no change")));
    }
    let amount = match was {
        _ if by.is_infinite() => return say!("was {0}", was),
        Say::Sampled(..) => say!("{0} points", Say::Number((100.0 * by).round())),
        Say::Chance(_) => say!("{0} points", Say::Number(100.0 * by)),
        Say::Percent(_) => say!("{0} points", Say::Number(by)),
        Say::Money(_) => Say::Money(by),
        Say::Rounded(_) => Say::Rounded(by),
        _ => Say::Number(by),
    };
    formula!("{0}{1}", if new > old { "+" } else { "−" }, amount).aside(say!("was {0}", was))
}
