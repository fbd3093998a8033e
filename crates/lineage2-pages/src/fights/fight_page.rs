//! `l2/fight`: a character against a monster or another player.

use super::assault::{self, spell_figures};
use super::fight_charts::{damage_chart, time_chart};
use super::fight_question::{self, Player, Question, SOURCE, SWAPPED, Source, TypedPlayer, from_sheet, typed_in};
use super::matchup::{Clash, Matchup, Melee, Offence};
use super::target::{self, MONSTER};
use super::{comparison, counted, gauges, hit_curve, pinned, pvp, skill_steps, spell, typed_stats, way};
use crate::character::build::{self, actives};
use crate::character::notices::notices;
use crate::luck::roll::explain_luck;
use crate::server::{self, constants};
use engine::report::{Block, Figure};
use engine::{Answer, Calculator, Context, Inputs, Link, Report, Say, fields, paced, say, text};
use lineage2::catalogue::Active;
use lineage2::character::sheet::Sheet;
use lineage2::character::shots::Spiritshots;
use lineage2::fights::combatant::Combatant;
use lineage2::fights::fight::{self, Assault, Fighter};
use lineage2::fights::rotation::{Effort, Kill};
use lineage2::luck::Event;
use odds::{Chance, Pace};
use std::rc::Rc;

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/fight",
    title: text!("Fight"),
    blurb: text!("The time to kill and the chance to win, against a monster or another player."),
    things: &[&build::THING, &target::THING, &server::THING],
    groups: &[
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
        Player::Build(build) => {
            let sheet = Sheet::new(build, &matchup.setting);
            if context.gauging {
                return Ok(gauges::of_build(&sheet, matchup, pace).await);
            }
            let player = Combatant::player(&sheet);
            if question.is_swapped {
                report.tell(say!("Sides are swapped: you fight as {0}.", build::introduce(build)).marked_if(true));
            }
            notices(&sheet, &mut report);
            if let Some(pinned) = &question.pinned {
                report.table(comparison::fight(&sheet, &Sheet::new(pinned, &matchup.setting), matchup, pace).await);
            }
            if build.hp_percent < 100.0 {
                report.warn(say!("You start the fight wounded, with {0} HP.", player.fighter.hp));
            }
            describe(&question, &player, Some(&sheet), &context, &mut report).await;
        }
        Player::Typed(typed) => {
            let player = typed_combatant(typed, &mut report);
            describe(&question, &player, None, &context, &mut report).await;
        }
    }
    Ok(report)
}

fn typed_combatant(typed: &TypedPlayer, report: &mut Report) -> Combatant {
    let death_save = match typed.luck.luc {
        Some(_) => explain_luck(&typed.luck, Event::DeathSave, report),
        None => Chance::NEVER,
    };
    Combatant::typed(Fighter { death_save, ..typed.stats }).with(typed.shots)
}

/// `sheet` is the player's, unless its stats were typed in.
async fn describe(
    question: &Question,
    player: &Combatant,
    sheet: Option<&Sheet<'_>>,
    context: &Context,
    report: &mut Report,
) {
    let (matchup, pace) = (&question.matchup, &context.pace);
    let build = sheet.map(|sheet| sheet.build);
    let attack = matchup.attack(player);
    let skills = match build {
        Some(build) => attack.skills_of(build),
        None => Vec::from_iter(question.spell),
    };
    let melee = matchup.melee(player, pace).await;
    let clash = clash(skills.clone(), player, matchup, &melee, pace).await;

    let only_swings = skills.is_empty() && clash.theirs.skills.is_empty();
    let mut if_both_swung = Vec::new();
    if only_swings {
        report.headline = assault::key_figures(&melee, matchup);
        report.tell(assault::summary(&melee));
    } else {
        report.headline = way::key_figures(&clash);
        if_both_swung = assault::key_figures(&melee, matchup);
    }
    let enemy_name = matchup.name.clone().only_if(matchup.enemy.is_some());
    report.headline[0].note = Say::list("; ", vec![enemy_name, report.headline[0].note.clone()]);
    way::mana(&clash.mine, player.mp, report);
    if let Some(build) = build {
        pvp::describe(&clash, player, build, matchup, report);
    }
    if !only_swings {
        way::describe(&clash, attack, build, report);
        let first_action = &clash.mine.rotation.actions[0];
        report.chart(damage_chart("damage", text!("Your first action’s damage"), &first_action.strike));
    }
    report.tell(what_counts(question, &clash));
    report.chart(time_chart(&clash.mine.kill, &clash.theirs.kill));
    if !context.brief {
        report.chart(hit_curve::chart(attack));
        report.table(hit_curve::one_more_point(player, sheet, matchup));
    }
    if !player.fighter.death_save.is_never() {
        without_luck(&player.fighter, matchup, &melee, &clash, pace, report).await;
    }
    // The offer sets my rotation, and a swapped fight would offer the enemy's skills.
    if let Some(build) = build
        && !context.brief
        && !question.is_swapped
    {
        report.tell(way::suggestion(attack, build, CALCULATOR.route));
    }
    if let Some(spell) = question.spell {
        player_spell(spell, player, matchup, &melee, pace, report).await;
    }
    assault::describe(&melee, if_both_swung, report);
    assault::explain(player, matchup, &melee.mine.strike, report);
    if question.target_spell_power > 0 {
        target_spell(question.target_spell_power, &player.fighter, matchup, pace, report).await;
    }
    report.warn(matchup.unconfirmed_notice());
    report.caveat(say!(
        "Sources disagree on the fight constants, so you can edit them. Not modelled: debuffs in the fight, monsters’ \
         skills, elements, grade penalties, running out of MP, potions, regeneration and vampirism."
    ));
}

