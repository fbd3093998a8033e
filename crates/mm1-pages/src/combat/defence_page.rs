//! `mm1/defence`: a monster's ability on the character.

use super::matchup::Matchup;
use super::steps::{explain_will_save, resistance_roll};
use super::{funnel, gauges, notes, target};
use crate::dice::dice;
use crate::names;
use crate::party::{self, character, party_spells, rule_set, stats};
use crate::rules::comparison::RuleSets;
use engine::report::{Figure, Table};
use engine::{Answer, Calculator, Context, Inputs, Report, Say, fields, formula, paced, row, say, text};
use mm1::attribute::Attribute;
use mm1::character::Character;
use mm1::checks::{Checks, Resistance};
use mm1::combat::ability::{ABILITIES, Ability, Effect};
use mm1::combat::monster::Entry;
use mm1::party::spells::PartySpells;
use mm1::rules::Rules;
use odds::{Distribution, Pace};
use std::cell::RefCell;
use std::rc::Rc;

pub static CALCULATOR: Calculator = Calculator {
    route: "mm1/defence",
    title: text!("Defence"),
    blurb: text!("What a monster’s ability does to you, and what more resistance would buy."),
    things: &[&party::THING, &target::THING],
    groups: &[
        rule_set::GROUP,
        target::PICK,
        target::STATS,
        character::CHOICE,
        character::MAIN,
        character::DEFENCES,
        character::EQUIPMENT,
        party_spells::GROUP,
    ],
    key_inputs: fields![target::MONSTER, stats::CLASS, stats::LEVEL],
    example: "",
    run: paced!(run),
};

struct Threat {
    entry: Entry,
    spells: PartySpells,
    /// Most rules change nothing about an ability, so its damage is worked out once for each set of terms.
    worked_out: RefCell<Vec<(Terms, Option<Distribution>)>>,
}

/// What an ability's damage depends on, besides what is the same for the whole page.
#[derive(PartialEq)]
struct Terms {
    ability: i32,
    checks: Checks,
    monster_level: i32,
    most_damage: usize,
}

/// The resistances that are checked against an ability.
fn resistances(ability: &Ability, hero: &Character, rules: Rules) -> impl Iterator<Item = Resistance> {
    ability.checks(hero, rules).magic.map(|_| Resistance::Magic).into_iter().chain(ability.resisted_by)
}

impl Threat {
    /// About what one ability costs to work out; its dice grow with the monster's level and HP.
    fn work(&self, rules: Rules) -> usize {
        let monster = self.entry.monster(rules);
        500 * (monster.level + monster.base_hp) as usize
    }

    fn damage(&self, ability: &Ability, hero: &Character, rules: Rules) -> Option<Distribution> {
        let monster = self.entry.monster(rules);
        let terms = Terms {
            ability: ability.id,
            checks: ability.checks(hero, rules),
            monster_level: monster.level,
            most_damage: rules.action_damage(usize::MAX),
        };
        let mut worked_out = self.worked_out.borrow_mut();
        if let Some((_, damage)) = worked_out.iter().find(|(known, _)| *known == terms) {
            return damage.clone();
        }
        let damage = ability.damage(monster.level, &monster.fresh_hp(), hero, self.spells, rules);
        worked_out.push((terms, damage.clone()));
        damage
    }

    /// The mean damage, or the chance that the effect lands.
    fn harm(&self, ability: &Ability, hero: &Character, rules: Rules) -> Say {
        self.damage(ability, hero, rules)
            .map_or(Say::Chance(ability.checks(hero, rules).lands()), |damage| Say::Rounded(damage.mean()))
    }

