//! `l2/fight`: a character against a monster.

use super::assault::{assault_figures, describe, explain, spell_figures};
use super::build::{self, GROUPS, SIDE};
use super::fighters::{self, MONSTER, TARGET_POWER};
use super::lucky::{Lucky, NO_LUCK, luc_field};
use super::{pin, server, sheet};
use crate::input::{Field, Group, fields};
use crate::job::{Answer, Desk, Run};
use crate::report::{Block, Figure, Table};
use crate::text::formula;
use crate::{Calculator, Link, Report, Say, say, text};
use lineage2::build::Side;
use lineage2::fight::{self, Assault, Fighter};
use lineage2::luck::{Event, MAX_LEVEL};
use lineage2::sheet::Sheet;
use odds::{Chance, Pace};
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
pub struct Melee {
    pub own: Assault,
    pub theirs: Assault,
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
