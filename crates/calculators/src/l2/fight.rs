//! `l2/fight`: a character against a monster.

use super::build::{self, GROUPS, SIDE};
use super::fighters::{self, MONSTER, TARGET_POWER};
use super::lucky::{Lucky, NO_LUCK, luc_field};
use super::{pin, server, sheet};
use crate::input::{Field, Group, fields};
use crate::job::{Answer, Desk, Run};
use crate::report::{Block, Chart, Figure, Style, Table};
use crate::text::formula;
use crate::{Calculator, Link, Report, Say, Text, say, text};
use lineage2::build::Side;
use lineage2::fight::{self, Assault, Constants, Fighter, Strike};
use lineage2::luck::{Event, MAX_LEVEL};
use lineage2::sheet::Sheet;
use odds::{Accuracy, Chance, Pace, Tries};
use std::rc::Rc;

static SOURCE: Field = Field::choice(
    "source",
    text!("Your stats come from", "Откуда брать ваши статы"),
    &[
        ("typed", text!("What I type in", "Введу вручную")),
        ("sheet", text!("The character sheet", "Со страницы «Персонаж»")),
    ],
);
static SHOTS: Field = Field::flag("shots", text!("Soulshots", "Заряды души (соски)"));
static LUCK_LEVEL: Field = Field::whole("luck_level", text!("Level", "Уровень"), 1, MAX_LEVEL, "105");
static LUC: Field = luc_field(NO_LUCK);

fn from_sheet(_: &Group, link: &Link) -> bool {
    link.is(&SOURCE, "sheet")
}

fn typed_in(group: &Group, link: &Link) -> bool {
    !from_sheet(group, link)
}

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/fight",
    title: text!("Fight", "Бой"),
    blurb: text!(
        "Hits, damage, time to kill and the chance to win against a monster.",
        "Попадания, урон, время убийства и шанс победить монстра."
    ),
    groups: &[
        Group::new(text!("Fight", "Бой"), fields![MONSTER, SOURCE, SIDE, SHOTS]),
        fighters::TARGET_STATS,
        fighters::MAGIC,
        fighters::TYPED.when(typed_in),
        fighters::TYPED_MORE.when(typed_in),
        Group::new(text!("Late-chronicle luck", "Удача поздних хроник"), fields![LUCK_LEVEL, LUC])
            .folded()
            .when(typed_in),
        GROUPS[0].when(from_sheet),
        GROUPS[1].folded().when(from_sheet),
        GROUPS[2].when(from_sheet),
        GROUPS[3].when(from_sheet),
        pin::GROUP.when(from_sheet),
        GROUPS[4].when(from_sheet),
        GROUPS[5].when(from_sheet),
        GROUPS[6].when(from_sheet),
        fighters::CONSTANTS,
        server::GROUP,
    ],
    example: concat!(build::example!(), "&source=sheet&monster=20651&shots=1"),
    needs_catalogue: true,
    run: Run::Paced(|inputs, desk| Box::pin(run(inputs, desk))),
};

/// Both sides' swings.
struct Melee {
    own: Assault,
    theirs: Assault,
}

async fn melee(player: Fighter, inputs: &Link, pace: &Pace) -> Melee {
    let (target, constants) = (fighters::target(inputs), fighters::constants(inputs));
    let player = Fighter { soulshots: inputs.flag(&SHOTS), ..player };
    Melee {
        own: Assault::new(fight::swing(&player, &target, build::side(inputs), &constants), &target, pace).await,
        theirs: Assault::new(fight::swing(&target, &player, Side::Front, &constants), &player, pace).await,
    }
}

impl Melee {
    fn key_figures(&self) -> Vec<Figure> {
        let mut figures =
            vec![Figure::new("win", &text!("Chance to win", "Шанс победить"), &self.own.beats(&self.theirs))];
        figures.extend(assault_figures("", &self.own).into_iter().take(2));
        figures.push(Figure::new(
            "",
            &text!("Seconds you would last", "Секунд вы продержитесь"),
            &(self.theirs.tries.mean * self.theirs.strike.seconds),
        ));
        figures
    }
}

/// The same fight for two builds.
pub async fn compare(own: &Sheet<'_>, pinned: &Sheet<'_>, inputs: &Link, pace: &Pace) -> Table {
    let title = say!("In a fight with: {0}", "В бою, противник: {0}", inputs.described(&MONSTER));
    let mut table = Table::new("compare_fight", &title, pin::header());
    let own = melee(Fighter::from_sheet(own), inputs, pace).await.key_figures();
    let pinned = melee(Fighter::from_sheet(pinned), inputs, pace).await.key_figures();
    table.rows = own
        .into_iter()
        .zip(pinned)
        .map(|(own, pinned)| pin::compared(own.label, own.value.unnamed(), pinned.value.unnamed()))
        .collect();
    table
}

