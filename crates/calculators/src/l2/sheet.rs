//! `l2/sheet`: the character sheet, and why each stat is what it is.

use super::breakdown::{self, in_one_line};
use super::build::{self, GROUPS, SIDE};
use super::catalogue::class_name;
use super::fighters::MONSTER;
use super::{buffs, fight, pin, server, word};
use crate::input::{Group, fields};
use crate::job::{Answer, Desk, Run};
use crate::report::{Chart, Figure, Step, Style, Table};
use crate::text::{formula, row};
use crate::{Calculator, Link, Report, Say, say, text};
use lineage2::bonus::BaseStat;
use lineage2::build::{Build, Chronicle};
use lineage2::sheet::{Line, Sheet, stat_bonus};
use lineage2::stat::Stat;
use std::rc::Rc;

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/sheet",
    title: text!("Character sheet", "Персонаж"),
    blurb: text!(
        "The stats that class, gear, dyes and buffs give, and which buffs stack.",
        "Какие статы дают класс, экипировка, краски и баффы и какие баффы складываются."
    ),
    groups: &[
        GROUPS[0],
        GROUPS[1],
        GROUPS[2],
        GROUPS[3],
        pin::GROUP,
        GROUPS[4],
        Group::new(
            text!("Opponent, for conditions and comparing", "Противник: для условий и сравнения"),
            fields![SIDE, MONSTER],
        )
        .folded(),
        GROUPS[5],
        GROUPS[6],
        server::GROUP,
    ],
    example: concat!(build::example!(), "&monster=20670"),
    needs_catalogue: true,
    run: Run::Paced(|inputs, desk| Box::pin(run(inputs, desk))),
};

async fn run(inputs: Link, desk: Rc<Desk>) -> Answer {
    let (build, pinned) = (build::read(&inputs)?, pin::read(&inputs)?);
    let (sheet, mut report) = (Sheet::new(&build), Report::default());
    let lines: Vec<Line> = Stat::all().map(|stat| sheet.line(stat)).collect();
    let fight_link = fight::CALCULATOR.complete(&inputs).with("source", "sheet");
    if let Some(pinned) = &pinned {
        let pinned = Sheet::new(pinned);
        report.table(comparison(&sheet, &lines, &pinned));
        report.table(fight::compare(&sheet, &pinned, &fight_link, &desk.pace).await);
    }
    stats(&sheet, &lines, &mut report);
    buffs::explain(&sheet, &mut report);
    report.tell(chronicle(build.chronicle));
    report.tell(
        say!("Take this build into a fight", "Отправить этот билд в бой")
            .linked(&fight::CALCULATOR.link_from(&fight_link)),
    );
    notices(&sheet, &mut report);
    if !desk.brief {
        report.table(one_more_point(&sheet, &lines).narrow());
        bonus_curves(&build, &mut report);
    }
    report.step(text!("Every stat", "Любой стат"), say!("base × stat bonus × level bonus × each percent effect + each flat effect, rounded down once at the end", "база × бонус характеристики × бонус уровня × каждый процентный эффект + каждая прибавка; округление вниз один раз в конце"));
    report.steps.extend(lines.iter().take(13).map(|line| Step::new(&word(line.stat.key()), in_one_line(line))));
    Ok(report)
}

fn stats(sheet: &Sheet, lines: &[Line], report: &mut Report) {
    let (mut main, mut rest, mut resistances) = (Vec::new(), Vec::new(), Vec::new());
    for (index, line) in lines.iter().enumerate() {
        match line.stat {
            Stat::Vulnerability(_) if line.factors.is_empty() && line.flats.is_empty() && line.value == 1.0 => {}
            Stat::Vulnerability(_) => resistances.push(breakdown::figure(line, sheet)),
            _ => (if index < 13 { &mut main } else { &mut rest }).push(breakdown::figure(line, sheet)),
        }
    }
    for stat in [Stat::PAtk, Stat::MAtk, Stat::PDef] {
        report.lead(Figure::new("", &word(stat.key()), &sheet.value(stat)));
    }
    report.figures(text!("Stats: open one to see where it comes from", "Статы: нажмите, чтобы увидеть расчёт"), main);
    report.figures(
        text!("Base stats", "Базовые характеристики"),
        BaseStat::ALL.into_iter().map(|stat| breakdown::base_figure(stat, sheet)).collect(),
    );
    report.figures(text!("Regeneration and the rest", "Регенерация и прочее"), rest);
    if !resistances.is_empty() {
        report.figures(
            text!("Resistances: 1 is normal, and less is better", "Сопротивления: 1 — обычное, меньше — лучше"),
            resistances,
        );
    }
}

