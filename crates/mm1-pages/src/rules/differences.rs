//! Each difference between the rule sets, in words.

use engine::{Text, text};
use mm1::rules::Rule;

/// A rule's name, and how the guide and the game differ on it.
pub fn described(rule: Rule) -> (Text, Text) {
    match rule {
        Rule::ToHit => (
            text!("to hit"),
            text!("The guide needs more than 10 + AC. The game accepts equal; a 1 always misses and a 20 always hits."),
        ),
        Rule::NegativeTotals => (
            text!("negative totals"),
            text!("In the guide, modifiers and AC may be negative. In the game they are at least 0."),
        ),
        Rule::DamageCap => {
            (text!("damage limit"), text!("The game limits one action to 255 damage. The guide has no limit."))
        }
        Rule::Shooting => {
            (text!("shooting"), text!("In the guide a character shoots once. In the game, with every attack."))
        }
        Rule::MonsterShot => {
            (text!("a monster’s shot"), text!("It carries the touch effect in the guide, and not in the game."))
        }
        Rule::Might => (text!("Might bonus"), text!("A bonus of +11 comes at 30 in the guide and at 29 in the game.")),
        Rule::WeakMind => {
            (text!("Intellect or Personality below 5"), text!("The bonus is −2 in the guide and −3 in the game."))
        }
        Rule::MagicResistanceScope => (
            text!("which spells magic resistance stops"),
            text!("In the guide, every hostile spell. In the game, some spells skip the check."),
        ),
        Rule::Resistance => {
            (text!("resistance"), text!("(R − 2)/120 in the guide and (R − 3)/120 in the game, at most 118/120."))
        }
        Rule::WillSave => (text!("will save"), text!("The game limits it to 98%.")),
        Rule::MonsterMagicResistance => {
            (text!("a monster’s magic resistance"), text!("MR/(100 + level) in the guide. The game takes 1 off MR."))
        }
        Rule::MonsterWillSave => (text!("a monster’s will save"), text!("The game limits it to 99%.")),
        Rule::Hypnotize => {
            (text!("Hypnotize"), text!("Mind resistance stops it in the guide, and paralysis resistance in the game."))
        }
        Rule::Mindless => {
            (text!("mindlessness"), text!("In the guide the monster uses no abilities. In the game it loses its turn."))
        }
        Rule::SpecialLevel => (text!("unique monsters’ level"), text!("10 in the guide and 12 in the game.")),
        Rule::SorcererClub => (text!("a sorcerer’s club"), text!("The game allows it and the guide does not.")),
        Rule::Regeneration => (
            text!("regeneration"),
            text!("In the guide a monster returns to at least its base HP every round. In the game it gains only 5."),
        ),
        Rule::SpellPoints => {
            (text!("spell points"), text!("The bonus times caster levels in the guide. The game adds 3 to the bonus."))
        }
        Rule::Door => (
            text!("door locks"),
            text!("s/(100 + lock) in the guide and (s − 4 × lock − 1)/100 in the game, for thievery s."),
        ),
        Rule::Chest => (text!("chests"), text!("The game takes 1 off thievery, and divides by s + 5 only from 100.")),
        Rule::Bash => (
            text!("bashing"),
            text!("The guide says that Might plays no part. The game adds the party’s Might to d100."),
        ),
        Rule::TrapLuck => (
            text!("luck against traps"),
            text!("x/(x + 20) in the guide and (x − 1)/(x + 20) in the game, where x is level + Luck."),
        ),
        Rule::TrapResistance => (
            text!("resistance against traps"),
            text!("The usual check quarters the damage in the guide. In the game, (R − 1)/100 halves it."),
        ),
        Rule::TrapHalving => (text!("trap damage"), text!("The game halves the roll once more for everyone.")),
        Rule::Sober => (
            text!("drinking"),
            text!("(E − 10 − n)/E in the guide and (E − 1)/(10 + n) in the game, for Endurance E and drink n."),
        ),
    }
}