async fn run(inputs: Link, desk: Rc<Desk>) -> Answer {
    let (mut report, pace) = (Report::default(), &desk.pace);
    let mut player = fighters::typed(&inputs);
    if inputs.is(&SOURCE, "sheet") {
        let build = build::read(&inputs)?;
        let sheet = Sheet::new(&build);
        player = Fighter::from_sheet(&sheet);
        sheet::notices(&sheet, &mut report);
        if let Some(pinned) = pin::read(&inputs)? {
            report.table(compare(&sheet, &Sheet::new(&pinned), &inputs, pace).await);
        }
    } else if !inputs.is(&LUC, NO_LUCK) {
        player.death_save = Lucky::read_at(&inputs, &LUCK_LEVEL).explain(Event::DeathSave, &mut report);
    }
    player.soulshots = inputs.flag(&SHOTS);
    let (target, constants) = (fighters::target(&inputs), fighters::constants(&inputs));
    let fight = melee(player, &inputs, pace).await;
    report.headline = fight.key_figures();
    report.headline.truncate(3);
    if !player.death_save.is_never() {
        let luckless =
            Assault::new(fight.theirs.strike.clone(), &Fighter { death_save: Chance::NEVER, ..player }, pace).await;
        let (with, without) = (fight.own.beats(&fight.theirs), fight.own.beats(&luckless));
        report.headline[0].other = say!("Without luck: {0}", "Без удачи: {0}", Say::result("win@no_luck", &without));
        let longer = (fight.theirs.tries.mean - luckless.tries.mean) * luckless.strike.seconds;
        report.tell(say!(
            "Your death save of {0} is worth {1} percentage points here, and {2} s of life on average.",
            "Спасение от смерти {0} даёт здесь {1} п. п. к победе и в среднем {2} с жизни.",
            player.death_save,
            ((with.value() - without.value()) * 1e4).round() / 100.0,
            longer
        ));
    }
    describe(&fight, &mut report);
    explain(&player, &target, &fight.own, build::side(&inputs), &constants, &mut report);
    if let Some((spell, shot)) = fighters::spell(&inputs) {
        let casts = Assault::new(
            fight::cast(&player, &target, spell.power.into(), spell.cast_ms.into(), shot, &constants),
            &target,
            pace,
        )
        .await;
        let mut figures = spell_figures("spell_", &casts, &mut report);
        figures.push(Figure::new(
            "spell_win",
            &text!("Chance to win by casting", "Шанс победить магией"),
            &casts.beats(&fight.theirs),
        ));
        report.blocks.insert(0, Block::Figures(inputs.described(&fighters::SPELL), figures));
        report.step(
            text!("Spell", "Заклинание"),
            formula!(
                "{0} × {1} × √({2} × {3}) / {4} → {5}",
                constants.spell,
                spell.power,
                player.matk,
                shot,
                target.mdef,
                casts.strike.typical[0] as f64
            ),
        );
    }
    if inputs.number(&TARGET_POWER) > 0.0 {
        let casts = Assault::new(
            fight::cast(&target, &player, inputs.number(&TARGET_POWER), 0.0, 1.0, &constants),
            &player,
            pace,
        )
        .await;
        let mut figures = spell_figures("monster_spell_", &casts, &mut report);
        figures.pop();
        report.figures(
            text!("The target’s spell (not part of the chance to win)", "Заклинание цели (в шанс победы не входит)"),
            figures,
        );
    }
    let unconfirmed = fighters::monster(&inputs).is_some_and(|monster| !monster.confirmed);
    report.warn(say!("This monster’s stats are unconfirmed: no second source agrees with them. Edit them if your server differs.", "Статы этого монстра не подтверждены вторым источником. Исправьте их, если на вашем сервере иначе.").only_if(unconfirmed));
    report.warn(say!("Sources disagree on the fight constants, so you can edit them. Not modelled: physical skills, debuffs, elements, grade penalties, spell reuse and MP, regeneration and vampirism.", "Источники расходятся в константах боя, поэтому их можно менять. Не моделируются: физические умения, дебаффы, стихии, штрафы за ранг, откат и расход MP, регенерация и вампиризм."));
    Ok(report)
}