fn chronicle(chronicle: Chronicle) -> Say {
    match chronicle {
        Chronicle::Early => say!(
            "Before C3: critical has no cap, the STR bonus follows an older table, and passives hide no penalties.",
            "До C3: у крита нет потолка, бонус STR идёт по старой таблице, скрытых штрафов у пассивок нет."
        ),
        Chronicle::Classic => say!(
            "C3 to Interlude: critical is capped at 500, the STR bonus is the usual one, and passives hide no penalties.",
            "С C3 по Interlude: потолок крита — 500, бонус STR обычный, скрытых штрафов у пассивок нет."
        ),
        Chronicle::Late => say!(
            "Later chronicles: critical is capped at 500, and some passives secretly weaken you to stun and root. No numbers are published, so add them as own effects.",
            "Поздние хроники: потолок крита — 500, а некоторые пассивки скрыто снижают сопротивление оглушению и удержанию. Числа не опубликованы: добавьте их как свои эффекты."
        ),
    }
}

pub fn notices(sheet: &Sheet, report: &mut Report) {
    let build = sheet.build;
    report.warn(server::notice(&build.tables));
    report.warn(
        say!(
            "{0} is normally reached at level {1}.",
            "Класс «{0}» обычно доступен с {1} уровня.",
            class_name(build.class),
            build.class.min_level
        )
        .only_if(build.level < build.class.min_level),
    );
    report.warn(
        say!(
            "The weapon enchant is not counted: only a weapon with a grade can be enchanted.",
            "Заточка оружия не учтена: точить можно только оружие с рангом."
        )
        .only_if(build.gear.enchant != build.gear.weapon_enchant()),
    );
    report.warn(say!("This class has {0} dye {0|slot|slots}, and its dyes cannot add up to these changes. They are counted anyway.", "У этого класса {0} {0|слот|слота|слотов} под краски, и его краски не дают таких изменений. Они всё равно учтены.", build.dye_slots()).only_if(!build.dyes_are_possible()));
    report.warn(
        say!(
            "The early STR bonus is known at only eight values. Yours is an estimate, and so is P. Atk.",
            "Ранний бонус STR известен лишь для восьми значений. Ваш — оценка, как и физ. атака."
        )
        .only_if(sheet.base[0].estimated),
    );
    let clamped = sheet.base.iter().any(|base| base.start + base.dyes + base.effects != base.value);
    report.warn(
        say!(
            "The bonus tables run from 1 to 99, so a base stat beyond that counts as the nearest end.",
            "Таблицы бонусов идут от 1 до 99, поэтому значение за их пределами считается по ближайшему краю."
        )
        .only_if(clamped),
    );
}

fn comparison(sheet: &Sheet, lines: &[Line], pinned: &Sheet) -> Table {
    let mut table =
        Table::new("compare", &text!("Against the pinned build", "Сравнение с закреплённым билдом"), pin::header());
    for (stat, (own, other)) in BaseStat::ALL.into_iter().zip(sheet.base.iter().zip(&pinned.base)) {
        table.push(pin::compared(word(stat.key()), Say::Number(own.value.into()), Say::Number(other.value.into())));
    }
    for line in lines {
        table.push(pin::compared(word(line.stat.key()), Say::Number(line.value), Say::Number(pinned.value(line.stat))));
    }
    table.rows.retain(|row| !row[3].is_nothing());
    table.note = say!("Every stat that is not listed is the same in both.", "Все остальные статы у билдов одинаковы.");
    table
}

fn one_more_point(sheet: &Sheet, lines: &[Line]) -> Table {
    let mut table = Table::new(
        "one_more",
        &text!("What one more point gives", "Что даст ещё одна единица"),
        row![text!("Stat", "Характеристика"), text!("Gain", "Прирост")],
    );
    for stat in BaseStat::ALL {
        let raised = sheet.with_one_more(stat);
        let gain = |line: &Line| {
            let gain = raised.value(line.stat) - line.value;
            formula!("{0}\u{a0}{1}", word(line.stat.key()), Say::Signed(gain)).only_if(gain.abs() > 1e-9)
        };
        let gains = Say::list("; ", lines.iter().filter(|line| line.depends_on(stat)).map(gain).collect());
        table.push(row![
            formula!("{0} +1", word(stat.key())),
            if gains.is_nothing() { say!("nothing", "ничего") } else { gains }
        ]);
    }
    table
}

fn bonus_curves(build: &Build, report: &mut Report) {
    let mut chart = Chart::over(
        "bonus_curves",
        &text!("Stat bonus curves", "Кривые бонусов"),
        text!("Base stat", "Значение"),
        10,
        55,
    );
    chart.y_label = text!("Multiplier", "Множитель");
    let mut table = Table {
        folded: true,
        ..Table::new("bonuses", &text!("Stat bonus tables", "Таблицы бонусов"), row![chart.x_label])
    };
    table.rows = (BaseStat::RANGE.0..=BaseStat::RANGE.1).map(|value| row![value]).collect();
    for stat in BaseStat::ALL {
        let bonus = |value: i32| Say::Number(stat_bonus(build, stat, value).0);
        chart.add(&word(stat.key()), Style::Line, &|value| bonus(value as i32));
        table.header.push(word(stat.key()));
        table.rows.iter_mut().zip(BaseStat::RANGE.0..).for_each(|(row, value)| row.push(bonus(value)));
    }
    report.chart(chart);
    report.table(table);
}
