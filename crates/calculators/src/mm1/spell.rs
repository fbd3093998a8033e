//! `mm1/spell`: a hostile spell on one monster.

use super::rulesets::{self, Both, beside};
use super::{foe, funnel, hero, name};
use crate::input::number::quoted;
use crate::input::{Choice, Field, Group, Kind as FieldKind, Picker, fields};
use crate::job::{Answer, Desk, Run};
use crate::report::{Chart, Figure, Style, Table};
use crate::text::{formula, row};
use crate::{Calculator, Link, Report, Say, Text, say, text};
use mm1::character::{Character, School};
use mm1::monster::{Condition, Entry};
use mm1::rules::{Rule, Rules};
use mm1::spell::{self, Casting, Kind, SPELLS, Spell, Targets};
use odds::Chance;

pub const PICKER: Picker = Picker {
    choices: |link| {
        let caster = hero::read(link);
        let choice = |spell: &Spell| {
            let school = if spell.school == School::Cleric {
                text!("cleric", "клирик")
            } else {
                text!("sorcerer", "чародей")
            };
            Choice::new(
                &spell.index,
                &name("spell", spell.index),
                formula!("{0} {1} · {2}", school, spell.level, effect(spell, caster.level)),
            )
        };
        let known = |spell: &&Spell| spell.is_known_to(&caster);
        SPELLS.iter().filter(known).chain(SPELLS.iter().filter(|spell| !known(spell))).map(choice).collect()
    },
    describe: |index| {
        let unknown = || {
            say!(
                "“{0}” is not the index of a damage, condition or kill spell. Choose from the list.",
                "«{0}» — не номер заклинания урона, состояния или убийства. Выберите из списка.",
                quoted(index)
            )
        };
        index.parse().ok().and_then(Spell::find).map(|spell| name("spell", spell.index)).ok_or_else(unknown)
    },
};
static SPELL: Field = Field::new("spell", text!("Spell", "Заклинание"), FieldKind::Pick(PICKER), "50");

pub static CALCULATOR: Calculator = Calculator {
    route: "mm1/spell",
    title: text!("Spell", "Заклинание"),
    blurb: text!(
        "Will it get through, and which spell is best against this monster?",
        "Пройдёт ли оно и какое заклинание лучше против этого монстра?"
    ),
    groups: &[
        rulesets::GROUP,
        Group::new(text!("Spell", "Заклинание"), fields![SPELL]),
        foe::PICK,
        foe::EDIT,
        hero::MAIN,
        hero::EQUIPMENT,
        hero::DEFENCES,
    ],
    example: "class=sorcerer&level=7&intellect=17&hp=28&armor=1&die=4&spell=63&monster=40",
    needs_catalogue: false,
    run: Run::Quick(run),
};

/// Each condition's name and what it prevents, worst first.
const CONDITIONS: [(Text, Text); 8] = [
    (text!("Paralysed", "Паралич"), text!("cannot act; +4 to hit it", "не действует; +4 к атаке по нему")),
    (text!("Webbed", "Опутан"), text!("cannot act; +4 to hit it", "не действует; +4 к атаке по нему")),
    (text!("Held", "Удержание"), text!("the same, until damaged", "то же, до первого урона")),
    (text!("Asleep", "Сон"), text!("the same, until damaged", "то же, до первого урона")),
    (
        text!("Mindless", "Слабоумие"),
        text!(
            "no abilities and cannot advance; in the DOS game it loses its turn",
            "без способностей и не идёт вперёд; в DOS-версии теряет ход"
        ),
    ),
    (text!("Silenced", "Немота"), text!("no spells", "не колдует")),
    (
        text!("Blinded", "Слепота"),
        text!("no spells and cannot advance; hits as usual", "не колдует и не идёт вперёд; бьёт как обычно"),
    ),
    (text!("Afraid", "Страх"), text!("cannot advance", "не идёт вперёд")),
];

fn effect(spell: &Spell, level: i32) -> Say {
    match spell.kind {
        Kind::Damage(damage) => {
            let throw = damage.at(level, 0);
            hero::dice(throw.count, throw.sides, throw.plus)
        }
        Kind::Condition(condition) => Say::Text(CONDITIONS[condition as usize].0),
        Kind::Kill => say!("Kills", "Убивает"),
        Kind::Random => say!("Random", "Случайный эффект"),
    }
}