fn assault_figures(prefix: &str, assault: &Assault) -> Vec<Figure> {
    let (strike, tries) = (&assault.strike, &assault.tries);
    let figure = |name: &str, label: Text, value: Say| Figure::new(&[prefix, name].concat(), &label, &value);
    let error = say!("to within {0}", "с точностью до {0}", tries.mean_error).only_if(tries.mean_error > 0.0);
    let mut figures = vec![
        figure(
            "seconds_mean",
            text!("Seconds to kill, on average", "Секунд до убийства в среднем"),
            Say::Number(tries.mean * strike.seconds),
        ),
        figure("dps", text!("Damage per second", "Урон в секунду"), Say::Number(strike.mean_damage() / strike.seconds)),
        figure("hit", text!("Hit", "Попадание"), Say::Chance(strike.hit)),
        figure("crit", text!("Critical", "Крит"), Say::Chance(strike.crit)),
        figure("damage_mean", text!("Damage per swing", "Урон за удар"), Say::Number(strike.mean_damage())).noted(
            say!("a hit {0}, a critical {1}", "удар {0}, крит {1}", strike.typical[0] as f64, strike.typical[1] as f64),
        ),
        figure("swings_mean", text!("Swings to kill", "Ударов до убийства"), Say::Number(tries.mean)).noted(error),
        figure(
            "seconds_p50",
            text!("Median seconds", "Медиана, секунд"),
            Say::Number(tries.percentile(0.5) * strike.seconds),
        ),
        figure(
            "seconds_p90",
            text!("Seconds, 90% of fights", "Секунд в 90\u{a0}% боёв"),
            Say::Number(tries.percentile(0.9) * strike.seconds),
        ),
    ];
    figures.extend(
        (!strike.block.is_never())
            .then(|| figure("block", text!("Blocked by a shield", "Блок щитом"), Say::Chance(strike.block))),
    );
    figures
}

fn spell_figures(prefix: &str, casts: &Assault, report: &mut Report) -> Vec<Figure> {
    report.warn(approximation(text!("Casts to kill", "Кастов до убийства"), &casts.tries));
    let figure = |name: &str, label: Text, value: Say| Figure::new(&[prefix, name].concat(), &label, &value);
    vec![
        figure("damage", text!("Damage", "Урон"), Say::Number(casts.strike.typical[0] as f64)),
        figure("crit", text!("Critical", "Крит"), Say::Chance(casts.strike.crit)).noted(say!(
            "for {0}",
            "на {0}",
            casts.strike.typical[1] as f64
        )),
        figure("casts_mean", text!("Casts to kill", "Кастов до убийства"), Say::Number(casts.tries.mean)),
        figure(
            "seconds_mean",
            text!("Seconds to kill, on average", "Секунд до убийства в среднем"),
            Say::Number(casts.tries.mean * casts.strike.seconds),
        ),
    ]
}

fn approximation(what: Text, tries: &Tries) -> Say {
    match tries.accuracy {
        Accuracy::Exact => Say::Nothing,
        Accuracy::Rounded(share) => say!(
            "{0}: approximate, and so is the chance to win. Damage was rounded, which counts as an error in HP of at most {1} (but for one case in a million).",
            "{0}: приближённо, как и шанс победы. Урон округлён, что равносильно ошибке в HP не больше {1} (кроме одного случая из миллиона).",
            what,
            Say::Percent((share * 1e4).ceil() / 100.0)
        ),
        Accuracy::Normal(bound) => say!(
            "{0}: approximated by a normal curve. Its chances, and the chance to win, are off by at most {1} percentage points.",
            "{0}: приближение нормальной кривой. Эти шансы и шанс победы ошибаются не больше чем на {1} п. п.",
            what,
            (bound * 1e4).ceil() / 100.0
        ),
    }
}

/// A histogram of values that may be few and far apart.
fn sparse_chart(id: &'static str, title: Text, x_label: Text, values: &[(f64, f64)]) -> Chart {
    let seen = || values.iter().filter(|(_, chance)| *chance > 1e-3 / values.len() as f64).map(|(value, _)| *value);
    let mut chart =
        Chart::spanning(id, title, x_label, seen().next().unwrap_or(0.0), seen().next_back().unwrap_or(0.0));
    let width = chart.points[1] - chart.points[0];
    chart.bin = width as usize;
    chart.add(&text!("Chance", "Шанс"), Style::Bars, &|first| {
        let [from, to] = [first, first + width].map(|edge| values.partition_point(|(value, _)| *value < edge));
        Say::Chance(Chance::new(values[from..to].iter().map(|(_, chance)| chance).sum()))
    });
    chart
}

fn damage_chart(id: &'static str, title: Text, strike: &Strike) -> Chart {
    sparse_chart(
        id,
        title,
        text!("Damage", "Урон"),
        &strike.damage.iter().map(|&(amount, chance)| (amount as f64, chance)).collect::<Vec<_>>(),
    )
}

