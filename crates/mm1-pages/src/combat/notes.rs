//! What pages say about the monster and the character's gear.

use super::matchup::Matchup;
use super::target;
use crate::names;
use crate::party::stats::MISSILE_DIE;
use crate::party::{Hero, condition, rule_set};
use engine::{Report, Say, formula, row, say};
use mm1::combat::monster::{HP_DIE, Monster};
use mm1::rules::Rules;

/// What the monster can do that winning does not undo.
pub fn lasting_harm(monster: &Monster) -> Say {
    let touch = monster.touch.filter(|touch| touch.lasts()).map(|touch| names::touch(touch.id));
    let ability = monster.usable_ability().filter(|ability| ability.lasts()).map(|ability| names::ability(ability.id));
    let harms = Say::list(", ", touch.into_iter().chain(ability).collect());
    say!("lasting harm: {0}", harms).only_if(!harms.is_nothing())
}

/// For a character who shoots, with no missile weapon given.
pub fn borrowed_dice(hero: &Hero, who: Say) -> Say {
    say!(
        "{0}: no missile weapon is given, so shots use the melee weapon’s dice. For none, set “{1}” to 0.",
        who,
        MISSILE_DIE.label
    )
    .only_if(hero.missile_die.is_none())
}

pub fn ability(monster: &Monster) -> Say {
    monster.usable_ability().map_or(Say::Nothing, |ability| {
        say!(
            "{0} on {1} of turns, up to {2} {2|time|times}",
            names::ability(ability.id),
            monster.ability_chance,
            monster.uses
        )
    })
}

/// The monster in a sentence, and whatever it was given in vain.
pub fn monster(matchup: &Matchup, report: &mut Report) {
    let monster = matchup.monster();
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
        ability(&monster),
        monster.touch.map_or(Say::Nothing, |touch| say!("touch: {0}", names::touch(touch.id))),
        say!("regenerates").only_if(monster.regenerates),
    ];
    report.tell(formula!("{0}: {1}.", matchup.target.title().marked_if(true), Say::list("; ", facts)));
    if let Some(ability) = monster.ability.filter(|_| monster.usable_ability().is_none()) {
        report.warn(say!(
            "The monster never uses {0}: under “{1}”, it needs both a chance and uses above 0.",
            names::ability(ability.id),
            target::THING.title
        ));
    }
}

pub fn immunity() -> Say {
    say!(
        "Your weapon cannot hurt this monster at all. It needs a magic weapon: one with a bonus of its own. Spells \
         still work."
    )
}

/// A bad condition, and gear that the class may not use or that the game lists wrongly.
pub fn gear(hero: &Hero, rules: Rules, report: &mut Report) {
    let class = hero.class;
    let ailing = condition::of(hero);
    report.warn(
        say!("The character’s condition is: {0}. These figures are for a good one.", ailing)
            .only_if(!ailing.is_nothing()),
    );
    for item in &hero.gear {
        let allowed_elsewhere = say!(" The other rule set allows it: {0}.", rule_set::label(rules.other()))
            .only_if(item.suits(class, rules.other()));
        report.warn(
            formula!(
                "{0}{1}",
                say!("This class may not use {0}. Its numbers are counted anyway.", item.name),
                allowed_elsewhere
            )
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
