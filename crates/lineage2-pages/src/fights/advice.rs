//! What would help most in a fight that is not surely won.

use super::clash::sampled;
use super::matchup::Matchup;
use super::sides::Sides;
use crate::character::improvements;
use engine::{Say, say};
use lineage2::character::build::Build;
use lineage2::character::sheet::Sheet;
use lineage2::character::typical_buffs::Buffer;
use lineage2::fights::encounter::Company;
use odds::Pace;

const FIGHTS: usize = 1000;
/// Twice the error of so many fights.
const NOTABLE: f64 = 0.06;

pub async fn what_would_help(
    build: &Build,
    win: f64,
    buffer: Buffer,
    matchup: &Matchup,
    route: &str,
    pace: &Pace,
) -> Say {
    let (mut most, mut advice) = (win + NOTABLE.min((1.0 - win) / 2.0), Say::Nothing);
    if win >= lineage2::hunting::SAFE {
        return advice;
    }
    for improvement in improvements::for_a_fight(build, buffer, route) {
        let sides = Sides::at_their_best(&Sheet::new(&improvement.build, &matchup.setting), matchup, pace).await;
        let encounter = sides.encounter(Company::Alone);
        let tally = encounter.played(&sides.way, FIGHTS, pace).await;
        if tally.win().value() > most {
            most = tally.win().value();
            advice = say!(
                "What would help most: {0}. You would then win {1}.",
                improvement.name,
                sampled(&tally, tally.wins)
            );
        }
    }
    advice.on_page_only()
}