fn describe(fight: &Melee, report: &mut Report) {
    let (own_swings, their_swings) = (
        text!("Your swings to kill", "Ваших ударов до убийства"),
        text!("Its swings to kill you", "Его ударов до вашей смерти"),
    );
    let swings = text!("Swings", "Ударов");
    report.tell(say!(
        "You swing every {0} s and need {1} {1|swing|swings} on average. It swings every {2} s and needs {3}.",
        "Вы бьёте раз в {0} с, и вам нужно в среднем {1} {1|удар|удара|ударов}. Он бьёт раз в {2} с, и ему нужно {3}.",
        fight.own.strike.seconds,
        fight.own.tries.mean,
        fight.theirs.strike.seconds,
        fight.theirs.tries.mean
    ));
    report.warn(approximation(own_swings, &fight.own.tries));
    report.warn(approximation(their_swings, &fight.theirs.tries));
    report.figures(text!("Your attacks", "Ваши атаки"), assault_figures("", &fight.own).split_off(2));
    report.chart(damage_chart(
        "damage",
        text!("Your damage when you hit", "Ваш урон при попадании"),
        &fight.own.strike,
    ));
    report.chart(sparse_chart("swings", own_swings, swings, &fight.own.tries.counts));
    report.figures(text!("Its attacks", "Его атаки"), assault_figures("monster_", &fight.theirs));
    report.chart(damage_chart(
        "monster_damage",
        text!("Its damage when it hits", "Его урон при попадании"),
        &fight.theirs.strike,
    ));
    report.chart(sparse_chart("monster_swings", their_swings, swings, &fight.theirs.tries.counts));
    let times = [
        (&fight.own, text!("You have killed it", "Вы его убили")),
        (&fight.theirs, text!("It has killed you", "Он вас убил")),
    ];
    let last =
        times.iter().map(|(side, _)| side.tries.percentile(0.999) * side.strike.seconds).fold(f64::MAX, f64::min) * 1.5;
    let mut chart = Chart::new(
        "time",
        &text!("Time to kill, each side alone", "Время до убийства для каждой стороны"),
        text!("Seconds", "Секунд"),
        (0..=60).map(|step| last * f64::from(step) / 60.0).collect(),
    );
    for (side, name) in times {
        let within = |seconds: f64| {
            side.tries
                .counts
                .iter()
                .take_while(|(count, _)| count * side.strike.seconds <= seconds)
                .map(|(_, chance)| chance)
                .sum()
        };
        chart.add(&name, Style::Steps, &|seconds| {
            Say::Chance(Chance::new(within(seconds)).uncertain_if(!side.strike.hit.is_certain()))
        });
    }
    report.chart(chart);
}

fn explain(player: &Fighter, target: &Fighter, own: &Assault, side: Side, constants: &Constants, report: &mut Report) {
    let (strike, shot) = (&own.strike, 1 + i32::from(player.soulshots));
    let raw = formula!(
        "({0} + 2 × ({1} − {2})) × {3} = {4}",
        constants.hit_base,
        player.accuracy,
        target.evasion,
        fight::SIDE_PERCENTS[side as usize] / 100.0,
        fight::raw_hit(player, target, side, constants)
    );
    report.step(
        text!("Hit", "Попадание"),
        say!(
            "{0}; kept within {1} to {2}, that is {3}",
            "{0}; в пределах от {1} до {2} выходит {3}",
            raw,
            constants.hit_min,
            constants.hit_max,
            strike.hit
        ),
    );
    report.step(
        text!("Damage", "Урон"),
        formula!(
            "{0} × {1} × {2} / {3} → {4} ± {5}",
            constants.melee,
            player.patk,
            shot,
            target.pdef,
            strike.typical[0] as f64,
            Say::Percent(player.spread.into())
        ),
    );
    report.step(
        text!("Critical", "Крит"),
        formula!(
            "{0} × (2 × {1} × {2} × {3} + {4}) / {5} → {6}",
            constants.melee,
            player.patk,
            shot,
            Say::Precise(player.crit_damage),
            player.crit_damage_add,
            target.pdef,
            strike.typical[1] as f64
        ),
    );
    report.step(
        text!("Seconds a swing", "Секунд на удар"),
        formula!(
            "({0} + {1} × {2}) / {3} = {4}",
            constants.swing,
            player.reuse_ms,
            Say::Precise(0.345),
            player.atk_spd,
            Say::Precise(strike.seconds)
        ),
    );
    report.step(text!("Chance to win", "Шанс победить"), say!("each side’s damage is summed swing by swing, against {0} and {1} HP. Both start together, a swing lands at the end of its time, and a tie is yours", "урон каждой стороны суммируется удар за ударом, против {0} и {1} HP. Начинают одновременно, удар попадает в конце замаха, ничья — в вашу пользу", target.hp, player.hp));
}