    fn figures(&self, ability: &Ability, hero: &Character, rules: Rules) -> Vec<Figure> {
        let title = names::ability(ability.id);
        let lands = ability.checks(hero, rules).lands();
        let Some(damage) = self.damage(ability, hero, rules) else {
            return vec![Figure::new("lands", &say!("{0}: takes effect", title), &lands)];
        };
        vec![
            Figure::new("damage_mean", &say!("{0}: mean damage", title), &damage.mean()),
            Figure::new("fall", &text!("It brings you down"), &damage.at_least(hero.hp as usize)),
            Figure::new("full_damage", &text!("Gets through in full"), &lands),
        ]
    }
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let matchup = Matchup::read(&inputs);
    if context.gauging {
        return Ok(gauges::against_monster(&matchup, &context.pace).await);
    }
    let mut sets = RuleSets::new(matchup.rules, &context);
    let mut report = Report::default();
    let hero = matchup.hero.character();
    let threat = Threat { entry: matchup.target.entry(), spells: matchup.spells, worked_out: RefCell::default() };
    let monster = threat.entry.monster(sets.rules);
    notes::monster(&matchup, &mut report);
    explain_will_save(&hero, sets.rules, &mut report);
    match monster.ability {
        Some(ability) => {
            describe(ability, &threat, &hero, &mut sets, &mut report);
            what_helps(ability, &threat, &hero, &sets, &context.pace, &mut report).await;
        }
        None => report.warn(say!("This monster has no ability. The table shows what each would do at its level.")),
    }
    if let Some(touch) = monster.touch {
        let label = say!("Touch: {0}, once it has hurt you", names::touch(touch.id));
        report.headline.extend(sets.figures(&|rules| vec![Figure::new("touch", &label, &touch.lands(&hero, rules))]));
    }
    let header = row![text!("Ability"), text!("Mean damage"), text!("Takes effect")];
    let mut table = Table::new("abilities", &text!("Every ability, from a monster of this level and HP"), header);
    table.folded = monster.ability.is_some();
    let listed: &[Ability] = if context.brief { &[] } else { &ABILITIES };
    for ability in listed {
        let harm = threat.harm(ability, &hero, sets.rules);
        let damaging = matches!(ability.effect, Effect::Damage(_));
        table.push(row![
            names::ability(ability.id).marked_if(monster.ability == Some(ability)),
            harm.clone().only_if(damaging),
            harm.only_if(!damaging)
        ]);
        context.pace.spend(threat.work(sets.rules)).await;
    }
    report.table(table);
    sets.explain(&mut report);
    Ok(report)
}

fn describe(ability: &Ability, threat: &Threat, hero: &Character, sets: &mut RuleSets, report: &mut Report) {
    let rules = sets.rules;
    let monster = threat.entry.monster(rules);
    report.headline = sets.figures(&|rules| threat.figures(ability, hero, rules));
    report.warn(
        say!("This monster never uses its ability: it has no uses, or no chance to.")
            .only_if(monster.usable_ability().is_none()),
    );
    let whom = if ability.strikes_party(monster.level) {
        say!("It strikes the whole party.")
    } else {
        say!("It strikes one character at random.")
    };
    report.tell(say!("{0} The figures are for when it is used on you.", whom));
    for resistance in resistances(ability, hero, rules) {
        report.step(
            funnel::resistance_name(resistance),
            resistance_roll(rules.resistance_roll(hero.resistance(resistance))),
        );
    }
    funnel::add(ability.checks(hero, rules), ability.resisted_by, matches!(ability.effect, Effect::Damage(_)), report);
    if let (Effect::Damage(damage), Some(dealt)) = (ability.effect, threat.damage(ability, hero, rules)) {
        report.chart(funnel::damage_chart(sets, &dealt));
        let throw = damage.at(monster.level, monster.base_hp + 1);
        let follows_hp = say!(", at its least HP; it follows the monster’s HP").only_if(damage.uses_hp());
        report.step(text!("Damage"), formula!("{0}{1}", dice(throw.count, throw.sides, throw.plus), follows_hp));
    }
}

async fn what_helps(
    ability: &Ability,
    threat: &Threat,
    hero: &Character,
    sets: &RuleSets,
    pace: &Pace,
    report: &mut Report,
) {
    const RAISES: [i32; 4] = [0, 10, 30, 60];
    let checks = ability.checks(hero, sets.rules);
    let header =
        [say!("If you raise"), say!("Now")].into_iter().chain(RAISES[1..].iter().map(|&raise| say!("By {0}", raise)));
    let title = if matches!(ability.effect, Effect::Damage(_)) {
        text!("Mean damage with more resistance or Luck")
    } else {
        text!("Its chance with more resistance or Luck")
    };
    let mut table = Table::new("what_helps", &title, header.collect());
    for resistance in resistances(ability, hero, sets.rules).map(Some).chain(checks.will.map(|_| None)) {
        pace.spend(threat.work(sets.rules)).await;
        let field = resistance.and_then(stats::resistance).unwrap_or(&stats::LUCK);
        let cells = RAISES.map(|raise| {
            let mut raised = hero.clone();
            match resistance.and_then(|resistance| raised.resistance_mut(resistance)) {
                Some(value) => *value += raise,
                None => *raised.attribute_mut(Attribute::Luck) += raise,
            }
            threat.harm(ability, &raised, sets.rules)
        });
        table.push([Say::Text(field.label)].into_iter().chain(cells).collect());
    }
    if table.rows.is_empty() {
        report.tell(say!("No resistance or Luck helps against it."));
    } else {
        report.table(table);
    }
}
