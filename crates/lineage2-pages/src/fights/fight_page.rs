//! `l2/fight`: a character against a monster or another player.

use super::clash::Clash;
use super::fight_charts::{damage_chart, time_chart};
use super::fight_question::{self, Player, Question, SOURCE, SWAPPED, Source, from_sheet, typed_in};
use super::matchup::{Matchup, Melee, Offence};
use super::sides::{FIGHTS, Sides};
use super::target::{self, MONSTER};
use super::{
    advice, assault, comparison, counted, gauges, hit_curve, monster_skills, pinned, pvp, skill_steps, spell,
    typed_fight, typed_stats, way,
};
use crate::character::build;
use crate::character::notices::notices;
use crate::server::{self, constants};
use engine::{Answer, Calculator, Context, Inputs, Link, Report, Say, fields, paced, say, text};
use lineage2::character::build::Build;
use lineage2::character::sheet::Sheet;
use lineage2::fights::combatant::Combatant;
use lineage2::fights::rotation::Effort;
use std::rc::Rc;

/// A player more than this many levels above a raid boss is petrified.
const PETRIFIED_ABOVE: i32 = 8;

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/fight",
    title: text!("Fight"),
    blurb: text!("The time to kill and the chance to win, against a monster or another player."),
    things: &[&build::THING, &target::THING, &server::THING],
    groups: &[
        crate::edition::GROUP,
        fight_question::GROUP,
        target::WHOM,
        target::SIDE_GROUP,
        target::EDITED_STATS,
        spell::GROUP,
        typed_stats::MAIN.when(typed_in),
        typed_stats::MORE.when(typed_in),
        fight_question::LUCK,
        build::IDENTITY.when(from_sheet),
        build::GEAR.when(from_sheet),
        build::BUFFS.when(from_sheet),
        build::DYES_GROUP.when(from_sheet),
        build::WAY.when(from_sheet),
        build::SHOTS,
        build::HUNT,
        build::SITUATION.when(from_sheet),
        build::OWN_VALUES.when(from_sheet),
        build::OWN_EFFECTS.when(from_sheet),
        constants::RULES,
        constants::GROUP,
        constants::OF_SKILLS,
        server::tables::GROUP,
        pinned::GROUP,
    ],
    key_inputs: fields![MONSTER, SWAPPED, build::CLASS, build::LEVEL],
    example: "source=sheet",
    run: paced!(run),
};

/// A link that fights with the player's build, and names nothing else.
pub fn with_my_build() -> Link {
    Link::new(CALCULATOR.route).with(SOURCE.name, &SOURCE.spell(&Source::Sheet))
}

/// A link that brings a sheet's build here, and names nothing else of the fight.
pub fn link_with(sheet: &Inputs) -> Link {
    let mut named = with_my_build();
    named.merge(&sheet.write(&build::GROUPS), "");
    named
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    // A picker weighs changes to the player's build, so it takes the player's side.
    let question = Question::read(&inputs, !context.gauging)?;
    let (matchup, pace) = (&question.matchup, &context.pace);
    let mut report = Report::default();
    match &question.player {
        Player::Build(build) if context.gauging => {
            return Ok(gauges::of_build(&Sheet::new(build, &matchup.setting), matchup, pace).await);
        }
        Player::Build(build) => with_build(build, &question, &context, &mut report).await,
        Player::Typed(typed) => {
            let (player, melee, clash) = typed_fight::lead(typed, &question, pace, &mut report).await;
            details(&question, &player, None, &melee, &clash, &context, &mut report).await;
        }
    }
    report.warn(matchup.unconfirmed_notice());
    report.caveat(say!(
        "Sources disagree on the fight constants, so you can edit them. Not modelled: kiting, area hits, elements, \
         running out of MP, and a monster’s regeneration, self-buffs and flight. Potions, heals and vampirism count \
         between fights, not in them, so the chance errs on the safe side."
    ));
    Ok(report)
}

