//! `l2/blow`: which check decides a killing blow, and the chance to outlive several.

use super::lucky::{self, Lucky};
use super::{MAX_HP, server};
use crate::input::{Field, Group, fields};
use crate::job::{Answer, Desk, Run};
use crate::play::{self, Game, Rolled};
use crate::report::{Chart, Figure, Style, Table};
use crate::text::{formula, row};
use crate::{Calculator, Link, Report, Say, Text, say, text};
use lineage2::blow::{self, Blow, Check, Outcome, Victim};
use lineage2::luck::Event;
use odds::{Chance, Dice};
use std::rc::Rc;

static HP: Field = Field::whole("hp", Text("HP"), 1, MAX_HP, "10000");
static CP: Field = Field::whole("cp", Text("CP"), 0, MAX_HP, "0");
static DAMAGE: Field = Field::whole("damage", text!("Damage", "Урон"), 0, MAX_HP, "12000");
static BLOWS: Field = Field::whole("blows", text!("Equal blows", "Таких ударов"), 1, 200, "1");
static PVP: Field = Field::flag("pvp", text!("PvP: CP takes damage first", "PvP: сначала снимается CP"));
static DOT: Field =
    Field::flag("dot", text!("Damage over time (poison, bleed)", "Периодический урон (яд, кровотечение)"));
static IMMORTAL: Field = Field::flag("immortal", text!("Immortality", "Бессмертие"));
static GUARD: Field = Field::flag("guard", text!("Death-prevention buff", "Бафф предотвращения смерти"));
static OLYMPIAD: Field = Field::flag("olympiad", text!("Olympiad (always PvP)", "Олимпиада (всегда PvP)"));

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/blow",
    title: text!("Killing blow", "Смертельный удар"),
    blurb: text!(
        "Will you live through it, and which check decides?",
        "Переживёте ли вы удар и какая проверка это решит?"
    ),
    groups: &[
        lucky::GROUP,
        Group::new(text!("The blow", "Удар"), fields![HP, CP, DAMAGE, BLOWS, PVP, DOT, IMMORTAL, GUARD, OLYMPIAD]),
        server::GROUP,
        play::GROUP,
    ],
    example: "hp=10000&cp=4000&damage=6000&blows=3&pvp=1",
    needs_catalogue: false,
    run: Run::Paced(|inputs, desk| Box::pin(run(inputs, desk))),
};

fn check_name(check: Check) -> Say {
    match check {
        Check::NotLethal => say!("Not lethal", "Не смертельный"),
        Check::Immortality => Say::Text(IMMORTAL.label),
        Check::Guard => Say::Text(GUARD.label),
        Check::DamageOverTime => say!("Damage over time", "Периодический урон"),
        Check::Luck => say!("Luck roll", "Проверка удачи"),
    }
}

fn reason(check: Check) -> Say {
    match check {
        Check::NotLethal => say!(
            "HP stays above 0, so nothing is checked and luck is not rolled.",
            "HP остаётся выше нуля, поэтому проверок нет и удача не нужна."
        ),
        Check::Immortality => say!(
            "Immortality comes first: HP becomes 1 and luck is not rolled.",
            "Первым срабатывает бессмертие: HP становится 1, удача не проверяется."
        ),
        Check::Guard => say!(
            "The buff is used up before luck is rolled. We assume that HP becomes 1.",
            "Бафф снимается раньше проверки удачи. Мы предполагаем, что HP становится 1."
        ),
        Check::DamageOverTime => say!(
            "Damage over time cannot kill: HP becomes 1 and luck is not rolled.",
            "Периодический урон не добивает: HP становится 1, удача не проверяется."
        ),
        Check::Luck => say!(
            "Only luck can save you. If it does, the blow is cancelled: HP and (we assume) CP stay as they were, and the game prints “Evaded killing blow. Lady Luck watches over you!”",
            "Спасти может только удача. Если она сработает, удар отменяется: HP и (по нашему предположению) CP остаются прежними, а игра пишет «Evaded killing blow. Lady Luck watches over you!»"
        ),
    }
}

async fn run(inputs: Link, desk: Rc<Desk>) -> Answer {
    let mut report = Report::default();
    let luck = Lucky::read(&inputs).explain(Event::DeathSave, &mut report);
    let victim = Victim {
        hp: inputs.whole(&HP),
        cp: inputs.whole(&CP),
        immortal: inputs.flag(&IMMORTAL),
        guard: inputs.flag(&GUARD),
    };
    let blow = Blow {
        damage: inputs.whole(&DAMAGE),
        pvp: inputs.flag(&PVP) || inputs.flag(&OLYMPIAD),
        dot: inputs.flag(&DOT),
    };
    let blows = inputs.count(&BLOWS);
    let outcomes = blow::barrage(victim, blow, blows, luck);
    describe(&outcomes, blow, luck, &mut report);
    report.warn(
        say!(
            "Luck works in the Olympiad too. One wiki says that the saved fighter still loses the match.",
            "На Олимпиаде удача тоже работает. По данным одной вики, спасённый боец всё равно проигрывает бой."
        )
        .only_if(inputs.flag(&OLYMPIAD)),
    );

    let alive = |blows: usize| blows.checked_sub(1).map_or(1.0, |last| outcomes[last].alive.value());
    let game = Game {
        roll: &|dice, most, log| roll(victim, blow, blows, luck, dice, most, log),
        steps_label: text!("Blows taken", "Получено ударов"),
        winning: Some((text!("Survived", "Выжил"), outcomes[blows - 1].alive)),
        mean_steps: (0..blows).map(alive).sum(),
        over_within: &|steps| if steps as usize >= blows { 1.0 } else { 1.0 - alive(steps as usize) },
        longest: blows as f64,
    };
    play::play(&mut report, game, &inputs, &desk).await;
    Ok(report)
}

