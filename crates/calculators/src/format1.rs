//! What becomes of the inputs that format 1 kept. The names here are that format's, so they never change.

use engine::Link;
use lineage2::server::compact::write_compact;
use lineage2::server::files::ladder_of;
use lineage2::server::spreadsheet::Units;
use lineage2::stats::bonus::TableKind;
use lineage2::upgrades::ladder::stop_repeating;
use lineage2::upgrades::scroll::Scroll;
use lineage2_pages::server::pasted_table::{self, Corrections};
use lineage2_pages::server::{constants, custom_rates, rate_lists, tables};
use session::Store;
use session::storage::{self, MIGRATED, Named, SETTINGS};

/// Families that are a part, or a shared question, under the same key.
const UNCHANGED: [&str; 5] = ["l2-build", "mm1-rules", "mm1-spells", "mm1-monster", "mm1-travel"];
const LUCKLESS_VERSIONS: [&str; 4] = ["essence", "high_five", "interlude", "c4"];
const PRICES: [&str; 6] =
    ["price_normal", "price_blessed", "price_ancient", "price_giant", "price_drop_one", "price_stone"];

/// Each page's last inputs, those that families of pages shared, and the settings.
struct Format1(Vec<Named>);

impl Format1 {
    fn read(store: &dyn Store) -> Self {
        Self(storage::all(store, |kind| matches!(kind, "last" | "shared" | SETTINGS)))
    }

    fn get(&self, wanted: &str) -> Option<&Link> {
        self.0.iter().find(|(name, _)| name == wanted).map(|(_, link)| link)
    }

    fn last(&self, route: &str) -> Option<&Link> {
        self.get(&format!("last:{route}"))
    }

    fn shared(&self, family: &str) -> Option<&Link> {
        self.get(&format!("shared:{family}"))
    }

    fn purse(&self) -> Option<&str> {
        self.get(SETTINGS)?.get("purse")
    }
}

/// Whether the store has inputs that are still to be migrated.
pub fn is_in(store: &dyn Store) -> bool {
    let has_inputs = |old: Format1| old.purse().is_some() || old.0.iter().any(|(name, _)| name != SETTINGS);
    storage::load(store, MIGRATED).is_none() && has_inputs(Format1::read(store))
}

/// The old records stay, for an older copy of the app beside this one.
pub fn migrate(store: &dyn Store) {
    let mut is_whole = true;
    for (name, record) in migrated(&Format1::read(store)) {
        if storage::load(store, &name).is_none() {
            is_whole &= storage::save(store, &name, Some(&record));
        }
    }
    if is_whole {
        storage::save(store, MIGRATED, Some(&Link::default()));
    }
}

/// The parameters that are `wanted` and not empty.
fn only(record: Option<&Link>, wanted: impl Fn(&str) -> bool) -> Link {
    let parameters = record.iter().flat_map(|record| &record.parameters);
    let kept = parameters.filter(|(name, value)| wanted(name) && !value.is_empty());
    Link { route: String::new(), parameters: kept.cloned().collect() }
}

fn named(record: Option<&Link>, names: &[&str]) -> Link {
    only(record, |name| names.contains(&name))
}

/// The state of controls had names that start with an underscore.
fn inputs(record: Option<&Link>) -> Link {
    only(record, |name| !name.starts_with('_'))
}

fn renamed(record: Option<&Link>, names: &[(&str, &str)]) -> Link {
    let pair = |(old, new): &(&str, &str)| Some(((*new).to_owned(), record?.get(old)?.to_owned()));
    Link { route: String::new(), parameters: names.iter().filter_map(pair).collect() }
}

fn corrections(chosen: &Link, kind: TableKind) -> Corrections {
    let number = |name| chosen.text(name).parse::<usize>().ok();
    Corrections {
        in_rows: number("rows").map(|flag| flag == 1),
        key: number("key"),
        bonus: number("bonus"),
        units: number("units").and_then(|place| Units::of(kind).get(place).copied()),
        grouped: number("grouped").map(|flag| flag == 1),
        is_confirmed: chosen.get("yes").is_some(),
    }
}

