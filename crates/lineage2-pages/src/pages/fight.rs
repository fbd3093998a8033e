//! `l2/fight`: a character against a monster.

use crate::inputs::build::{self, SIDE};
use crate::inputs::fighters::{self, MONSTER, SHOTS};
use crate::inputs::luck::{Character, NO_LUCK, luc_input};
use crate::inputs::spell::{self, SPELL, SPIRITSHOTS, TARGET_POWER};
use crate::inputs::{constants, pin, server};
use crate::working::assault::{self, spell_figures};
use crate::working::build::notices;
use crate::working::comparison;
use crate::working::luck::explain_luck;
use crate::working::matchup::{Matchup, Melee};
use engine::input::{Group, Input, Problem};
use engine::report::{Block, Figure};
use engine::{Answer, Calculator, Context, Inputs, Link, Report, Say, fields, formula, on_demand, options, say, text};
use lineage2::fight::{self, Assault, Fighter, Spiritshots};
use lineage2::luck::{Event, MAX_LEVEL};
use lineage2::sheet::Sheet;
use odds::{Chance, Pace};
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    Typed,
    Sheet,
}

static SOURCE: Input<Source> = Input::choice(
    "source",
    text!("Your stats come from"),
    options![("typed", Source::Typed, text!("What I type in")), ("sheet", Source::Sheet, text!("The character sheet")),],
);
static LUCK_LEVEL: Input<i32> = Input::whole("luck_level", text!("Level"), 1, MAX_LEVEL, "105");
static LUC: Input<Option<i32>> = luc_input(NO_LUCK);

fn from_sheet(_: &Group, link: &Link) -> bool {
    SOURCE.peek(link) == Some(Source::Sheet)
}

fn typed_in(group: &Group, link: &Link) -> bool {
    !from_sheet(group, link)
}

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/fight",
    title: text!("Fight"),
    blurb: text!("Hits, damage, time to kill and the chance to win against a monster."),
    groups: &[
        Group::new(text!("Fight"), fields![MONSTER, SOURCE, SIDE, SHOTS]),
        fighters::TARGET_STATS,
        spell::GROUP,
        fighters::TYPED.when(typed_in),
        fighters::TYPED_MORE.when(typed_in),
        Group::new(text!("Late-chronicle luck"), fields![LUCK_LEVEL, LUC]).folded().when(typed_in),
        build::CHARACTER.when(from_sheet),
        build::BUFFS.folded().when(from_sheet),
        build::GEAR.when(from_sheet),
        build::DYES.when(from_sheet),
        pin::GROUP.when(from_sheet),
        build::SITUATION.when(from_sheet),
        build::OWN_VALUES.when(from_sheet),
        build::OWN_EFFECTS.when(from_sheet),
        constants::GROUP,
        server::GROUP,
    ],
    key_inputs: fields![MONSTER, build::CLASS, build::LEVEL],
    example: concat!(build::example!(), "&source=sheet&monster=20651&shots=1"),
    needs_catalogue: true,
    run: on_demand!(interlude, Paced(run)),
};

/// A link that brings a sheet's build here, and names nothing else of the fight.
pub fn link_with(sheet: &Inputs) -> Link {
    let mut named = sheet.link().with(SOURCE.name, SOURCE.key_of(Source::Sheet));
    named.remove(MONSTER.name);
    named.remove(SIDE.name);
    CALCULATOR.link_naming(&named)
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let pace = &context.pace;
    let mut report = Report::default();
    constants::check(&inputs)?;
    let matchup = Matchup::read(&inputs);
    let player = matchup.armed(player(&inputs, &matchup, pace, &mut report).await?);
    let melee = matchup.melee(player, pace).await;
    report.headline = assault::key_figures(&melee);
    if !player.death_save.is_never() {
        without_luck(player, &melee, pace, &mut report).await;
    }
    assault::describe(&melee, &mut report);
    assault::explain(&player, &matchup, &melee.own.strike, &mut report);
    own_spell(&inputs, &player, &matchup, &melee, pace, &mut report).await;
    target_spell(inputs.get(&TARGET_POWER), &player, &matchup, pace, &mut report).await;

    if inputs.get(&MONSTER).is_some_and(|monster| !monster.confirmed) {
        report.warn(say!(
            "This monster’s stats are unconfirmed: no second source agrees with them. Edit them if your server \
             differs."
        ));
    }
    report.warn(say!(
        "Sources disagree on the fight constants, so you can edit them. Not modelled: physical skills, debuffs, \
         elements, grade penalties, spell reuse and MP, regeneration and vampirism."
    ));
    Ok(report)
}

