//! Rolls that several pages work out, from the terms that the rules return.

use crate::dice::{dice, plus};
use engine::text::ToSay;
use engine::{Report, Say, Text, formula, say, text};
use mm1::character::Character;
use mm1::checks::{ResistanceRoll, WillSave};
use mm1::combat::attack::Attack;
use mm1::rules::Rules;

pub fn explain_attack(label: Text, attack: &Attack, rules: Rules, report: &mut Report) {
    let sign = if rules.equal_hits() { "≥" } else { ">" };
    let roll = formula!("d20 {0} {1} {2} {3}", plus(attack.modifier), sign, Rules::TO_HIT, plus(attack.target_ac));
    let damage = if attack.harmless { Say::Number(0.0) } else { dice(1, attack.die, attack.damage_modifier) };
    report.step(
        label,
        say!(
            "{0} {0|attack|attacks}; each hits on {1}, which is {2}, for {3}",
            attack.count,
            roll,
            attack.hit(),
            damage
        ),
    );
}

pub fn explain_will_save(hero: &Character, rules: Rules, report: &mut Report) {
    let WillSave { per_level, level, luck, base } = hero.will();
    report.step(
        text!("Will save"),
        say!(
            "{0} × level {1} + Luck {2} + {3} for the class → {4}",
            per_level,
            level,
            luck,
            base,
            hero.will_save(rules)
        ),
    );
}

pub fn resistance_roll(ResistanceRoll { value, penalty, whole, chance }: ResistanceRoll) -> Say {
    let above = if penalty == 0 { value.to_say() } else { formula!("({0} − {1})", value, penalty) };
    formula!("{0} / {1} → {2}", above, whole, chance)
}