/// The steps that a scroll's list lacked had the normal scroll's rates. Now a short list repeats its last.
fn with_normal_rates_after_lists(mut record: Link) -> Link {
    for scroll in Scroll::OTHERS {
        let name = format!("custom_{}", scroll.key());
        if let Some(Ok(mut rates)) = record.get(&name).map(custom_rates::parse_scroll) {
            stop_repeating(&mut rates);
            record.set(&name, &custom_rates::spell_scroll(&rates));
        }
    }
    if let Some(Ok(lists)) = record.get("ladders").map(rate_lists::parse) {
        let mut whole = lists.clone();
        for list in whole.iter_mut().filter(|list| list.scroll != Scroll::Normal) {
            let normal = ladder_of(&lists, &list.item).unwrap_or_default().normal;
            list.percents.extend(normal.into_iter().skip(list.percents.len()));
        }
        record.set("ladders", &rate_lists::spell(&whole));
    }
    record
}

/// A table was kept as it had been pasted, with the player's choice of columns after it.
fn compact_tables(record: Option<&Link>) -> Link {
    let mut tables = inputs(record);
    for kind in TableKind::ALL {
        let name = tables::field_of(kind).name;
        let (pasted, chosen) = tables.text(name).rsplit_once("\n#read ").unwrap_or((tables.text(name), ""));
        if let Ok(entries) = pasted_table::read(pasted, corrections(&Link::from_query(chosen), kind), kind) {
            tables.set(name, &write_compact(&entries));
        }
    }
    tables
}

fn server_and_character(old: &Format1) -> Vec<(&'static str, Link)> {
    let (luck, rates) = (old.shared("l2-luck"), old.shared("l2-rates").or(old.last("l2/enchant")));
    let text =
        |record: Option<&Link>, name| record.map_or(String::new(), |record| record.text(name).trim().to_lowercase());
    let has_no_luc = matches!(text(luck, "luc").as_str(), "none" | "нет");
    let has_luck = !has_no_luc && text(luck, "_no_luck") != "1" && text(luck, "_luckless_rates") != "1";
    let is_luckless_version = LUCKLESS_VERSIONS.contains(&text(rates, "rates").as_str());
    let luck_record = Link::default().with("has_luck", if has_luck { "1" } else { "0" });
    vec![
        ("l2-character", only(luck, |name| name == "level" || (name == "luc" && !has_no_luc))),
        ("l2-luck", only(Some(&luck_record), |_| has_luck == is_luckless_version)),
        ("l2-version", inputs(Some(&renamed(rates, &[("rates", "rates"), ("_as_chosen", "as_chosen")])))),
        ("l2-item", named(rates, &["item"])),
        ("l2-files", with_normal_rates_after_lists(named(rates, &["ladders"]))),
        ("l2-scrolls", with_normal_rates_after_lists(only(rates, |name| name.starts_with("custom_")))),
        ("l2-custom", named(old.shared("l2-custom").or(rates), &["custom"])),
        ("l2-tables", compact_tables(old.shared("l2-server"))),
        ("l2-jewels", renamed(old.last("l2/compound"), &[("rates", "jewels"), ("custom", "custom_jewels")])),
        ("l2-drops", named(old.last("l2/drop"), &["multiplier"])),
        ("l2-rewards", named(old.last("l2/farm"), &["exp_rate", "sp_rate", "adena_rate", "seal_stone_rate"])),
        ("l2-hunt", named(old.last("l2/farm"), &["pause", "side"])),
        ("l2-goal", named(old.last("l2/enchant"), &["from", "to", "scroll", "stone", "price_item", "price_ready"])),
        ("l2-prices", named(old.last("l2/enchant"), &PRICES)),
    ]
}

