//! A stat's line of the sheet in words, with each number's source named.

use crate::catalogue::skill_name;
use crate::names::word;
use engine::report::{Figure, Step};
use engine::text::ToSay;
use engine::{Say, formula, say, text};
use lineage2::character::buffs::{Origin, Source};
use lineage2::character::sheet::{Cause, Line, Sheet, Term};
use lineage2::stats::bonus::BaseStat;

pub fn source_name(source: &Source) -> Say {
    let skill = source.skill.map_or(Say::Nothing, |(skill, level)| skill_name(skill, level));
    match source.origin {
        Origin::Custom(number) => say!("Own effect {0}", number),
        Origin::Gear(item) => skill.aside(item.to_say()),
        Origin::Passive | Origin::Cast => skill,
    }
}

fn cause_name(cause: Cause, sheet: &Sheet) -> Say {
    let base = |stat: BaseStat| stat.of(&sheet.base).value;
    match cause {
        Cause::Base => say!("Base"),
        Cause::Typed => say!("Typed in"),
        Cause::Item(name) => name.to_say(),
        Cause::Enchant => say!("Enchant"),
        Cause::EmptySlots => say!("Empty slots"),
        Cause::DexRoot => formula!("6 × √(DEX {0})", base(BaseStat::Dex)),
        Cause::Level => say!("Level"),
        Cause::Bonus(stat) => formula!("{0} {1}", word(stat.key()), base(stat)),
        Cause::LevelBonus => say!("Level bonus"),
        Cause::Posture => say!("Posture"),
        Cause::GradePenalty => say!("Grade penalty"),
        Cause::Load => say!("Load of 50% or more"),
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
    add(&line.base_percents, &|term| say!("{0}% of base", Say::Signed(term.value.value())));
    add(&line.flats, &|term| Say::Signed(term.value.value()));
    steps.push(Step::new(&text!("Together"), in_one_line(line)));
    if line.stat.is_whole() {
        steps.push(Step::new(&text!("Rounded down"), Say::Number(line.value + line.lost)));
    }
    let lost = say!("{0} lost above the cap of {1}", line.lost, line.value).only_if(line.lost > 0.0);
    Figure { steps, ..Figure::new(line.stat.key(), &word(line.stat.key()), &line.value).noted(lost) }
}

pub fn base_figure(stat: BaseStat, sheet: &Sheet) -> Figure {
    let base = stat.of(&sheet.base);
    let bonus = stat.of(&sheet.bonuses).value();
    let steps = vec![
        Step::new(&text!("Base"), base.start.to_say()),
        Step::new(&text!("Dyes, at most +5"), Say::signed(base.dyes)),
        Step::new(&text!("Effects"), Say::signed(base.effects)),
    ];
    let figure = Figure { steps, ..Figure::new(stat.key(), &word(stat.key()), &base.value) };
    figure
        .noted(formula!("× {0}", Say::Precise(bonus)))
        .noted(say!("an estimate").only_if(base.estimated))
        .noted(say!("{0} from dyes wasted", Say::signed(base.wasted_dyes)).only_if(base.wasted_dyes > 0))
}