fn figures(spell: &Spell, casting: &Casting, recovery: Chance) -> Vec<Figure> {
    let mut figures = Vec::new();
    if let Some(damage) = &casting.damage {
        figures.push(Figure::new("damage_mean", &text!("Mean damage", "Средний урон"), &damage.mean()));
        figures.push(Figure::new("kill", &text!("Chance to kill", "Шанс убить"), &casting.kill));
    }
    figures.push(match spell.kind {
        Kind::Damage(_) => {
            Figure::new("full_damage", &text!("Gets through in full", "Пройдёт в полную силу"), &casting.lands)
        }
        Kind::Kill => Figure::new("lands", &text!("Chance to kill", "Шанс убить"), &casting.lands),
        Kind::Condition(_) | Kind::Random => {
            Figure::new("lands", &text!("Takes effect", "Подействует"), &casting.lands)
        }
    });
    if matches!(spell.kind, Kind::Condition(_)) {
        figures.push(Figure::new(
            "lasts_mean",
            &text!("Rounds it lasts, on average", "Раундов длится в среднем"),
            &(1.0 / recovery.value()),
        ));
    }
    figures
}

fn run(inputs: &Link, desk: &Desk) -> Answer {
    use Rule::*;
    let (mut both, mut report) = (Both::new(inputs, desk), Report::default());
    let (caster, entry, rules) = (hero::read(inputs), foe::read(inputs), both.rules);
    let (level, spell, monster) =
        (caster.level, Spell::find(inputs.whole(&SPELL)).unwrap_or(&SPELLS[0]), entry.monster(rules));
    let dice = spell.dice(level);
    let cast = |rules| spell.cast(level, dice.as_ref(), &entry.monster(rules), rules);
    let recovery = |rules: Rules| rules.monster_will_save(entry.monster(rules).level);
    let suspects = [MagicResistanceScope, MonsterMagicResistance, MonsterWillSave, Hypnotize, SpecialLevel, DamageCap];
    report.headline = both.figures(&suspects, &|rules| figures(spell, &cast(rules), recovery(rules)));
    notices(spell, &caster, inputs, &mut report);
    if desk.brief {
        return Ok(report);
    }
    report.tell(describe(spell, level));
    report.tell(foe::summary(inputs));

    let own = cast(rules);
    let reduced = monster.magic_resistance - i32::from(rules.dos(MonsterMagicResistance));
    report.step(
        text!("Magic resistance", "Защита от магии"),
        own.checks
            .magic
            .map_or(Say::Nothing, |chance| formula!("{0} / (100 + {1}) → {2}", reduced.max(0), level, chance)),
    );
    report.step(text!("Will save", "Спасбросок воли"), formula!("8 × {0} + 20 → {1}", monster.level, recovery(rules)));
    funnel::add(
        &both,
        &|rules| spell.checks(level, &entry.monster(rules), rules),
        spell.resisted_by(rules),
        own.damage.is_some(),
        &mut report,
    );
    report.step(
        text!("Its own condition", "Собственное условие"),
        Say::Chance(spell.kill_roll(level, &monster)).only_if(spell.kind == Kind::Kill),
    );
    if let Some((own, other)) = own.damage.zip(cast(rules.other()).damage) {
        report.chart(funnel::damage_chart(&both, &own, &other));
        report.step(
            text!("Chance to kill", "Шанс убить"),
            say!(
                "{0}, after the checks, against {1} + d8 HP",
                "{0} после проверок против {1} + d8 хитов",
                effect(spell, level),
                monster.base_hp
            ),
        );
    } else if matches!(spell.kind, Kind::Condition(_)) {
        let mut chart = Chart::over(
            "lasts",
            &text!("Still affected, if it landed", "Ещё действует, если прошло"),
            text!("Rounds ended", "Прошло раундов"),
            0,
            10,
        );
        chart.add(&text!("Chance", "Шанс"), Style::Bars, &|rounds| {
            Say::Chance(Chance::new((!recovery(rules)).value().powi(rounds as i32)))
        });
        report.chart(chart);
    }
    ranking(&caster, &entry, spell, inputs, &both, &mut report);
    report.table(conditions(spell));
    both.explain(&mut report);
    Ok(report)
}

fn describe(spell: &Spell, level: i32) -> Say {
    let targets = match spell.targets {
        Targets::Some(count) => say!("up to {0} {0|monster|monsters}", "целей: до {0}", count),
        Targets::All => say!("every monster", "все монстры"),
        Targets::InMelee => say!("every monster in melee", "все в ближнем бою"),
        Targets::OutsideMelee => say!("every monster outside melee", "все вне ближнего боя"),
    };
    let special = match spell.index {
        spell::TURN_UNDEAD => say!(
            "Undead only, on d20 + level ≥ 10 + 2 × their level; once a fight.",
            "Только нежить, при d20 + уровень ≥ 10 + 2 × её уровень; раз за бой."
        ),
        spell::HOLY_WORD => say!("Undead only.", "Только нежить."),
        spell::FINGER_OF_DEATH => say!("Undead are immune.", "На нежить не действует."),
        spell::WEAKEN => say!("Also lowers every monster’s AC by 1.", "Ещё снижает КБ всех монстров на 1."),
        spell::MOON_RAY => say!("Heals the party by the same roll.", "Лечит отряд на столько же."),
        spell::METEOR_SHOWER => say!("At most 120 damage.", "Не больше 120 урона."),
        _ if spell.kind == Kind::Random => say!(
            "19% fails; 30% deals 10, 20, 40 or 80; 51% gives one of the eight conditions.",
            "19\u{a0}% — ничего; 30\u{a0}% — урон 10, 20, 40 или 80; 51\u{a0}% — одно из восьми состояний."
        ),
        _ => spell.backlash(level).map_or(Say::Nothing, |damage| {
            say!(
                "Aimed at a monster in melee, it also deals {0} to each character.",
                "Если целить в монстра в ближнем бою, каждый персонаж тоже получит {0} урона.",
                damage
            )
        }),
    };
    say!(
        "{0}: {1}; {2}; spell points: {3}, gems: {4}. {5}",
        "{0}: {1}; {2}; мана: {3}, самоцветы: {4}. {5}",
        name("spell", spell.index).marked_if(true),
        effect(spell, level),
        targets,
        spell.cost(level),
        spell.gems,
        special
    )
}

