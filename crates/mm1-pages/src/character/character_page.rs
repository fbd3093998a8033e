//! `mm1/character`: what a class and its attributes give.

use super::{training, tried_item};
use crate::combat::steps::explain_will_save;
use crate::combat::{gauges, notes};
use crate::dice::{dice, plus};
use crate::party::gear::TRIED;
use crate::party::{self, Hero, Party, Who, character, rule_set, stats};
use crate::rules::comparison::RuleSets;
use engine::input::Group;
use engine::report::{Chart, Figure, Table};
use engine::{Answer, Calculator, Context, Inputs, Report, Say, fields, formula, paced, row, say, text};
use mm1::attribute::Attribute;
use mm1::character::items::Item;
use mm1::character::{Character, Class};
use mm1::rules::Rules;
use std::rc::Rc;

pub static CALCULATOR: Calculator = Calculator {
    route: "mm1/character",
    title: text!("Character"),
    blurb: text!("The next level, bonuses, saves and hit points. Reads your ROSTER.DTA."),
    things: &[&party::THING],
    groups: &[
        rule_set::GROUP,
        character::CHOICE,
        character::MAIN,
        character::EQUIPMENT,
        character::DEFENCES,
        Group::new(text!("What if"), fields![TRIED]),
    ],
    key_inputs: fields![stats::CLASS, stats::LEVEL, stats::XP, TRIED],
    example: "",
    run: paced!(run),
};

struct Question {
    hero: Hero,
    rules: Rules,
    tried: Option<&'static Item>,
}

impl Question {
    fn read(inputs: &Inputs) -> Self {
        let party = inputs.thing::<Party>();
        Self { hero: party.hero(Who::Chosen).clone(), rules: party.rules, tried: inputs.get(&TRIED) }
    }
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let question = Question::read(&inputs);
    if context.gauging {
        return Ok(gauges::against_peers(&question.hero.character(), question.rules, &context.pace).await);
    }
    let mut report = answer(&question, &context)?;
    if let Some(item) = question.tried.filter(|_| !context.brief) {
        tried_item::compare(&question.hero, item, question.rules, &context.pace, &mut report).await;
    }
    Ok(report)
}

fn answer(question: &Question, context: &Context) -> Answer {
    let hero = question.hero.character();
    let mut sets = RuleSets::new(question.rules, context);
    let mut report = Report::default();
    let Character { class, level, .. } = hero;
    let rules = sets.rules;
    let rolled = hero.rolled_hp(rules);
    let thievery = question.hero.thievery.unwrap_or(class.thievery(level, question.hero.has_tools()));
    training::describe(&question.hero, rules, &mut report);
    let fighting = sets.figures(&|rules| {
        vec![
            Figure::new("attacks", &text!("Attacks a round"), &class.attacks(level)),
            Figure::new("ac", &text!("Armor class"), &hero.ac(rules)),
            Figure::new("will_save", &text!("Will save"), &hero.will_save(rules)),
        ]
    });
    if report.headline.is_empty() {
        report.headline = fighting;
    } else {
        report.figures(text!("In a fight"), fighting);
    }
    let bonuses =
        sets.figures(&|rules| Attribute::WITH_BONUS.map(|attribute| bonus_figure(&hero, attribute, rules)).into());
    report.figures(text!("Attribute bonuses"), bonuses);
    let hp_mean = rolled.mean();
    let others = sets.figures(&|rules| {
        vec![
            Figure::new("spell_points", &text!("Spell points"), &hero.spell_points(rules)),
            Figure::new("spell_level", &text!("Spell level"), &class.spell_level(level)),
            Figure::new("thievery", &text!("Thievery"), &thievery),
            Figure::new("hp_mean", &text!("Mean HP at this level"), &hp_mean),
        ]
    });
    report.figures(text!("Magic, thievery and HP"), others);
    report.tell(class_notes(class));
    notes::gear(&question.hero, rules, &mut report);
    let chart = Chart::of("hp", text!("HP that such a character rolls"), stats::HP.label, &rolled);
    report.chart(Chart { marker: Some(hero.hp.into()), ..chart });
    report.table(thresholds(&hero, rules));
    sets.explain(&mut report);

    let speed = hero.bonus(Attribute::Speed, rules);
    report
        .step(text!("Armor class"), say!("{0} from gear {1} for Speed → {2}", hero.armor, plus(speed), hero.ac(rules)));
    explain_will_save(&hero, rules, &mut report);
    report.step(
        text!("Spell points"),
        say!(
            "{0} a level × {1} caster {1|level|levels} = {2}",
            hero.spell_points_per_level(rules),
            class.caster_levels(level),
            hero.spell_points(rules)
        )
        .only_if(class.school().is_some()),
    );
    report.step(
        stats::HP.label,
        say!(
            "{0} at level 1, then {1} × ({2}, at least 1)",
            hero.first_level_hp(),
            level - 1,
            dice(1, class.hp_die(), hero.bonus(Attribute::Endurance, rules))
        ),
    );
    Ok(report)
}