fn describe(outcomes: &[Outcome], blow: Blow, luck: Chance, report: &mut Report) {
    let (blows, last) = (outcomes.len(), outcomes[outcomes.len() - 1]);
    let deciding = outcomes.iter().position(|outcome| outcome.check != Check::NotLethal).unwrap_or(blows - 1);
    let first = outcomes[deciding];
    report.lead(Figure::new(
        "survive",
        &say!("Outlive {0} {0|blow|blows}", "Пережить {0} {0|удар|удара|ударов}", blows),
        &last.alive,
    ));
    if !last.alive.is_never() {
        report.lead(Figure::new(
            "hp_after",
            &text!("HP left if you live", "Останется HP, если выживете"),
            &last.after.hp,
        ));
        report.lead(Figure::new(
            "cp_after",
            &text!("CP left if you live", "Останется CP, если выживете"),
            &last.after.cp,
        ));
    }
    let blow_number = say!("Blow {0}: {1}.", "Удар {0}: {1}.", deciding + 1, check_name(first.check)).marked_if(true);
    report.tell(Say::list(" ", row![blow_number, reason(first.check)]));

    let absorbed = if blow.pvp { first.before.cp.min(blow.damage) } else { 0 };
    let left = first.before.hp - (blow.damage - absorbed);
    report.step(
        text!("Is it lethal?", "Смертелен ли удар"),
        say!(
            "{0} HP − ({1} damage − {2} taken by CP) = {3}; lethal at 0 or less",
            "{0} HP − ({1} урона − {2} в CP) = {3}; смертелен при 0 и ниже",
            first.before.hp,
            blow.damage,
            absorbed,
            left
        ),
    );
    report.step(
        text!("Order of checks", "Порядок проверок"),
        say!(
            "immortality, a death-prevention buff, damage over time, luck, death: the first that applies decides",
            "бессмертие, бафф предотвращения смерти, периодический урон, удача, смерть: решает первое подходящее"
        ),
    );
    let rolls = outcomes.iter().filter(|outcome| outcome.check == Check::Luck).count();
    report.step(
        text!("Luck must hold every time", "Удача должна сработать каждый раз"),
        formula!("({0})^{1} = {2}", luck, rolls, last.alive).only_if(rolls > 0),
    );

    let header =
        row![text!("Blow", "Удар"), text!("Decided by", "Что решает"), HP.label, CP.label, text!("Alive", "Жив")];
    let mut table =
        Table::new("blows", &text!("After each blow, if you live", "После каждого удара, если вы живы"), header);
    for (number, outcome) in (1..).zip(outcomes) {
        table.push(row![number, check_name(outcome.check), outcome.after.hp, outcome.after.cp, outcome.alive]);
    }
    report.table(table.narrow());
    if blows > 1 {
        let mut chart = Chart::over(
            "alive",
            &text!("Still alive", "Шанс остаться в живых"),
            text!("Blows", "Ударов"),
            1,
            blows as i32,
        );
        chart.add(&text!("Alive", "Жив"), Style::Bars, &|blow| Say::Chance(outcomes[blow as usize - 1].alive));
        report.chart(chart);
    }
}

fn roll(
    mut victim: Victim,
    blow: Blow,
    blows: usize,
    luck: Chance,
    dice: &mut Dice,
    most: usize,
    mut log: Option<&mut Vec<Say>>,
) -> Rolled {
    for steps in 1..=blows.min(most) {
        let (check, after) = blow::roll_blow(victim, blow, luck, dice);
        if let Some(log) = &mut log {
            log.push(match after {
                Some(after) => say!(
                    "{0}: alive with {1} HP and {2} CP",
                    "{0}: жив, {1} HP и {2} CP",
                    check_name(check),
                    after.hp,
                    after.cp
                ),
                None => say!("{0}: failed, and the blow kills", "{0}: провал, удар убивает", check_name(check)),
            });
        }
        let Some(after) = after else { return Rolled { steps, won: Some(false) } };
        victim = after;
    }
    Rolled { steps: blows.min(most), won: (most >= blows).then_some(true) }
}
