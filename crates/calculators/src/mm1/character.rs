//! `mm1/character`: what a class and its attributes give.

use super::gear;
use super::hero::{self, ATTRIBUTES, THIEVERY};
use super::rulesets::{self, Both};
use crate::job::{Answer, Desk, Run};
use crate::report::{Chart, Figure, Table};
use crate::text::{formula, row};
use crate::{Calculator, Link, Report, Say, say, text};
use mm1::character::{Attribute, Character, Class};
use mm1::rules::{Rule, Rules};

pub static CALCULATOR: Calculator = Calculator {
    route: "mm1/character",
    title: text!("Character", "Персонаж"),
    blurb: text!(
        "Bonuses, thresholds, attacks, saves and hit points. Reads your ROSTER.DTA.",
        "Бонусы, пороги, атаки, спасброски и хиты. Читает ваш ROSTER.DTA."
    ),
    groups: &[rulesets::GROUP, hero::MAIN, hero::EQUIPMENT, hero::DEFENCES],
    example: hero::example!(""),
    needs_catalogue: false,
    run: Run::Quick(run),
};

fn run(inputs: &Link, desk: &Desk) -> Answer {
    let (hero, mut both, mut report) = (hero::read(inputs), Both::new(inputs, desk), Report::default());
    let (class, level, rules) = (hero.class, hero.level, both.rules);
    let rolled = hero.rolled_hp(rules);
    let thievery = inputs.optional(&THIEVERY).unwrap_or(class.thievery(level, gear::has_tools(inputs)).into());
    let mut figures = both.figures(
        &[Rule::NegativeTotals, Rule::WillSave, Rule::SpellPoints, Rule::WeakMind, Rule::Might],
        &|rules| {
            let mut figures = vec![
                Figure::new("attacks", &text!("Attacks a round", "Атак за раунд"), &class.attacks(level)),
                Figure::new("ac", &text!("Armor class", "Класс брони"), &hero.ac(rules)),
                Figure::new("will_save", &text!("Will save", "Спасбросок воли"), &hero.will_save(rules)),
                Figure::new("spell_points", &text!("Spell points", "Мана"), &hero.spell_points(rules)),
                Figure::new("spell_level", &text!("Spell level", "Уровень заклинаний"), &class.spell_level(level)),
                Figure::new("thievery", &text!("Thievery", "Взлом"), &thievery),
                Figure::new(
                    "hp_mean",
                    &text!("Mean HP at this level", "Хитов в среднем на этом уровне"),
                    &rolled.mean(),
                ),
            ];
            figures.extend(Attribute::WITH_BONUS.map(|attribute| bonus_figure(&hero, attribute, rules)));
            figures
        },
    );
    report.headline = figures.drain(..3).collect();
    let bonuses = figures.split_off(4);
    report.figures(text!("Attribute bonuses", "Бонусы характеристик"), bonuses);
    report.figures(text!("Magic, thievery and HP", "Магия, взлом и хиты"), figures);
    report.tell(class_notes(class));
    gear::notices(inputs, &mut report);
    let chart = Chart::of(
        "hp",
        text!("HP that such a character rolls", "Сколько хитов выпадает такому персонажу"),
        hero::HP.label,
        &rolled,
    );
    report.chart(Chart { marker: Some(hero.hp.into()), ..chart });
    report.table(thresholds(&hero, &both));
    both.explain(&mut report);

    let speed = hero.bonus(Attribute::Speed, rules);
    report.step(
        text!("Armor class", "Класс брони"),
        say!(
            "{0} from gear {1} for Speed → {2}",
            "{0} от снаряжения {1} за скорость → {2}",
            hero.armor,
            plus(speed),
            hero.ac(rules)
        ),
    );
    explain_will_save(&hero, rules, &mut report);
    report.step(
        text!("Spell points", "Мана"),
        say!(
            "{0} a level × {1} caster {1|level|levels} = {2}",
            "{0} за уровень × {1} {1|магический уровень|магических уровня|магических уровней} = {2}",
            hero.spell_points_per_level(rules),
            class.caster_levels(level),
            hero.spell_points(rules)
        )
        .only_if(class.school().is_some()),
    );
    report.step(
        hero::HP.label,
        say!(
            "{0} at level 1, then {1} × ({2}, at least 1)",
            "{0} на 1 уровне, затем {1} × ({2}, не меньше 1)",
            hero.first_level_hp(),
            level - 1,
            hero::dice(1, class.hp_die(), hero.bonus(Attribute::Endurance, rules))
        ),
    );
    Ok(report)
}