fn bonus_figure(hero: &Character, attribute: Attribute, rules: Rules) -> Figure {
    let field = stats::attribute(attribute);
    let value = hero.attribute(attribute);
    let bonus = hero.bonus(attribute, rules);
    let next = rules
        .next_threshold(attribute, value)
        .map_or(say!("the highest"), |next| say!("next: {0} from {1}", Say::signed(bonus + 1), next));
    Figure::new(&[field.name, "_bonus"].concat(), &formula!("{0} {1}", field.label, value), &Say::signed(bonus))
        .noted(next)
}

fn class_notes(class: Class) -> Say {
    match class {
        Class::Knight => say!("A knight uses all gear, and gains an attack every 8 levels."),
        Class::Paladin => say!(
            "A paladin uses all gear, gains an attack every 8 levels and +20 to will saves, and learns cleric spells \
             from level 7. Advances slowly."
        ),
        Class::Archer => say!(
            "An archer shoots even in melee, adds half the level to each missile hit, gains an attack every 8 levels, \
             and learns sorcerer spells from level 7. No shield, and armor up to chain. Advances slowly."
        ),
        Class::Cleric => {
            say!("A cleric adds half the level to attack rolls, and uses blunt weapons and armor up to chain.")
        }
        Class::Sorcerer => say!(
            "A sorcerer adds a quarter of the level to attack rolls, and uses a staff or dagger (in the DOS game a \
             club too) with padded armor or robes. Advances slowly."
        ),
        Class::Robber => say!(
            "A robber starts with 50 thievery and adds half the level to attack rolls. No two-handed weapons, and \
             armor up to ring mail."
        ),
    }
}

fn thresholds(hero: &Character, rules: Rules) -> Table {
    let header = [say!("Bonus")]
        .into_iter()
        .chain(Attribute::WITH_BONUS.map(|attribute| Say::Text(stats::attribute(attribute).label)));
    let mut table = Table::new("thresholds", &text!("Thresholds, with yours marked"), header.collect());
    for (index, bonus) in (Attribute::LOWEST_BONUS..=13).enumerate() {
        let band = |attribute: Attribute| {
            let starts = rules.thresholds(attribute);
            let first = if index == 0 { Some(0) } else { starts.get(index - 1).copied() };
            match (first, starts.get(index).map(|next| next - 1)) {
                (Some(first), None) => formula!("{0}+", first),
                (Some(first), Some(last)) if first == last => formula!("{0}", first),
                (Some(first), Some(last)) if first < last => formula!("{0}–{1}", first, last),
                _ => formula!("{0}", "—"),
            }
        };
        let cells =
            Attribute::WITH_BONUS.map(|attribute| band(attribute).marked_if(hero.bonus(attribute, rules) == bonus));
        table.push(row![Say::signed(bonus)].into_iter().chain(cells).collect());
    }
    table
}