/// Until they had records of their own, these were in the fight's.
fn fight(old: &Format1) -> [(&'static str, Link); 3] {
    let of = |family, wanted: fn(&str) -> bool| {
        let inherited = || only(old.last("l2/fight"), wanted);
        (family, old.shared(family).map_or_else(inherited, |record| inputs(Some(record))))
    };
    let mut constants = of("l2-constants", |name| name.starts_with("hit_") || name.ends_with("_factor"));
    if constants::implies_l2j(&constants.1) {
        constants.1.set("formulas", "l2j");
    }
    [
        of("l2-target", |name| matches!(name, "monster" | "side" | "enemy") || name.starts_with("target_")),
        of("l2-shots", |name| matches!(name, "shots" | "spiritshots" | "charges")),
        constants,
    ]
}

fn party(old: &Format1) -> [(&'static str, Link); 3] {
    let mut hero = Link::default();
    hero.merge(&only(old.shared("mm1-character"), |name| !name.starts_with('_') && name != "offer"), "hero_");
    let is_member =
        |name: &str| name == "size" || matches!(name.as_bytes(), [b'c', b'1'..=b'6', b'_', b'a'..=b'z', ..]);
    let gold = Link::default().with("gold", old.purse().unwrap_or(""));
    [
        ("mm1-hero", hero),
        ("mm1-members", only(old.shared("mm1-party").or(old.last("mm1/party")), is_member)),
        ("mm1-gold", inputs(Some(&gold))),
    ]
}

fn part(parts: &[(&str, Link)], key: &str) -> Link {
    parts.iter().find(|(listed, _)| *listed == key).map(|(_, part)| part.clone()).unwrap_or_default()
}

/// The sheet and the fight shared a pinned build, which stood where the player's did. Now each pins all its inputs.
fn pin_build(question: &mut Link, build: &str, parts: &[(&str, Link)]) {
    let mut pinned = Link::from_query("monster=20651");
    pinned.merge(&named(Some(question), &["source", "spell"]), "");
    for key in ["l2-target", "l2-shots", "l2-constants", "l2-tables"] {
        pinned.merge(&part(parts, key), "");
    }
    pinned.merge(&Link::from_query(build), "");
    question.set("pinned", &pinned.query());
}

/// A page's record also held stale copies of its families' inputs, which format 2 does not read.
fn question(old: &Format1, route: &str, parts: &[(&str, Link)]) -> Option<Link> {
    let is_kept = |name: &str| !name.starts_with('_') && !name.ends_with("_table") && name != "pin";
    let last = old.last(route);
    let mut question = only(last, is_kept);
    if let Some(pinned) = question.get("pinned") {
        question.set("pinned", &with_normal_rates_after_lists(Link::from_query(pinned)).query());
    }
    let pin = old.shared("l2-pin").map_or("", |pin| pin.text("pin"));
    if route == "l2/sheet" && !pin.is_empty() {
        pin_build(&mut question, pin, parts);
    }
    if route == "l2/fight" {
        let needs_build =
            part(parts, "l2-build").get("rotation").is_some() || part(parts, "l2-target").get("enemy").is_some();
        let fights_as_build = match last {
            // A rotation or an enemy meant the build, unless typed stats had been chosen since.
            Some(last) => needs_build && last.text("_typed_stats") != "1",
            // As in the example, which a record for the pin takes the place of.
            None => !pin.is_empty(),
        };
        if fights_as_build {
            question.set("source", "sheet");
        }
        if question.text("source") == "sheet" && !pin.is_empty() && question.get("pinned").is_none() {
            pin_build(&mut question, pin, parts);
        }
    }
    if last.is_none() && question.parameters.is_empty() { None } else { Some(question) }
}

/// The records of format 2, by name.
fn migrated(old: &Format1) -> Vec<Named> {
    let mut parts = server_and_character(old);
    parts.extend(fight(old).into_iter().chain(party(old)));
    parts.extend(UNCHANGED.map(|family| (family, inputs(old.shared(family)))));
    parts.retain(|(_, part)| !part.parameters.is_empty());
    let questions =
        crate::all().filter_map(|page| Some((storage::question(page.route), question(old, page.route, &parts)?)));
    let mut records: Vec<Named> = questions.collect();
    records.extend(parts.into_iter().map(|(key, part)| (storage::part(key), part)));
    records
}
