//! What every page with a party says of it: tactics that cannot work, and why it collapses.

use crate::combat::notes;
use crate::combat::sampled::sampled;
use crate::party::Party;
use crate::party::lineup::tactic_name;
use crate::party::members::TACTIC;
use engine::report::Figure;
use engine::{Report, Say, formula, say, text};
use mm1::combat::battle::{Battle, Tactic, Tally};
use mm1::combat::healing::Cure;

/// A cause is named once it shows in this share of fights.
const NOTABLE: f64 = 0.02;

pub fn losing_somebody(tally: &Tally) -> Figure {
    Figure::new("loses_somebody", &text!("A death or a defeat"), &sampled(tally, tally.with_a_loss))
}

/// The party in a line, for a page that is read away from its form.
pub fn whose(party: &Party) -> Say {
    let named =
        party.fighters().into_iter().map(|fighter| formula!("{0}\u{a0}{1}", fighter.hero.title(), fighter.hero.level));
    say!("The party, with levels: {0}.", Say::list(", ", named.collect()))
}

pub fn notices(party: &Party, battle: &Battle, tally: &Tally, report: &mut Report) {
    report.warn(party.not_fighting());
    tactics(party, battle, tally, report);
}

pub fn tactics(party: &Party, battle: &Battle, tally: &Tally, report: &mut Report) {
    for (place, (fighter, member)) in party.fighters().iter().zip(&battle.members).enumerate() {
        let (title, tactic) = (fighter.title(), tactic_name(member.tactic));
        report.warn(notes::borrowed_dice(fighter.hero, title.clone()).only_if(member.tactic != Tactic::Melee));
        report.warn(match member.tactic {
            Tactic::Cast(spell) if !member.can_cast(spell, battle.ground) => {
                say!("{0} cannot cast {1} (class, level, points or place), and uses a weapon.", title, tactic)
            }
            Tactic::Heal(_) if Cure::for_wound(1, &member.character, member.spell_points).is_none() => {
                say!("{0} cannot heal (class, level or points), and uses a weapon.", title)
            }
            _ => Say::Nothing,
        });
        let burned = tally.share(tally.burned[place]);
        if let Some(damage) = member.tactic.spell().and_then(|spell| spell.backlash(member.character.level)) {
            report.warn(
                say!(
                    "{0} burns the party in {1} of fights: with no monster behind the melee, {2} deals {3} to every \
                     character. Choose another spell.",
                    title,
                    burned,
                    tactic,
                    damage
                )
                .only_if(burned.value() >= NOTABLE),
            );
        }
    }
    let unarmed = tally.share(tally.lost_unarmed);
    report.warn(
        say!(
            "Nobody fights with a magic weapon, and {0} of fights are lost to a group with a monster that ignores \
             any other. One with a bonus of its own, or a damage spell, can hurt it.",
            unarmed
        )
        .only_if(unarmed.value() >= NOTABLE),
    );
}

pub fn explain(report: &mut Report) {
    report.step(
        text!("Ranks"),
        say!(
            "characters 1 and 2 are in melee, and the rest as the ground allows. With n of them, n + d(n + 1) − 1 \
             monsters are, and strike them in rotation"
        ),
    );
    report.step(
        TACTIC.label,
        say!(
            "everyone aims at the first monster that the action can affect. A healer cures whoever has the least \
             share of HP, up to what they started with, and wakes one who is down. A caster or healer with nothing \
             to cast shoots, and one who cannot shoot strikes in melee or waits. Nobody flees; gems, and drained \
             levels and attributes, are left out"
        ),
    );
}