pub fn explain_will_save(hero: &Character, rules: Rules, report: &mut Report) {
    report.step(
        text!("Will save", "Спасбросок воли"),
        say!(
            "4 × level {0} + Luck {1} + {2} for the class → {3}",
            "4 × уровень {0} + удача {1} + {2} за класс → {3}",
            hero.level,
            hero.attribute(Attribute::Luck),
            hero.class_will(),
            hero.will_save(rules)
        ),
    );
}

/// `+ 2` or `− 2`, for the middle of a sum.
pub fn plus(value: i32) -> Say {
    formula!("{0} {1}", if value < 0 { "−" } else { "+" }, value.abs())
}

fn bonus_figure(hero: &Character, attribute: Attribute, rules: Rules) -> Figure {
    let (field, value, bonus) =
        (&ATTRIBUTES[attribute as usize], hero.attribute(attribute), hero.bonus(attribute, rules));
    let next = attribute.next_threshold(value, rules).map_or(say!("the highest", "это максимум"), |next| {
        say!("{0} from {1}", "{0} с {1}", Say::signed(bonus + 1), next)
    });
    Figure::new(&[field.name, "_bonus"].concat(), &formula!("{0} {1}", field.label, value), &Say::signed(bonus))
        .noted(next)
}

fn class_notes(class: Class) -> Say {
    match class {
        Class::Knight => say!(
            "A knight uses all gear, and gains an attack every 8 levels.",
            "Рыцарь носит любое снаряжение и получает новую атаку каждые 8 уровней."
        ),
        Class::Paladin => say!(
            "A paladin uses all gear, gains an attack every 8 levels and +20 to will saves, and learns cleric spells from level 7. Advances slowly.",
            "Паладин носит любое снаряжение, получает атаку каждые 8 уровней и +20 к воле, с 7 уровня учит магию клирика. Растёт медленно."
        ),
        Class::Archer => say!(
            "An archer shoots even in melee, adds half the level to each missile hit, gains an attack every 8 levels, and learns sorcerer spells from level 7. No shield, and armor up to chain. Advances slowly.",
            "Лучник стреляет даже вплотную, добавляет полуровня к каждому попаданию, получает атаку каждые 8 уровней, с 7 уровня учит магию чародея. Без щита, доспех не тяжелее кольчуги. Растёт медленно."
        ),
        Class::Cleric => say!(
            "A cleric adds half the level to attack rolls, and uses blunt weapons and armor up to chain.",
            "Клирик добавляет к атаке половину уровня; ему доступны дробящее оружие и доспех не тяжелее кольчуги."
        ),
        Class::Sorcerer => say!(
            "A sorcerer adds a quarter of the level to attack rolls, and uses a staff or dagger (in the DOS game a club too) with padded armor or robes. Advances slowly.",
            "Чародей добавляет к атаке четверть уровня; ему доступны посох и кинжал (в DOS-версии ещё и дубина), стёганка и мантии. Растёт медленно."
        ),
        Class::Robber => say!(
            "A robber starts with 50 thievery and adds half the level to attack rolls. No two-handed weapons, and armor up to ring mail.",
            "Вор начинает с 50 взлома и добавляет к атаке половину уровня. Без двуручного оружия, доспех не тяжелее кольчатого."
        ),
    }
}

fn thresholds(hero: &Character, both: &Both) -> Table {
    let header = [say!("Bonus", "Бонус")]
        .into_iter()
        .chain(Attribute::WITH_BONUS.map(|attribute| Say::Text(ATTRIBUTES[attribute as usize].label)));
    let mut table = Table::new(
        "thresholds",
        &text!("Thresholds, with yours marked", "Пороги бонусов; ваши выделены"),
        header.collect(),
    );
    table.note = both.legend();
    for (index, bonus) in (-3..=13).enumerate() {
        let band = |attribute: Attribute, rules: Rules| {
            let starts = rules.thresholds(attribute);
            let first = if index == 0 { Some(0) } else { starts.get(index - 1).copied() };
            match (first, starts.get(index).map(|next| next - 1)) {
                (Some(first), None) => formula!("{0}+", first),
                (Some(first), Some(last)) if first == last => formula!("{0}", first),
                (Some(first), Some(last)) if first < last => formula!("{0}–{1}", first, last),
                _ => formula!("{0}", "—"),
            }
        };
        let cells = Attribute::WITH_BONUS.map(|attribute| {
            both.cell(&|rules| band(attribute, rules)).marked_if(hero.bonus(attribute, both.rules) == bonus)
        });
        table.push(row![Say::signed(bonus)].into_iter().chain(cells).collect());
    }
    table
}
