//! `l2/enchant?scroll=cheapest`: prices, and the plan that follows from them.

use super::enchant::{SCROLL, scroll_name};
use super::ladder::{FROM, STONE};
use crate::input::number::Range;
use crate::input::{Field, Group, Kind, fields};
use crate::job::Desk;
use crate::report::{Figure, Table};
use crate::text::{formula, row};
use crate::{Link, Report, Say, Text, say, text};
use lineage2::enchant::{Run, Scroll};
use lineage2::plan::{Prices, cheapest};
use odds::Chance;

const fn price(name: &'static str, label: Text, default: &'static str) -> Field {
    Field::new(name, label, Kind::Number(Range { shorthand: true, ..Range::decimal(0.0, 1e15) }), default)
}

const fn optional_price(name: &'static str, label: Text) -> Field {
    price(name, label, "").or(|_, _| say!("not sold", "не продаётся"))
}

static ITEM: Field = price("price_item", text!("A new item", "Новый предмет"), "1000")
    .hint(text!("Shorthand works: 300k, 1.5kk.", "Можно сокращать: 300к, 1,5кк."));
static SCROLLS: [Field; 4] = [
    price("price_normal", text!("Normal scroll", "Обычный свиток"), "10"),
    optional_price("price_blessed", text!("Blessed scroll", "Благословенный")),
    optional_price("price_ancient", text!("Ancient scroll", "Древний")),
    optional_price("price_giant", text!("Giant’s scroll", "Гигантов")),
];
static STONE_PRICE: Field = optional_price("price_stone", text!("Lucky stone", "Камень удачи"));

pub const GROUP: Group =
    Group::new(text!("Prices", "Цены"), fields![ITEM, SCROLLS[0], SCROLLS[1], SCROLLS[2], SCROLLS[3], STONE_PRICE])
        .when(|_, link| link.is(&SCROLL, "cheapest"));

/// With only normal scrolls on sale there is nothing to plan, so a first visit gets an example.
pub fn suggest_prices(link: &mut Link) {
    if link.is(&SCROLL, "cheapest")
        && link.is(&ITEM, ITEM.default)
        && SCROLLS[1..].iter().all(|price| link.is(price, ""))
    {
        link.merge(&Link::parse("?price_item=5kk&price_normal=300k&price_blessed=1.5kk&price_ancient=5kk"), "");
    }
}

/// Finds the plan, reports what it costs and saves, and returns it.
pub async fn advise(rates: &[f64], luck: Chance, inputs: &Link, desk: &Desk, report: &mut Report) -> Run {
    let prices = Prices {
        item: inputs.number(&ITEM),
        scrolls: SCROLLS.each_ref().map(|price| inputs.optional(price)),
        stone: inputs.optional(&STONE_PRICE),
    };
    let for_sale: Vec<Scroll> = prices.for_sale().collect();
    let best = |luck, prices: &Prices, scrolls: &[Scroll]| {
        cheapest(rates, inputs.count(&FROM), inputs.number(&STONE), luck, prices, scrolls)
    };
    let plan = best(luck, &prices, &for_sale);
    let planning = 200 * rates.len().pow(2);
    desk.pace.spend(planning).await;
    let budget = prices.budget(&plan, 0.9, &desk.pace).await;
    let cost = prices.mean(&plan);
    let luckier = prices.mean(&best(Chance::new(luck.value() + 0.01), &prices, &for_sale));

    report.lead(Figure::new("cost", &text!("Mean cost of the cheapest plan", "Средняя цена лучшего плана"), &cost));
    let rounding = budget.rounded_to.map(|unit| {
        say!("approximate: money is counted in steps of {0}", "приближённо: деньги считаются с шагом {0}", unit)
    });
    report.lead(
        Figure::new("cost_p90", &text!("Enough money for 90%", "Денег хватит в 90\u{a0}% случаев"), &budget.amount)
            .noted(rounding.unwrap_or_default()),
    );
    if cost.is_finite() {
        report.lead(Figure::new(
            "luck_worth",
            &text!("One more luck percent saves", "Ещё один процент удачи сбережёт"),
            &(cost - luckier).max(0.0),
        ));
    }
    report.tell(Say::list(" ", row![say!("The plan.", "План.").marked_if(true), in_words(&plan)]));
    report.warn(
        say!(
            "The stone has a price but adds 0 points, so it is never used.",
            "У камня есть цена, но он добавляет 0\u{a0}%, поэтому не используется."
        )
        .only_if(prices.stone.is_some() && inputs.number(&STONE) == 0.0),
    );
    report.step(text!("Why it is the cheapest", "Почему он самый дешёвый"), say!("cost(level) = the least, over scrolls and stones, of price + chance × cost(after success) + (1 − chance) × (cost(after failure) + {0} if the item breaks). No change at any step lowers {1}, which proves the plan best", "цена(уровень) = минимум по свиткам и камням от: цена попытки + шанс × цена(после успеха) + (1 − шанс) × (цена(после неудачи) + {0}, если предмет ломается). Никакая замена на любой ступени не снижает {1} — значит, план лучший", prices.item, cost));

    let header = row![
        text!("Only this scroll", "Только этот свиток"),
        text!("Mean cost", "Средняя цена"),
        text!("The plan saves", "План экономит")
    ];
    let mut table =
        Table::new("savings", &text!("Against one scroll throughout", "Сравнение с одним видом свитка"), header);
    for scroll in for_sale {
        desk.pace.spend(planning).await;
        let single = prices.mean(&best(luck, &Prices { stone: None, ..prices }, &[scroll]));
        let saving = (single - cost).max(0.0);
        let share = Say::Percent(saving / single * 100.0).only_if(single > 0.0 && single.is_finite());
        table.push(row![scroll_name(scroll), single, Say::Number(saving).aside(share)]);
    }
    report.table(table);
    plan
}

/// Steps that are done alike, as ranges.
fn in_words(plan: &Run) -> Say {
    let (mut level, mut ranges) = (0, Vec::new());
    for alike in plan.steps.chunk_by(|one, next| (one.scroll, one.stone) == (next.scroll, next.stone)) {
        let stone = say!(", with a stone", ", с камнем").only_if(alike[0].stone.is_some());
        ranges.push(formula!(
            "+{0}\u{a0}→\u{a0}+{1}: {2}{3}.",
            level,
            level + alike.len(),
            scroll_name(alike[0].scroll),
            stone
        ));
        level += alike.len();
    }
    Say::list(" ", ranges)
}
