//! The ways out of a fight, and whether to take one.

use engine::report::Figure;
use engine::{Report, Say, Text, say, text};
use mm1::combat::battle::Tally;
use mm1::dungeons::encounter::Escapes;
use mm1::dungeons::map::Map;

const RETREAT: Text = text!("Retreat");
const BRIBE: Text = text!("Bribe");
const SURRENDER: Text = text!("Surrender");
/// A fight is worth having while it costs somebody's life less often than this.
const BEARABLE_LOSS: f64 = 0.05;
/// A bribe or a surrender has a price, so it must beat a retreat by this much.
const WORTH_PAYING: f64 = 0.1;

pub fn figures(escapes: Escapes) -> Vec<Figure> {
    vec![
        Figure::new("retreat", &RETREAT, &escapes.retreat),
        Figure::new("bribe", &BRIBE, &escapes.bribe),
        Figure::new("surrender", &SURRENDER, &escapes.surrender),
    ]
}

pub fn is_worth_fighting(tally: &Tally) -> bool {
    tally.share(tally.with_a_loss).value() < BEARABLE_LOSS && (!tally.share(tally.wins)).value() < BEARABLE_LOSS
}

/// What to do in a word, and why in a sentence.
pub fn advice(escapes: Escapes, tally: &Tally) -> (Say, Say) {
    if is_worth_fighting(tally) {
        return (say!("Fight."), Say::Nothing);
    }
    let paid = escapes.bribe.value().max(escapes.surrender.value());
    let (advice, chance) = if paid < escapes.retreat.value() + WORTH_PAYING {
        (say!("Try to retreat."), escapes.retreat)
    } else if escapes.bribe.value() >= paid {
        (say!("Offer a bribe."), escapes.bribe)
    } else {
        (say!("Surrender."), escapes.surrender)
    };
    let through = Say::Sampled(chance.or(tally.share(tally.wins)), tally.fights);
    let why = say!(
        "It works {0} of the time, and trying costs nothing: your chance to come through rises to {1}.",
        chance,
        through
    );
    (advice, why)
}

/// `r` is the leader's number in words.
pub fn explain(map: &Map, r: Say, report: &mut Report) {
    report.step(
        RETREAT,
        say!(
            "a d110 of 100 or more; or one up to {0}, if there are fewer monsters than characters or d100 ≤ r. The \
             leader, who is the first monster of the highest level, sets r: {1}",
            map.retreat,
            r
        ),
    );
    report.step(
        BRIBE,
        say!(
            "d100 ≤ r, and then one time in seven for nothing, or else d100 ≤ {0}. They take all gold (85%), food \
             (10%) or gems (5%)",
            map.bribe
        ),
    );
    report.step(SURRENDER, say!("d100 ≤ {0}, and d100 ≤ r", map.surrender));
}
