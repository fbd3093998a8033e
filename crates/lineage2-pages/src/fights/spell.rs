//! The spells of a fight, apart from its rotation.

use super::assault::spell_figures;
use super::clash::Clash;
use super::matchup::{Matchup, Melee};
use crate::catalogue;
use crate::character::build::{CLASS, LEVEL, actives};
use crate::duration;
use engine::input::{Choice, Group, Input, Optional, Spelling};
use engine::report::{Block, Figure};
use engine::{Inputs, Report, Say, fields, say, text};
use lineage2::catalogue::Active;
use lineage2::character::shots::Spiritshots;
use lineage2::fights::fight::{self, Assault, Fighter};
use lineage2::fights::rotation::Kill;
use lineage2::fights::skill::Exchange;
use odds::Pace;

pub static SPELL: Optional<Active> =
    Input::spelled("spell", text!("Your spell"), Spelling { read, ..actives::ONE }, "")
        .picked(choices)
        .written("`id-level`")
        .optional();
pub static TARGET_POWER: Input<i32> =
    Input::whole("target_spell_power", text!("Target’s spell power"), 0, 100_000, "0");

pub const GROUP: Group = Group::new(text!("Spells"), fields![SPELL, TARGET_POWER]).folded();

fn read(id: &str, inputs: &Inputs) -> Result<Active, Say> {
    let active = actives::find(id, inputs.catalogue())?;
    if active.spell.is_some() { Ok(active) } else { Err(catalogue::unknown(id)) }
}

fn choices(inputs: &Inputs) -> Vec<Choice> {
    let spells =
        actives::choices(inputs.catalogue(), inputs.get(&CLASS), inputs.get(&LEVEL), &|active| active.spell.is_some());
    [vec![Choice::new(&"", &text!("None"), Say::Nothing)], spells].concat()
}

/// As if it had no reuse, against a target that only swings.
pub async fn cast_back_to_back(
    spell: Active,
    attack: Exchange<'_>,
    melee: &Melee,
    clash: &Clash,
    pace: &Pace,
    report: &mut Report,
) {
    let Some(cast) = attack.action(spell).filter(|cast| !cast.strike.hit.is_never()) else { return };
    let casts = attack.assault(&cast, pace).await;
    let death = Kill::of(&melee.theirs).delayed(clash.approach.foe_begins);
    let mut figures = spell_figures("spell_", &casts, report);
    let seconds = casts.tries.mean * casts.strike.seconds;
    figures.push(duration::figure("spell_seconds_mean", text!("Seconds to kill, on average"), seconds));
    if !clash.is_raid {
        let win = Kill::of(&casts).against(&death, attack.is_pvp()).win;
        figures.push(Figure::new("spell_win", &text!("Chance to win if it only swings"), &win));
    }
    let title = say!("{0}, if it had no reuse to wait for", actives::name(&spell));
    report.blocks.push(Block::Figures(title, figures));
}

pub async fn of_target(power: i32, player: &Fighter, matchup: &Matchup, pace: &Pace, report: &mut Report) {
    let (caster, no_shots) = (&matchup.target.fighter, Spiritshots::None.factor());
    let cast = fight::cast(caster, player, power.into(), 0.0, no_shots, &matchup.formulas);
    let figures = spell_figures("monster_spell_", &Assault::new(cast, player, pace).await, report);
    report.figures(text!("The target’s spell (not part of the chance to win)"), figures);
}