/// The shots, the head start, and the omission that matters most.
fn what_counts(question: &Question, clash: &Clash) -> Say {
    let matchup = &question.matchup;
    let (shots, head_start) = match &question.player {
        Player::Build(build) => (build.shots, build.hunt.head_start),
        Player::Typed(typed) => (typed.shots, matchup.head_start),
    };
    let omitted = match matchup.enemy {
        Some(_) => say!("Stuns and other debuffs are not counted."),
        None => say!("Monsters’ skills are not counted."),
    };
    Say::list(" ", vec![counted::shots(shots, &clash.mine.skills), counted::head_start(head_start, matchup), omitted])
}

/// A side that only swings has been worked out already.
async fn clash(skills: Vec<Active>, player: &Combatant, matchup: &Matchup, melee: &Melee, pace: &Pace) -> Clash {
    let offence = async |exchange, skills: Vec<Active>, swings| {
        if skills.is_empty() {
            Offence::swinging(exchange, swings)
        } else {
            Offence::new(exchange, skills, Effort::Full, pace).await
        }
    };
    let mine = offence(matchup.attack(player), skills, &melee.mine).await;
    matchup.decided(mine, offence(matchup.defence(player), matchup.enemy_skills(player), &melee.theirs).await)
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
    let without = matchup.race(&clash.mine.kill, &theirs).win;
    let by_swings = Say::result("win@no_luck", &matchup.race(&Kill::of(&melee.mine), &theirs).win);
    report.headline[0].other = if clash.mine.skills.is_empty() {
        say!("Without luck: {0}", by_swings)
    } else {
        say!("Without luck: {0}", Say::Chance(without).aside(say!("swinging: {0}", by_swings)))
    };
    let points = ((clash.outcome.win.value() - without.value()) * 1e4).round() / 100.0;
    let longer = (melee.theirs.tries.mean - theirs.tries.mean) * theirs.strike.seconds;
    report.tell(say!(
        "Your death save of {0} is worth {1} percentage points here, and {2} s of life on average.",
        player.death_save,
        points,
        longer
    ));
}

/// The spell cast back to back.
async fn player_spell(
    spell: Active,
    player: &Combatant,
    matchup: &Matchup,
    melee: &Melee,
    pace: &Pace,
    report: &mut Report,
) {
    let attack = matchup.attack(player);
    let Some((cast, terms)) = attack.action(spell).zip(spell.spell) else { return };
    let casts = attack.assault(&cast, pace).await;
    let mut figures = spell_figures("spell_", &casts, report);
    figures.extend([
        Figure::new(
            "spell_seconds_mean",
            &text!("Seconds to kill, on average"),
            &(casts.tries.mean * casts.strike.seconds),
        ),
        Figure::new(
            "spell_win",
            &text!("Chance to win by casting"),
            &matchup.race(&Kill::of(&casts), &melee.theirs).win,
        ),
    ]);
    let title = say!("{0}, if it had no reuse to wait for", actives::name(&spell));
    report.blocks.push(Block::Figures(title, figures));
    skill_steps::spell_step(terms, attack, report);
}

async fn target_spell(power: i32, player: &Fighter, matchup: &Matchup, pace: &Pace, report: &mut Report) {
    let (caster, no_shots) = (&matchup.target.fighter, Spiritshots::None.factor());
    let cast = fight::cast(caster, player, power.into(), 0.0, no_shots, &matchup.formulas);
    let figures = spell_figures("monster_spell_", &Assault::new(cast, player, pace).await, report);
    report.figures(text!("The target’s spell (not part of the chance to win)"), figures);
}
