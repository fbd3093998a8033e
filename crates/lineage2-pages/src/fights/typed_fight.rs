//! A fight with stats that were typed in: both sides only swing or cast, and late chronicles' luck may count.

use super::clash::Clash;
use super::fight_question::{Question, TypedPlayer};
use super::matchup::{Matchup, Melee, Offence};
use super::{assault, counted, way};
use crate::luck::roll::explain_luck;
use engine::{Report, Say, say};
use lineage2::fights::combatant::Combatant;
use lineage2::fights::encounter::Approach;
use lineage2::fights::fight::{Assault, Fighter};
use lineage2::fights::rotation::{Effort, Kill};
use lineage2::luck::Event;
use odds::{Chance, Pace};

/// Adds the answer. Gives the player, both sides' swings, and the fight.
pub async fn lead(
    typed: &TypedPlayer,
    question: &Question,
    pace: &Pace,
    report: &mut Report,
) -> (Combatant, Melee, Clash) {
    let matchup = &question.matchup;
    let death_save = match typed.luck.luc {
        Some(_) => explain_luck(&typed.luck, Event::DeathSave, report),
        None => Chance::NEVER,
    };
    let player = Combatant::typed(Fighter { death_save, ..typed.stats }).with(typed.shots);
    let (attack, melee) = (matchup.attack(&player), matchup.melee(&player, pace).await);
    let approach = Approach { foe_begins: matchup.head_start.unwrap_or(0.0), ..Approach::default() };
    let raced = |mine| Clash::raced(mine, Offence::swinging(attack.reversed(), &melee.theirs), approach, matchup);
    let swung = raced(Offence::swinging(attack, &melee.mine));
    let clash = match question.spell {
        None => {
            report.headline = swung.win_figure("win").into_iter().chain(way::undisturbed(&swung.mine, "")).collect();
            report.tell(assault::summary(&melee));
            swung
        }
        Some(spell) => {
            let cast = raced(Offence::new(attack, vec![spell], Effort::Full, pace).await);
            let figures = cast.win_figure("rotation_win").into_iter().chain(way::undisturbed(&cast.mine, "rotation_"));
            report.headline = figures.collect();
            let mana = way::mana(&cast.mine, None, player.mp, report);
            report.headline.extend(mana);
            way::describe(&cast, attack, None, report);
            assault::if_both_swung(&melee, &swung, report);
            cast
        }
    };
    let skills = say!("A monster’s skills count only against a build.").only_if(matchup.monster.is_some());
    let counted = [
        counted::shots(typed.shots, &clash.mine.skills),
        counted::approach(&clash, matchup.head_start, matchup),
        skills,
    ];
    report.tell(Say::list(" ", counted.into()));
    if !death_save.is_never() && !clash.is_raid {
        without_luck(&player.fighter, matchup, &melee, &clash, pace, report).await;
    }
    (player, melee, clash)
}

async fn without_luck(
    player: &Fighter,
    matchup: &Matchup,
    melee: &Melee,
    clash: &Clash,
    pace: &Pace,
    report: &mut Report,
) {
    let theirs =
        Assault::new(melee.theirs.strike.clone(), &Fighter { death_save: Chance::NEVER, ..*player }, pace).await;
    let death = Kill::of(&theirs).delayed(clash.approach.foe_begins);
    let win = |mine: &Kill| mine.against(&death, matchup.enemy.is_some()).win;
    let without = win(&clash.mine.kill);
    let by_swings = Say::result("win@no_luck", &win(&Kill::of(&melee.mine)));
    report.headline[0].other = if clash.mine.skills.is_empty() {
        say!("Without luck: {0}", by_swings)
    } else {
        say!("Without luck: {0}", Say::Chance(without).aside(say!("swinging: {0}", by_swings)))
    };
    let points = ((clash.race.win.value() - without.value()) * 1e4).round() / 100.0;
    let longer = (melee.theirs.tries.mean - theirs.tries.mean) * theirs.strike.seconds;
    report.tell(say!(
        "Your death save of {0} is worth {1} percentage points here, and {2} s of life on average.",
        player.death_save,
        points,
        longer
    ));
}
