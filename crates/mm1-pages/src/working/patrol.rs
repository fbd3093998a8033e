//! A map's random encounters, as the pages that roll them set them up and explain them.

use crate::party::members;
use crate::questions::map::{self, GUARD_DOG};
use crate::questions::simulation::SEED;
use engine::{Inputs, Report, say, text};
use mm1::encounter::{self, Expedition};
use mm1::map::Map;
use mm1::patrol::{MOST_ROUNDS, Patrol};
use mm1::rules::Rules;

pub fn start(map: &'static Map, inputs: &Inputs, rules: Rules) -> Patrol {
    let party = members::rested(inputs, map::ground(map, inputs), rules);
    let expedition = Expedition::of(map, &party.members, members::highest_level(inputs));
    let surprised = encounter::surprised(map, inputs.get(&GUARD_DOG));
    Patrol::new(expedition, party, surprised, inputs.get(&SEED))
}

pub fn explain(fights: usize, inputs: &Inputs, report: &mut Report) {
    report.step(
        text!("Chance to win"),
        say!(
            "{0} rolled encounters under each rule set, with dice number {1}. The party fights every one with its \
             HP and spell points as given, and is surprised as often as the map has it. A fight still going after \
             {2} rounds is not won. “Somebody dies” includes every defeat",
            fights,
            inputs.described(&SEED),
            MOST_ROUNDS
        ),
    );
    super::party::explain(report);
    report.caveat(say!(
        "Only random encounters are counted, each with a rested party. Fixed ones on marked squares are often harder."
    ));
}
