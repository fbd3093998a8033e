//! `l2/myths`: common beliefs, settled by running the other calculators.

use super::sheet;
use super::streak::{self, thousand_players};
use crate::job::{Answer, Desk, Job, Run};
use crate::text::row;
use crate::{Calculator, Link, Report, Say, Text, say, text};
use odds::{Binomial, Chance};

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/myths",
    title: text!("Myths", "Мифы"),
    blurb: text!(
        "Seven things that everybody knows, checked against the formulas.",
        "Семь вещей, которые «все знают», и что говорят формулы."
    ),
    groups: &[],
    example: "",
    needs_catalogue: true,
    run: Run::Quick(run),
};

const MAGE: &str = "class=12&level=60&passives=none&items=206";
const KNIGHT: &str = "class=5&level=60&passives=none&items=79,356,2414,119,857,857,888,888";

/// Each named result of a calculation, as a link to it.
fn ask<const N: usize>(calculator: &Calculator, query: &[&str], names: [&str; N]) -> [Say; N] {
    let link = calculator.complete(&Link::parse(&["?", &query.join("&")].concat()));
    let results = Job::start(calculator, &link, true).finish().map(|report| report.results()).unwrap_or_default();
    names.map(|name| {
        Say::Number(results.iter().find(|(own, _)| own == name).map_or(0.0, |(_, value)| *value))
            .linked(&calculator.link_from(&link))
    })
}

fn growth(from: &Say, to: &Say) -> Say {
    Say::Percent((to.number().zip(from.number()).map_or(0.0, |(to, from)| to / from - 1.0) * 1000.0).round() / 10.0)
}

fn myth(report: &mut Report, claim: Text, verdict: Say, evidence: Say) {
    report.prose(claim, row![verdict.marked_if(true), evidence]);
}