async fn with_build(build: &Build, question: &Question, context: &Context, report: &mut Report) {
    let (matchup, pace) = (&question.matchup, &context.pace);
    let sheet = Sheet::new(build, &matchup.setting);
    let sides = Sides::at_their_best(&sheet, matchup, pace).await;
    let player = &sides.arsenal.player;
    let (mine, theirs) = sides.offences(Effort::Full, pace).await;
    let only_swings = mine.skills.is_empty() && theirs.skills.is_empty() && sides.servitor().is_none();
    let undisturbed = way::undisturbed(&mine, if only_swings { "" } else { "rotation_" });
    context.publish(Report { headline: undisturbed.clone(), ..Report::default() });

    let clash = sides.decided(mine, theirs, FIGHTS, pace).await;
    report.headline.extend(clash.win_figure(if only_swings { "win" } else { "rotation_win" }));
    let as_played = way::as_played(&clash, player);
    let shared_mp = sides.servitor().and(clash.tally.as_ref()).map(|tally| sides.mp(tally));
    let undisturbed = undisturbed.into_iter().chain(way::mana(&clash.mine, shared_mp, player.mp, report));
    if as_played.is_empty() {
        report.headline.extend(undisturbed);
    } else {
        report.headline.extend(as_played);
        let title = if sides.servitor().is_some() {
            text!("Without your servitor, if nothing disturbed you")
        } else {
            text!("If nothing disturbed you")
        };
        report.figures(title, undisturbed.collect());
    }
    if question.is_swapped {
        report.tell(say!("Sides are swapped: you fight as {0}.", build::introduce(build)).marked_if(true));
    }
    report.tell(way::in_a_sentence(&clash, sides.servitor(), build, matchup));
    pvp::describe(&clash, player, build, matchup, report);
    if let Some(monster) = matchup.monster {
        if let Some(tally) = &clash.tally {
            monster_skills::describe(monster, &sides, tally, report);
            monster_skills::with_company(monster, &sides, pace, report).await;
        }
        raid_notices(build, matchup, report);
    }
    report.tell(Say::list(
        " ",
        vec![
            counted::shots(build.shots, &clash.mine.skills),
            counted::approach(&clash, build.hunt.head_start, matchup),
        ],
    ));
    notices(&sheet, report);
    report.warn(say!("You start the fight wounded, with {0} HP.", player.fighter.hp).only_if(build.hp_percent < 100.0));
    if let Some(pinned) = &question.pinned {
        let table = comparison::fight(&sheet, &Sheet::new(pinned, &matchup.setting), matchup, pace).await;
        report.blocks.insert(0, engine::report::Block::Table(table));
    }

    let melee = matchup.melee(player, pace).await;
    if !only_swings {
        let attack = matchup.attack(player);
        let (mine, theirs) =
            (Offence::swinging(attack, &melee.mine), Offence::swinging(attack.reversed(), &melee.theirs));
        let swung = sides.swinging().decided(mine, theirs, FIGHTS, pace).await;
        way::describe(&clash, attack, Some(build), report);
        assault::if_both_swung(&melee, &swung, report);
    }
    details(question, player, Some(&sheet), &melee, &clash, context, report).await;
    // The advice changes my build, and a swapped fight is the enemy's. The Olympiad has buffs of its own.
    if let Some(win) = clash.win().number().filter(|_| !context.brief && !question.is_swapped && !question.at_olympiad)
    {
        context.publish(report.clone());
        report.tell(advice::what_would_help(build, win, question.buffer, matchup, CALCULATOR.route, pace).await);
    }
}

fn raid_notices(build: &Build, matchup: &Matchup, report: &mut Report) {
    if matchup.target.is_raid {
        report.tell(say!(
            "A raid has minions and healers, so there is no chance to win alone: these are your damage figures."
        ));
        let is_petrified = matchup.target.level.is_some_and(|level| build.level > level + PETRIFIED_ABOVE);
        report.warn(
            say!("You are more than {0} levels above it, so it petrifies you.", PETRIFIED_ABOVE).only_if(is_petrified),
        );
    }
}

/// The charts, the swings and the working. `sheet` is the player's, unless its stats were typed in.
async fn details(
    question: &Question,
    player: &Combatant,
    sheet: Option<&Sheet<'_>>,
    melee: &Melee,
    clash: &Clash,
    context: &Context,
    report: &mut Report,
) {
    let (matchup, pace) = (&question.matchup, &context.pace);
    let (attack, first_action) = (matchup.attack(player), &clash.mine.rotation.actions[0]);
    let title = if first_action.active.is_some() {
        text!("Your first action’s damage")
    } else {
        text!("Your damage when you hit")
    };
    report.chart(damage_chart("damage", title, &first_action.strike));
    report.chart(time_chart(&clash.mine.kill, &clash.theirs.kill));
    if !context.brief {
        report.chart(hit_curve::chart(attack));
        report.table(hit_curve::one_more_point(player, sheet, matchup));
    }
    if let Some(spell) = question.spell {
        spell::cast_back_to_back(spell, attack, melee, clash, pace, report).await;
    }
    assault::describe(melee, report.result("hit").is_none(), report);
    match first_action.active.and_then(|active| active.spell) {
        Some(spell) => skill_steps::spell_step(spell, attack, report),
        None => assault::explain(player, matchup, &melee.mine.strike, report),
    }
    way::explain_chance(clash, player, matchup, report);
    if question.target_spell_power > 0 {
        spell::of_target(question.target_spell_power, &player.fighter, matchup, pace, report).await;
    }
}
