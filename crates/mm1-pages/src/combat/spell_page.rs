//! `mm1/spell`: a hostile spell on one monster.

use super::best_spell::Ranking;
use super::matchup::Matchup;
use super::steps::resistance_roll;
use super::{funnel, gauges, notes, target};
use crate::names;
use crate::party::members::{self, and_party_when};
use crate::party::spell::{choices, condition_name, effect, find, usual};
use crate::party::{self, Hero, Party, character, party_spells, rule_set, specialists, stats};
use crate::rules::comparison::RuleSets;
use engine::input::{Choice, Group, Input, Spelling};
use engine::report::{Block, Chart, Figure, Style, Table};
use engine::{Answer, Calculator, Context, Inputs, Report, Say, Text, fields, formula, paced, row, say, text};
use mm1::checks::WillSave;
use mm1::combat::monster::Condition;
use mm1::combat::spell::{self, Casting, Kind, Spell, Targets};
use mm1::rules::Rules;
use odds::Chance;
use std::rc::Rc;

const BEST: &str = "best";
const BEST_LABEL: Text = text!("Best spell");

/// No spell stands for the best one.
static SPELL: Input<Option<&Spell>> = {
    let spelling = Spelling {
        read: |text, _| if text == BEST { Ok(None) } else { find(text).map(Some) },
        write: |spell| spell.map_or(BEST.to_owned(), |spell| spell.index.to_string()),
        describe: |spell, _| spell.map_or(Say::Text(BEST_LABEL), |spell| names::spell(spell.index)),
    };
    Input::spelled("spell", text!("Spell"), spelling, "50")
        .picked(|inputs| [vec![Choice::new(&BEST, &BEST_LABEL, Say::Nothing)], choices(inputs)].concat())
        .written("spell index, or `best`")
};

pub static CALCULATOR: Calculator = Calculator {
    route: "mm1/spell",
    title: text!("Spell"),
    blurb: text!("Will it get through, and which spell is best against this monster?"),
    things: &[&party::THING, &target::THING],
    groups: and_party_when![members::counts_if_given;
        rule_set::GROUP,
        Group::new(text!("Spell"), fields![SPELL, specialists::CASTERS]),
        target::PICK,
        target::STATS,
        character::CHOICE,
        character::MAIN,
        character::EQUIPMENT,
        character::DEFENCES,
        party_spells::GROUP,
    ],
    key_inputs: fields![SPELL, target::MONSTER, stats::CLASS, stats::LEVEL, specialists::CASTERS],
    // The usual example, a knight, has no spells. This is a typical sorcerer.
    example: "spell=best&class=sorcerer&level=7&hp=34&armor=4&die=8&gear=86,141&missile_die=0&missile_bonus=0&\
              might=14&accuracy=14&speed=14&endurance=14&intellect=14&personality=14&luck=14",
    run: paced!(run),
};

struct Question {
    matchup: Matchup,
    spell: Option<&'static Spell>,
    party: Option<Vec<Hero>>,
}

impl Question {
    fn read(inputs: &Inputs) -> Self {
        let party = members::is_given(inputs).then(|| inputs.thing::<Party>().members().to_vec());
        Self { matchup: Matchup::read(inputs), spell: inputs.get(&SPELL), party }
    }
}

/// What a condition keeps a monster from doing.
fn hindrance(condition: Condition) -> Text {
    match condition {
        Condition::Paralyzed | Condition::Webbed => text!("cannot act; +4 to hit it"),
        Condition::Held | Condition::Asleep => text!("the same, until damaged"),
        Condition::Mindless => text!("no abilities and cannot advance; in the DOS game it loses its turn"),
        Condition::Silenced => text!("no spells"),
        Condition::Blinded => text!("no spells and cannot advance; hits as usual"),
        Condition::Afraid => text!("cannot advance"),
    }
}

fn figures(spell: &Spell, casting: &Casting, recovery: Chance) -> Vec<Figure> {
    let mut figures = Vec::new();
    if let Some(damage) = &casting.damage {
        figures.push(Figure::new("damage_mean", &text!("Mean damage"), &damage.mean()));
        figures.push(Figure::new("kill", &text!("Chance to kill"), &casting.kill));
    }
    figures.push(match spell.kind {
        Kind::Damage(_) => Figure::new("full_damage", &text!("Gets through in full"), &casting.lands),
        Kind::Kill => Figure::new("lands", &text!("Chance to kill"), &casting.lands),
        Kind::Condition(_) | Kind::Random => Figure::new("lands", &text!("Takes effect"), &casting.lands),
    });
    if matches!(spell.kind, Kind::Condition(_)) {
        figures.push(Figure::new("lasts_mean", &text!("Rounds it lasts, on average"), &(1.0 / recovery.value())));
    }
    figures
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let Question { matchup, spell: asked, party } = Question::read(&inputs);
    if context.gauging {
        return Ok(gauges::against_monster(&matchup, &context.pace).await);
    }
    if let Some(spell) = asked {
        let report = answer(spell, &matchup, &context)?;
        if context.brief {
            return Ok(report);
        }
        context.publish(report);
    }
    let ranking = Ranking::of(&matchup, party.as_deref(), &context.pace).await;
    let spell = asked.or(ranking.best()).unwrap_or_else(|| usual(&matchup.hero.character()));
    let mut report = answer(spell, &matchup, &context)?;
    if asked.is_none() && ranking.best().is_some() {
        report.headline.insert(0, Figure::new("", &BEST_LABEL, &names::spell(spell.index)));
    }
    report.summary.splice(..0, Some(ranking.verdict()).filter(|verdict| !verdict.is_nothing()));
    report.blocks.splice(..0, ranking.table(spell).map(Block::Table));
    Ok(report)
}

