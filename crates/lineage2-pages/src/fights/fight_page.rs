//! `l2/fight`: a character against a monster or another player.

use super::assault::{self, spell_figures};
use super::fight_charts::{damage_chart, time_chart};
use super::matchup::{Clash, Matchup, Melee, Offence};
use super::spell::{self, SPELL, TARGET_POWER};
use super::target::{self, ENEMY, Enemy, MONSTER, Target};
use super::{comparison, gauges, hit_curve, placed, pvp, skill_steps, typed_stats, way};
use crate::character::build::{self, ROTATION, actives};
use crate::character::notices::notices;
use crate::luck::character::{Luck, NO_LUCK, luc_input};
use crate::luck::roll::explain_luck;
use crate::server::{self, constants};
use engine::input::{Group, Input};
use engine::report::Figure;
use engine::{Answer, Calculator, Context, Inputs, Link, Report, Say, fields, options, paced, say, text};
use lineage2::catalogue::Active;
use lineage2::character::build::Build;
use lineage2::character::sheet::Sheet;
use lineage2::character::shots::Spiritshots;
use lineage2::fights::combatant::Combatant;
use lineage2::fights::fight::{self, Assault, Fighter};
use lineage2::fights::rotation::{Effort, Kill};
use lineage2::luck::{Event, MAX_LEVEL};
use odds::{Chance, Pace};
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    Typed,
    Sheet,
}

/// With typed stats, whatever needs a build is kept for later.
static SOURCE: Input<Source> = Input::choice(
    "source",
    text!("Your stats come from"),
    options![("typed", Source::Typed, text!("What I type in")), ("sheet", Source::Sheet, text!("The character sheet"))],
);
static SWAPPED: Input<bool> = Input::flag("swapped", text!("Swap sides")).when(target::faces_player).passing();
static LUCK_LEVEL: Input<i32> = Input::whole("luck_level", text!("Level"), 1, MAX_LEVEL, "105");
static LUC: Input<Option<i32>> = luc_input(NO_LUCK);

fn has_build(inputs: &Inputs) -> bool {
    inputs.get(&SOURCE) == Source::Sheet
}

fn from_sheet(_: &Group, inputs: &Inputs) -> bool {
    has_build(inputs)
}

fn typed_in(_: &Group, inputs: &Inputs) -> bool {
    !has_build(inputs)
}

/// A rotation or an enemy needs a build, so a link with either need not say so.
fn implies_build(inputs: &mut Inputs, link: &Link) {
    if [ROTATION.name, ENEMY.name].iter().any(|name| !link.text(name).trim().is_empty()) {
        inputs.set(&SOURCE, Source::Sheet);
    }
}

