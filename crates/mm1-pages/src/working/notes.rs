//! What pages say about the monster and the character's gear.

use crate::inputs::gear::GEAR;
use crate::inputs::monster;
use crate::inputs::rule_set::{self, RULES};
use crate::inputs::stats::CLASS;
use crate::names;
use engine::{Inputs, Report, Say, formula, row, say};
use mm1::monster::HP_DIE;

/// The monster in a sentence.
pub fn monster(inputs: &Inputs) -> Say {
    let monster = monster::read(inputs).monster(inputs.get(&RULES));
    let ability = monster.usable_ability().map(|ability| {
        say!(
            "{0} on {1} of turns, up to {2} {2|time|times}",
            names::ability(ability.id),
            monster.ability_chance,
            monster.uses
        )
    });
    let facts = row![
        say!(
            "level {0}, {1}–{2} HP, AC {3}, speed {4}, attacks {5} × d{6}",
            monster.level,
            monster.base_hp + 1,
            monster.base_hp + HP_DIE,
            monster.ac,
            monster.speed,
            monster.attacks,
            monster.max_damage
        ),
        ability.unwrap_or_default(),
        monster.touch.map_or(Say::Nothing, |touch| say!("touch: {0}", names::touch(touch.id))),
        say!("regenerates").only_if(monster.regenerates),
    ];
    formula!("{0}: {1}.", monster::title(inputs).marked_if(true), Say::list("; ", facts))
}

pub fn immunity() -> Say {
    say!(
        "Your weapon cannot hurt this monster at all. It needs a magic weapon: one with a bonus of its own. Spells \
         still work."
    )
}

/// Gear that the class may not use, or that the game lists wrongly.
pub fn gear(inputs: &Inputs, report: &mut Report) {
    let class = inputs.get(&CLASS);
    let rules = inputs.get(&RULES);
    for item in inputs.get(&GEAR) {
        let allowed_elsewhere = say!(" The other rule set allows it: {0}.", rule_set::label(rules.other()))
            .only_if(item.suits(class, rules.other()));
        report.warn(
            say!("This class may not use {0}. Its numbers are counted anyway.{1}", item.name, allowed_elsewhere)
                .only_if(!item.suits(class, rules)),
        );
        report.warn(
            say!(
                "{0} is listed with {1} damage, but the game rolls d{2} for it.",
                item.name,
                item.listed_damage,
                item.weapon.die
            )
            .only_if(item.listed_damage != item.weapon.die),
        );
    }
}
