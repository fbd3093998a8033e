//! A stat's line of the sheet in words, with each number's source named.

use super::catalogue::skill_name;
use super::word;
use crate::report::{Figure, Step};
use crate::text::{ToSay, formula};
use crate::{Say, say, text};
use lineage2::bonus::BaseStat;
use lineage2::buffs::{Origin, Source};
use lineage2::sheet::{CRIT_CAP, Cause, Line, Sheet, Term};

pub fn source_name(source: &Source) -> Say {
    let skill = source.skill.map_or(Say::Nothing, |(skill, level)| skill_name(skill, level));
    match source.origin {
        Origin::Custom(number) => say!("Own effect {0}", "Свой эффект {0}", number),
        Origin::Gear(item) => skill.aside(item.to_say()),
        Origin::Passive | Origin::Cast => skill,
    }
}

fn cause_name(cause: Cause, sheet: &Sheet) -> Say {
    let base = |stat: BaseStat| sheet.base[stat as usize].value;
    match cause {
        Cause::Base => say!("Base", "База"),
        Cause::Typed => say!("Typed in", "Введено вручную"),
        Cause::Item(name) => name.to_say(),
        Cause::Enchant => say!("Enchant", "Заточка"),
        Cause::EmptySlots => say!("Empty slots", "Пустые слоты"),
        Cause::DexRoot => formula!("6 × √(DEX {0})", base(BaseStat::Dex)),
        Cause::Level => say!("Level", "Уровень"),
        Cause::Bonus(stat) => formula!("{0} {1}", word(stat.key()), base(stat)),
        Cause::LevelBonus => say!("Level bonus", "Бонус уровня"),
        Cause::Posture => say!("Posture", "Поза"),
        Cause::Load => say!("Load of 50% or more", "Загрузка от 50\u{a0}%"),
        Cause::Source(index) => source_name(&sheet.sources[index]),
    }
}

fn number(term: &Term) -> Say {
    Say::Precise(term.value.value())
}

/// `(236 + 42) × 1.39 × 1.49 + 7 = …`
pub fn in_one_line(line: &Line) -> Say {
    let numbers = |terms: &[Term]| terms.iter().map(number).collect::<Vec<Say>>();
    let base = match numbers(&line.base) {
        base if base.len() > 1 => formula!("({0})", Say::list(" + ", base)),
        mut base => base.pop().unwrap_or(Say::Number(0.0)),
    };
    let focus = formula!("(1 + ({0})/100)", Say::list(" + ", numbers(&line.base_percents)))
        .only_if(!line.base_percents.is_empty());
    let product = Say::list(" × ", [base].into_iter().chain(numbers(&line.factors)).chain([focus]).collect());
    formula!(
        "{0} = {1}",
        Say::list(" + ", [product].into_iter().chain(numbers(&line.flats)).collect()),
        Say::Precise(line.exact)
    )
}

pub fn figure(line: &Line, sheet: &Sheet) -> Figure {
    let mut steps = Vec::new();
    let mut add = |terms: &[Term], write: &dyn Fn(&Term) -> Say| {
        steps.extend(terms.iter().map(|term| Step::new(&cause_name(term.cause, sheet), write(term))))
    };
    add(&line.base, &number);
    add(&line.factors, &|term| formula!("× {0}", number(term)));
    add(&line.base_percents, &|term| say!("{0}% of base", "{0}\u{a0}% от базы", Say::Signed(term.value.value())));
    add(&line.flats, &|term| Say::Signed(term.value.value()));
    steps.push(Step::new(&text!("Together", "Итого"), in_one_line(line)));
    if line.stat.is_whole() {
        steps.push(Step::new(&text!("Rounded down", "Округление вниз"), Say::Number(line.value + line.lost)));
    }
    let lost = say!("{0} lost above the cap of {1}", "{0} пропадает сверх потолка {1}", line.lost, CRIT_CAP)
        .only_if(line.lost > 0.0);
    Figure { steps, ..Figure::new(line.stat.key(), &word(line.stat.key()), &line.value).noted(lost) }
}

pub fn base_figure(stat: BaseStat, sheet: &Sheet) -> Figure {
    let (base, bonus) = (sheet.base[stat as usize], sheet.bonuses[stat as usize].value());
    let steps = vec![
        Step::new(&text!("Base", "База"), base.start.to_say()),
        Step::new(&text!("Dyes, at most +5", "Краски, не больше +5"), Say::signed(base.dyes)),
        Step::new(&text!("Effects", "Эффекты"), Say::signed(base.effects)),
    ];
    let figure = Figure { steps, ..Figure::new(stat.key(), &word(stat.key()), &base.value) };
    figure
        .noted(formula!("× {0}", Say::Precise(bonus)))
        .noted(say!("an estimate", "оценка").only_if(base.estimated))
        .noted(
            say!("{0} from dyes wasted", "{0} от красок пропадает", Say::signed(base.wasted_dyes))
                .only_if(base.wasted_dyes > 0),
        )
}
