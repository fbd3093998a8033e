//! A map's random encounters, as the pages that roll them set them up and explain them.

use super::party_notes;
use crate::party::Party;
use engine::{Report, Say, say, text};
use mm1::dungeons::encounter::{self, Expedition};
use mm1::dungeons::map::Map;
use mm1::dungeons::patrol::{MOST_ROUNDS, Patrol};
use mm1::rules::Rules;

pub fn start(map: &'static Map, party: &Party, rules: Rules, seed: u64) -> Patrol {
    let battle = party.rested_battle(party.travel.ground(map), rules);
    let expedition = Expedition::of(map, &battle.members, party.highest_level());
    let surprised = encounter::surprised(map, party.travel.guard_dog);
    Patrol::new(expedition, battle, surprised, seed)
}

pub fn explain(fights: usize, seed: u64, report: &mut Report) {
    report.step(
        text!("Chance to win"),
        say!(
            "{0} rolled encounters under each rule set, with dice number {1}. The party fights every one with its \
             HP and spell points as given, and is surprised as often as the map has it. A fight still going after \
             {2} rounds is not won. “Somebody dies” includes every defeat",
            fights,
            Say::Plain(seed.to_string()),
            MOST_ROUNDS
        ),
    );
    party_notes::explain(report);
}