fn run(_: &Link, _: &Desk) -> Answer {
    let mut report = Report::default();
    hidden_luck(&mut report);
    let sheet = |base, change, names| ask(&sheet::CALCULATOR, &[base, change], names);

    let [matk, cast] = sheet(MAGE, "", ["matk", "cast_spd"]);
    let ([clever, _], [armed, _]) =
        (sheet(MAGE, "base_int=46", ["matk", ""]), sheet(MAGE, "weapon_matk=122", ["matk", ""]));
    myth(
        &mut report,
        text!("“A mage’s weapon matters as much as INT”", "«Оружие для мага так же важно, как INT»"),
        say!("The INT bonus counts twice, and the weapon once.", "Бонус INT входит дважды, оружие — один раз."),
        say!(
            "A sorcerer has {0} M. Atk. Five more INT raise its bonus by a tenth and give {1}, up {2}. A weapon stronger by a tenth gives {3}, up {4}.",
            "У мага {0} маг. атаки. Ещё 5 INT поднимают бонус на десятую и дают {1}, прирост {2}. Оружие сильнее на десятую даёт {3}, прирост {4}.",
            matk,
            clever,
            growth(&matk, &clever),
            armed,
            growth(&matk, &armed)
        ),
    );

    let ([pdef, hp], [tough_pdef, tough_hp]) =
        (sheet(KNIGHT, "", ["pdef", "hp"]), sheet(KNIGHT, "dyes=con4,str-4", ["pdef", "hp"]));
    myth(
        &mut report,
        text!("“CON raises P. Def.”", "«CON повышает физ. защиту»"),
        say!("No base stat enters P. Def.", "В физ. защиту не входит ни одна базовая характеристика."),
        say!(
            "With 4 more CON, a paladin’s HP goes from {0} to {1}. P. Def. was {2} and is {3}.",
            "С +4 CON у паладина HP растёт с {0} до {1}. Физ. защита была {2} и осталась {3}.",
            hp,
            tough_hp,
            pdef,
            tough_pdef
        ),
    );

    let [quick_cast, quick] = sheet(MAGE, "weapon_atk_spd=433", ["cast_spd", "atk_spd"]);
    myth(
        &mut report,
        text!("“A fast weapon speeds up casting”", "«Быстрое оружие ускоряет каст»"),
        say!("Casting depends on WIT and effects alone.", "Каст зависит только от WIT и эффектов."),
        say!(
            "A weapon as fast as a dagger lifts a sorcerer’s Atk. Spd. to {0}. Cast. Spd. was {1} and is {2}.",
            "Оружие со скоростью кинжала поднимает магу скорость атаки до {0}. Скорость каста была {1} и осталась {2}.",
            quick,
            cast,
            quick_cast
        ),
    );

    let [bare, barrier, song, both] = ["", "skills=1036-2", "skills=267-1", "skills=1036-2,267-1"]
        .map(|skills| ask(&sheet::CALCULATOR, &[KNIGHT, skills], ["mdef"]))
        .map(|[mdef]| mdef);
    myth(
        &mut report,
        text!("“Percent buffs add up”", "«Процентные баффы складываются»"),
        say!("They multiply.", "Они перемножаются."),
        say!(
            "On {0} M. Def., Magic Barrier adds {1} and Song of Warding {2}. Together they give {3}, up {4}.",
            "К {0} маг. защиты Магический Барьер добавляет {1}, а Песня Отражения — {2}. Вместе выходит {3}, прирост {4}.",
            bare,
            growth(&bare, &barrier),
            growth(&bare, &song),
            both,
            growth(&bare, &both)
        ),
    );

    let ([healing, regen], [cursed_healing, cursed_regen]) = (
        sheet(KNIGHT, "", ["heal_received", "hp_regen"]),
        sheet(KNIGHT, "skills=1291-1", ["heal_received", "hp_regen"]),
    );
    myth(
        &mut report,
        text!("“Demon Wind slows a raid boss’s recovery”", "«Дьявольский Ветер замедляет реген рейд-босса»"),
        say!(
            "It cuts healing and leaves regeneration alone, so a boss recovers as fast as ever.",
            "Он режет лечение и не трогает регенерацию, так что босс восстанавливается как обычно."
        ),
        say!(
            "Healing received falls from × {0} to × {1}. HP per tick was {2} and is {3}.",
            "Получаемое лечение падает с × {0} до × {1}. HP за тик было {2} и осталось {3}.",
            healing,
            cursed_healing,
            regen,
            cursed_regen
        ),
    );

    let late = say!("a late-chronicle sheet", "персонаж поздних хроник")
        .linked(&["l2/sheet?", KNIGHT, "&chronicle=late&effects=stun_vuln:per:10"].concat());
    myth(
        &mut report,
        text!("“Passives secretly weaken you to stun on C4”", "«На C4 пассивки скрыто снижают защиту от стана»"),
        say!("Hidden trait penalties came after C4.", "Скрытые штрафы появились после C4."),
        say!(
            "Classic chronicles have none. No numbers are published for the later ones, so you enter them yourself: see {0} with an example of 10%.",
            "В классических хрониках их нет. Для поздних числа не опубликованы, поэтому вводятся вручную: вот {0} с примером в 10\u{a0}%.",
            late
        ),
    );
    Ok(report)
}

fn hidden_luck(report: &mut Report) {
    const ARMORS: i32 = 55;
    let query =
        ["luc=none&kind=run&rates=high_five&item=armor&to=6&successes=0&attempts=", &ARMORS.to_string()].concat();
    let [unlucky, chance] = ask(&streak::CALCULATOR, &[&query], ["per_thousand", "final"]);
    let results = Binomial::new(ARMORS as u64, Chance::new(chance.number().unwrap_or(0.0)));
    let checker = say!("Check your own streak", "Проверьте свою серию").linked(&["l2/streak?", &query].concat());
    myth(
        report,
        text!("“Some characters are born lucky”", "«Некоторые персонажи везучие от рождения»"),
        say!(
            "Classic chronicles have no hidden luck: not for enchanting, not for drops, not for anything else.",
            "В классических хрониках скрытой удачи нет: ни для заточки, ни для дропа, ни для чего-либо ещё."
        ),
        say!(
            "Let 1,000 identical characters each take {0} armors to +6. About {1} get none, and about {2} get seven or more. The lucky ones tell everybody (survivorship bias), and from then on we notice only what fits the story (confirmation bias). {3}.",
            "Пусть 1\u{a0}000 одинаковых персонажей точат по {0} доспехов на +6. Примерно у {1} не выйдет ни один, а примерно у {2} — семь и больше. Везунчики рассказывают об этом всем (ошибка выжившего), а дальше мы замечаем только то, что подтверждает легенду (предвзятость подтверждения). {3}.",
            ARMORS,
            unlucky.number().unwrap_or(0.0).round(),
            (results.at_least(7).value() * 1000.0).round(),
            checker
        ),
    );
    report.chart(thousand_players(&results));
}