/// The player's stats, from wherever they come, with what there is to say about them.
async fn player(inputs: &Inputs, matchup: &Matchup, pace: &Pace, report: &mut Report) -> Result<Fighter, Problem> {
    match inputs.get(&SOURCE) {
        Source::Sheet => {
            let build = build::read(inputs)?;
            let sheet = Sheet::new(&build);
            notices(&sheet, report);
            if let Some(pinned) = pin::read(inputs) {
                report.table(comparison::fight(&sheet, &Sheet::new(&pinned), matchup, pace).await);
            }
            let fighter = Fighter::from_sheet(&sheet);
            report
                .warn(say!("You start the fight wounded, with {0} HP.", fighter.hp).only_if(build.hp_percent < 100.0));
            Ok(fighter)
        }
        Source::Typed => {
            let character =
                Character { level: inputs.get(&LUCK_LEVEL), luc: inputs.get(&LUC), tables: server::read(inputs) };
            let death_save =
                character.luc.map_or(Chance::NEVER, |_| explain_luck(&character, Event::DeathSave, report));
            Ok(Fighter { death_save, ..fighters::typed(inputs) })
        }
    }
}

async fn without_luck(player: Fighter, melee: &Melee, pace: &Pace, report: &mut Report) {
    let luckless = Fighter { death_save: Chance::NEVER, ..player };
    let theirs = Assault::new(melee.theirs.strike.clone(), &luckless, pace).await;
    let without = melee.own.beats(&theirs);
    report.headline[0].other = say!("Without luck: {0}", Say::result("win@no_luck", &without));
    let points = ((melee.own.beats(&melee.theirs).value() - without.value()) * 1e4).round() / 100.0;
    let longer = (melee.theirs.tries.mean - theirs.tries.mean) * theirs.strike.seconds;
    report.tell(say!(
        "Your death save of {0} is worth {1} percentage points here, and {2} s of life on average.",
        player.death_save,
        points,
        longer
    ));
}

async fn own_spell(
    inputs: &Inputs,
    player: &Fighter,
    matchup: &Matchup,
    melee: &Melee,
    pace: &Pace,
    report: &mut Report,
) {
    let Some(spell) = inputs.get(&SPELL) else { return };
    let Matchup { target, constants, .. } = matchup;
    let shot = inputs.get(&SPIRITSHOTS).factor();
    let cast = fight::cast(player, target, spell.power.into(), spell.cast_ms.into(), shot, constants);
    let casts = Assault::new(cast, target, pace).await;
    let mut figures = spell_figures("spell_", &casts, report);
    figures.extend([
        Figure::new(
            "spell_seconds_mean",
            &text!("Seconds to kill, on average"),
            &(casts.tries.mean * casts.strike.seconds),
        ),
        Figure::new("spell_win", &text!("Chance to win by casting"), &casts.beats(&melee.theirs)),
    ]);
    report.blocks.insert(0, Block::Figures(inputs.described(&SPELL), figures));
    let damage = casts.strike.typical_hit();
    report.step(
        text!("Spell"),
        formula!(
            "{0} × {1} × √({2} × {3}) / {4} → {5}",
            constants.spell,
            spell.power,
            player.matk,
            shot,
            target.mdef,
            damage
        ),
    );
}

async fn target_spell(power: i32, player: &Fighter, matchup: &Matchup, pace: &Pace, report: &mut Report) {
    if power > 0 {
        let cast =
            fight::cast(&matchup.target, player, power.into(), 0.0, Spiritshots::None.factor(), &matchup.constants);
        let figures = spell_figures("monster_spell_", &Assault::new(cast, player, pace).await, report);
        report.figures(text!("The target’s spell (not part of the chance to win)"), figures);
    }
}