/// Only a build can fight the player that has just been chosen.
fn takes_up_build(inputs: &mut Inputs, before: &Inputs) {
    let enemy = |inputs: &Inputs| inputs.thing::<Target>().enemy.as_ref().map(|enemy| enemy.query.clone());
    if enemy(inputs).is_some() && enemy(inputs) != enemy(before) {
        inputs.set(&SOURCE, Source::Sheet);
    }
}

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/fight",
    title: text!("Fight"),
    blurb: text!("The time to kill and the chance to win, against a monster or another player."),
    things: &[&build::THING, &target::THING, &server::THING],
    groups: &[
        Group::new(text!("Your stats"), fields![SOURCE]).implied(implies_build).follows(takes_up_build),
        Group::new(SWAPPED.field.label, fields![SWAPPED]),
        target::WHOM,
        target::SIDE_GROUP,
        target::EDITED_STATS,
        spell::GROUP,
        typed_stats::MAIN.when(typed_in),
        typed_stats::MORE.when(typed_in),
        Group::new(text!("Late-chronicle luck"), fields![LUCK_LEVEL, LUC]).folded().when(typed_in),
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
        placed::PIN_GROUP,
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

async fn run(mut inputs: Inputs, context: Rc<Context>) -> Answer {
    if inputs.get(&SWAPPED)
        && let Some(enemy) = inputs.get(&ENEMY).filter(|_| has_build(&inputs))
    {
        let mine = std::mem::replace(inputs.thing_mut(), enemy.build);
        inputs.set(&ENEMY, Some(Enemy { build: mine, is_saved: false, ..enemy }));
    }
    let pace = &context.pace;
    let mut report = Report::default();
    let matchup = Matchup::read(&inputs)?;
    let build = has_build(&inputs).then(|| casting(placed::read(&inputs), &inputs));
    let sheet = build.as_ref().map(|build| Sheet::new(build, &matchup.setting));
    let player = match &sheet {
        Some(sheet) if context.gauging => return Ok(gauges::of_build(sheet, &matchup, pace).await),
        Some(sheet) => of_sheet(sheet, &inputs, &matchup, pace, &mut report).await,
        None => typed(&inputs, &mut report).with(matchup.shots),
    };
    let attack = matchup.attack(&player);
    let skills = build.as_ref().map_or_else(|| Vec::from_iter(inputs.get(&SPELL)), |build| attack.skills_of(build));
    let melee = matchup.melee(&player, pace).await;
    let clash = clash(skills.clone(), &player, &matchup, &melee, pace).await;
    let by_swings = assault::key_figures(&melee, &matchup);

    let only_swings = skills.is_empty() && clash.theirs.skills.is_empty();
    let side_figures = if only_swings {
        report.headline = by_swings;
        report.tell(assault::summary(&melee));
        Vec::new()
    } else {
        report.headline = way::key_figures(&clash);
        by_swings
    };
    report.headline[0].note =
        Say::list("; ", vec![matchup.name.clone().only_if(matchup.enemy.is_some()), report.headline[0].note.clone()]);
    way::mana(&clash.own, player.mp, &mut report);
    if let Some(build) = build.as_ref().filter(|_| !context.brief || matchup.enemy.is_some()) {
        pvp::describe(&clash, &player, build, &matchup, &mut report);
    }
    if !only_swings {
        way::describe(&clash, attack, build.as_ref(), &mut report);
        report.chart(damage_chart(
            "damage",
            text!("Your first action’s damage"),
            &clash.own.rotation.actions[0].strike,
        ));
    }
    report.chart(time_chart(&clash.own.kill, &clash.theirs.kill));
    if !context.brief {
        report.chart(hit_curve::chart(attack));
        report.table(hit_curve::one_more_point(&player, sheet.as_ref(), &matchup));
    }
    if !player.fighter.death_save.is_never() {
        without_luck(&player.fighter, &matchup, &melee, &clash, pace, &mut report).await;
    }
    if let Some(build) = build.as_ref().filter(|_| !context.brief) {
        report.tell(way::suggestion(attack, build, CALCULATOR.route));
    }
    if let Some(spell) = inputs.get(&SPELL) {
        own_spell(spell, &player, &matchup, &melee, pace, &mut report).await;
    }
    assault::describe(&melee, side_figures, &mut report);
    assault::explain(&player, &matchup, &melee.own.strike, &mut report);
    target_spell(inputs.get(&TARGET_POWER), &player.fighter, &matchup, pace, &mut report).await;
    report.warn(super::skill_page::unconfirmed(&inputs));
    report.caveat(say!(
        "Sources disagree on the fight constants, so you can edit them. Not modelled: debuffs in the fight, monsters’ \
         skills, elements, grade penalties, running out of MP, potions, regeneration and vampirism."
    ));
    Ok(report)
}

/// A chosen spell is the way to fight, unless there is a rotation.
fn casting(build: Build, inputs: &Inputs) -> Build {
    Build { rotation: build.rotation.clone().or(inputs.get(&SPELL).map(|spell| vec![spell])), ..build }
}

async fn of_sheet(
    sheet: &Sheet<'_>,
    inputs: &Inputs,
    matchup: &Matchup,
    pace: &Pace,
    report: &mut Report,
) -> Combatant {
    notices(sheet, report);
    if let Some(pinned) = placed::pinned(inputs) {
        let build = casting(placed::read(&pinned), inputs);
        report.table(comparison::fight(sheet, &Sheet::new(&build, &matchup.setting), matchup, pace).await);
    }
    let player = matchup.player(sheet);
    report.warn(
        say!("You start the fight wounded, with {0} HP.", player.fighter.hp).only_if(sheet.build.hp_percent < 100.0),
    );
    player
}

fn typed(inputs: &Inputs, report: &mut Report) -> Combatant {
    let character =
        Luck { level: inputs.get(&LUCK_LEVEL), luc: inputs.get(&LUC), tables: server::tables::read(inputs) };
    let death_save = character.luc.map_or(Chance::NEVER, |_| explain_luck(&character, Event::DeathSave, report));
    Combatant::typed(Fighter { death_save, ..typed_stats::read(inputs) })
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
    let own = offence(matchup.attack(player), skills, &melee.own).await;
    matchup.decided(own, offence(matchup.defence(player), matchup.enemy_skills(player), &melee.theirs).await)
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
    let without = matchup.race(&clash.own.kill, &theirs).win;
    let by_swings = Say::result("win@no_luck", &matchup.race(&Kill::of(&melee.own), &theirs).win);
    report.headline[0].other = if clash.own.skills.is_empty() {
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
async fn own_spell(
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
    report.blocks.push(engine::report::Block::Figures(title, figures));
    skill_steps::spell_step(terms, attack, report);
}

async fn target_spell(power: i32, player: &Fighter, matchup: &Matchup, pace: &Pace, report: &mut Report) {
    if power > 0 {
        let cast = fight::cast(
            &matchup.target.fighter,
            player,
            power.into(),
            0.0,
            Spiritshots::None.factor(),
            &matchup.formulas,
        );
        let figures = spell_figures("monster_spell_", &Assault::new(cast, player, pace).await, report);
        report.figures(text!("The target’s spell (not part of the chance to win)"), figures);
    }
}