fn answer(spell: &Spell, matchup: &Matchup, context: &Context) -> Answer {
    let mut sets = RuleSets::new(matchup.rules, context);
    let mut report = Report::default();
    let entry = matchup.target.entry();
    let rules = sets.rules;
    let level = matchup.hero.level;
    let monster = entry.monster(rules);
    let dice = spell.dice(level);
    let cast = |rules| spell.cast(level, dice.as_ref(), &entry.monster(rules), rules);
    let recovery = |rules: Rules| rules.monster_will_save(entry.monster(rules).level);
    report.headline = sets.figures(&|rules| figures(spell, &cast(rules), recovery(rules)));
    notices(spell, matchup, &mut report);
    if context.brief {
        return Ok(report);
    }
    report.tell(describe(spell, level));
    notes::monster(matchup, &mut report);

    let chosen = cast(rules);
    if chosen.checks.magic.is_some() {
        report.step(
            text!("Magic resistance"),
            resistance_roll(rules.monster_magic_roll(monster.magic_resistance, level)),
        );
    }
    let will = WillSave::of_monster(monster.level);
    report.step(
        text!("Will save"),
        formula!("{0} × {1} + {2} → {3}", will.per_level, will.level, will.base, recovery(rules)),
    );
    funnel::add(chosen.checks, spell.resisted_by(rules), chosen.damage.is_some(), &mut report);
    report.step(
        text!("Its own condition"),
        Say::Chance(spell.kill_roll(level, &monster)).only_if(spell.kind == Kind::Kill),
    );
    if let Some(damage) = &chosen.damage {
        report.chart(funnel::damage_chart(&sets, damage));
        report.step(
            text!("Chance to kill"),
            say!("{0}, after the checks, against {1} + d8 HP", effect(spell, level), monster.base_hp),
        );
    } else if matches!(spell.kind, Kind::Condition(_)) {
        let mut chart = Chart::over("lasts", &text!("Still affected, if it landed"), text!("Rounds ended"), 0, 10);
        chart.add(&text!("Chance"), Style::Bars, &|rounds| {
            Say::Chance(Chance::new((!recovery(rules)).value().powi(rounds as i32)))
        });
        report.chart(chart);
    }
    report.table(conditions(spell));
    sets.explain(&mut report);
    Ok(report)
}

fn describe(spell: &Spell, level: i32) -> Say {
    let targets = match spell.targets {
        Targets::Some(count) => say!("up to {0} {0|monster|monsters}", count),
        Targets::All => say!("every monster"),
        Targets::InMelee => say!("every monster in melee"),
        Targets::OutsideMelee => say!("every monster outside melee"),
    };
    let special = match spell.index {
        spell::TURN_UNDEAD => say!("Undead only, on d20 + level ≥ 10 + 2 × their level; once a fight."),
        spell::HOLY_WORD => say!("Undead only."),
        spell::FINGER_OF_DEATH => say!("Undead are immune."),
        spell::WEAKEN => say!("Also lowers every monster’s AC by 1."),
        spell::MOON_RAY => say!("Heals the party by the same roll."),
        spell::METEOR_SHOWER => say!("At most 120 damage."),
        _ if spell.kind == Kind::Random => {
            say!("19% fails; 30% deals 10, 20, 40 or 80; 51% gives one of the eight conditions.")
        }
        _ => spell.backlash(level).map_or(Say::Nothing, |damage| {
            say!("Aimed at a monster in melee, it also deals {0} to each character.", damage)
        }),
    };
    say!(
        "{0}: {1}; {2}; spell points: {3}, gems: {4}. {5}",
        names::spell(spell.index).marked_if(true),
        effect(spell, level),
        targets,
        spell.cost(level),
        spell.gems,
        special
    )
}

fn notices(spell: &Spell, matchup: &Matchup, report: &mut Report) {
    let caster = &matchup.hero.character();
    let cost = spell.cost(caster.level);
    let points = matchup.hero.spell_points.unwrap_or_else(|| caster.spell_points(matchup.rules));
    if !spell.is_known_to(caster) {
        report.warn(say!("This character does not know the spell at this class and level. It is assumed cast."));
    } else if points < cost {
        report.warn(say!(
            "The spell costs {0} and this character has {1} spell points. It is assumed cast.",
            cost,
            points
        ));
    }
    report.warn(say!("It works only outdoors.").only_if(spell.outdoors_only));
    report.warn(say!("It fails on a monster in melee.").only_if(matches!(spell.index, spell::WEB | spell::ACID_RAIN)));
}

fn conditions(spell: &Spell) -> Table {
    let mut table = Table::new(
        "conditions",
        &text!("Conditions, in the order of recovery"),
        row![text!("Condition"), text!("The monster")],
    );
    for (number, condition) in (1..).zip(Condition::ALL) {
        let name = formula!("{0}.\u{a0}{1}", number, condition_name(condition));
        table.push(row![name.marked_if(spell.kind == Kind::Condition(condition)), hindrance(condition)]);
    }
    table.folded = !matches!(spell.kind, Kind::Condition(_));
    table.note = say!("At the end of each round, a monster that passes a will save loses its worst condition.");
    table
}