fn notices(spell: &Spell, caster: &Character, inputs: &Link, report: &mut Report) {
    let (cost, points) = (spell.cost(caster.level), hero::spell_points(inputs, caster, rulesets::read(inputs)));
    if !spell.is_known_to(caster) {
        report.warn(say!(
            "This character does not know the spell at this class and level. It is assumed cast.",
            "Персонаж такого класса и уровня не знает это заклинание. Считаем, что оно произнесено."
        ));
    } else if points < cost {
        report.warn(say!(
            "The spell costs {0} and this character has {1} spell points. It is assumed cast.",
            "Заклинание стоит {0}, а маны у персонажа {1}. Считаем, что оно произнесено.",
            cost,
            points
        ));
    }
    report.warn(say!("It works only outdoors.", "Действует только под открытым небом.").only_if(spell.outdoors_only));
    report.warn(
        say!("It fails on a monster in melee.", "Не действует на монстра в ближнем бою.")
            .only_if(matches!(spell.index, spell::WEB | spell::ACID_RAIN)),
    );
}

fn ranking(caster: &Character, entry: &Entry, chosen: &Spell, inputs: &Link, both: &Both, report: &mut Report) {
    let header = row![
        SPELL.label,
        text!("Kills", "Убьёт"),
        text!("Mean damage", "Средний урон"),
        text!("Lands", "Эффект"),
        text!("Cost", "Мана")
    ];
    let mut table = Table::new(
        "ranking",
        &text!("Your spells against this monster, best first", "Ваши заклинания против этого монстра, лучшие сверху"),
        header,
    );
    let mut scores: Vec<[f64; 3]> = Vec::new();
    for spell in SPELLS.iter().filter(|spell| spell.is_known_to(caster)) {
        let dice = spell.dice(caster.level);
        let [own, other] = [both.rules, both.rules.other()].map(|rules| {
            let casting = spell.cast(caster.level, dice.as_ref(), &entry.monster(rules), rules);
            let afflicts = matches!(spell.kind, Kind::Condition(_));
            [
                Say::Chance(casting.kill).only_if(!afflicts),
                casting.damage.map_or(Say::Nothing, |damage| Say::Number(damage.mean())),
                Say::Chance(casting.lands).only_if(afflicts),
            ]
        });
        let score = own.each_ref().map(|cell| cell.number().unwrap_or(0.0));
        let link = CALCULATOR.link_from(&inputs.clone().with(SPELL.name, &spell.index.to_string()));
        let title = name("spell", spell.index)
            .linked(&link)
            .marked_if(spell.index == chosen.index)
            .aside(say!("outdoors", "на поверхности").only_if(spell.outdoors_only));
        let cells = own.into_iter().zip(other).map(|(own, other)| beside(own, other));
        let place = scores.partition_point(|better| *better >= score);
        scores.insert(place, score);
        table.rows.insert(place, [title].into_iter().chain(cells).chain(row![spell.cost(caster.level)]).collect());
    }
    table.note = both.legend();
    if !table.rows.is_empty() {
        report.table(table);
    }
}

fn conditions(spell: &Spell) -> Table {
    let mut table = Table::new(
        "conditions",
        &text!("Conditions, in the order of recovery", "Состояния в порядке снятия"),
        row![text!("Condition", "Состояние"), text!("The monster", "Монстр")],
    );
    for (condition, (name, effect)) in Condition::ALL.into_iter().zip(CONDITIONS) {
        table.push(row![
            formula!("{0}.\u{a0}{1}", condition as usize + 1, name).marked_if(spell.kind == Kind::Condition(condition)),
            effect
        ]);
    }
    table.note = say!(
        "At the end of each round, a monster that passes a will save loses its worst condition.",
        "В конце каждого раунда монстр, прошедший спасбросок воли, избавляется от худшего состояния."
    );
    table
}
