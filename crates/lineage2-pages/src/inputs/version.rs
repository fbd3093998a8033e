//! "My server": the version that sets the enchant rates, the items on offer, and whether there is luck.

use super::custom_rates;
use super::ladder::{FROM, TO};
use super::luck::LUCKLESS_RATES;
use super::rate_lists::{self, is_item_key};
use engine::input::number::quoted;
use engine::input::{Control, Editor, Field, Group, Input, Widget};
use engine::{Link, Say, Text, fields, options, say, text};
use lineage2::enchant::Scroll;
use lineage2::ladder::{Ladder, preset, preset_items};
use lineage2::server_files::{List, ladder_of};

pub const FAMILY: &str = "l2-rates";
/// While it is 1, the scrolls' own rates are kept but do not count.
pub const AS_CHOSEN: &str = "_as_chosen";
/// The version that "My own rates" starts from.
const LAST_VERSION: &str = "_last_version";

/// Where the rates come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rates {
    /// `source` is the GitHub repository of the server that it was read from.
    Preset {
        key: &'static str,
        has_luck: bool,
        source: &'static str,
    },
    Custom,
    Files,
}

const fn version(key: &'static str, has_luck: bool, source: &'static str) -> Rates {
    Rates::Preset { key, has_luck, source }
}

pub static RATES: Input<Rates> = Input::choice(
    "rates",
    text!("Version"),
    options![
        ("modern", version("modern", true, "luannbr/Open_LU4_L2OFF"), text!("Late chronicles")),
        ("main", version("main", true, "Donvito1981/L2J_Mobius_11.3_Shinemaker"), Text("Main")),
        ("essence", version("essence", false, "Kampina/wi_520"), Text("Essence")),
        ("high_five", version("high_five", false, "Battlecruiser/L2J_DataPack"), Text("High Five")),
        ("interlude", version("interlude", false, "JulioPradoL2j/l2jaCis_409"), Text("Interlude")),
        ("c4", version("c4", false, "realratchet/L2JLisvus"), Text("Chronicle 4")),
        ("custom", Rates::Custom, text!("My own rates")),
        ("files", Rates::Files, text!("From my server’s files")),
    ],
)
.then(follow_version)
.remembers(&[AS_CHOSEN, LAST_VERSION]);

/// By its key in the table of rates, or in the server's files.
pub static ITEM: Input<String> = {
    let editor = Editor { check: item_key, controls: item_controls, describe: item_name, ..Editor::PLAIN };
    Input::custom("item", text!("Item"), editor, item_key, "weapon")
        .written("an item of those rates; see [the list](#items)")
        .when(|link| !is_custom(link))
        .then(fit_target)
};

pub static LISTS: Input<Vec<List>> =
    Input::custom("ladders", text!("Rates from files"), rate_lists::EDITOR, rate_lists::parse, "")
        .written("`weapon:100x3,70x12,weapon.blessed:100x3,75`: up to 200 lists of percents from +0")
        .when(|link| RATES.peek(link) == Some(Rates::Files));

pub static CUSTOM: Input<Vec<f64>> =
    Input::custom("custom", text!("Percents from +0"), custom_rates::EDITOR, custom_rates::parse, "")
        .written("up to 50 percents, each 0 or from 0.001")
        .hint(text!("With commas, and a point for decimals: 100,100,100,66.7"))
        .when(is_custom);

pub const GROUP: Group = Group::new(text!("My server"), fields![RATES, ITEM, LISTS]).family(FAMILY);
/// A family of its own, so that choosing a version on one page cannot replace a list that was typed on another.
pub const CUSTOM_GROUP: Group = Group::new(text!("My own rates"), fields![CUSTOM]).family("l2-custom").open_on_phones();

const ITEM_NAMES: [(&str, Text); 30] = [
    ("weapon", text!("Weapon")),
    ("mage_weapon", text!("Magic weapon")),
    ("r_weapon", text!("R-grade weapon")),
    ("r_mage_weapon", text!("R-grade magic weapon")),
    ("armor", text!("Armor")),
    ("full_armor", text!("Full-body armor")),
    ("jewelry", text!("Jewellery")),
    ("rare_accessory", text!("Rare accessory")),
    ("cloak", text!(enchant: "Cloak")),
    ("legendary_cloak", text!("Legendary cloak")),
    ("power_shirt", text!("Power shirt")),
    ("dragon_shirt", text!("Dragon shirt")),
    ("agathion", text!("Agathion")),
    ("greater_agathion", text!("Greater agathion")),
    ("brooch", text!("Brooch")),
    ("superior_brooch", text!("Superior brooch")),
    ("circlet", text!("Circlet")),
    ("noble_circlet", text!("Noble circlet")),
    ("radiant_circlet", text!("Radiant circlet")),
    ("kaliel_bracelet", text!("Kaliel’s bracelet")),
    ("artifact_book", text!("Artifact book")),
    ("talisman_of_aden", text!("Talisman of Aden")),
    ("talisman_of_eva", text!("Talisman of Eva")),
    ("talisman_of_speed", text!("Talisman of Speed")),
    ("talisman_of_authority", text!("Talisman of Authority")),
    ("dragon_belt", text!("Dragon Belt")),
    ("circlet_of_hero", text!("Circlet of Hero")),
    ("cloak_of_protection", text!("Cloak of Protection")),
    ("sayhas_cloak", text!("Sayha’s Cloak")),
    ("dragon_pendant", text!("Dragon Pendant")),
];

/// An item that only a server's file has keeps the file's name.
pub fn item_name(key: &str) -> Say {
    let known = ITEM_NAMES.iter().find(|(own, _)| *own == key);
    known.map_or_else(|| Say::Plain(key.replace('_', " ").to_uppercase()), |(_, name)| Say::Text(*name))
}

fn item_key(text: &str) -> Result<String, Say> {
    let key = text.trim().to_lowercase();
    is_item_key(&key)
        .then_some(key)
        .ok_or_else(|| say!("there is no “{0}” in the tables. Choose from the list.", quoted(text)))
}

fn item_controls(field: &Field, link: &Link) -> Vec<Control> {
    let (mut items, chosen) = (items(link), ITEM.peek(link));
    // A link may name an item that these rates lack, and the box must show what the message is about.
    items.extend(chosen.clone().filter(|chosen| !items.contains(chosen)));
    let options = items.into_iter().map(|key| (item_name(&key), key)).map(|(name, key)| (key, name)).collect();
    vec![Control { text: chosen.unwrap_or_default(), ..field.control(link, Widget::Select(options)).wide() }]
}

fn items(link: &Link) -> Vec<String> {
    match RATES.peek(link) {
        Some(Rates::Preset { key, .. }) => preset_items(key).into_iter().map(str::to_owned).collect(),
        Some(Rates::Files) => {
            let lists = LISTS.peek(link).into_iter().flatten();
            lists.filter(|list| list.scroll == Scroll::Normal).map(|list| list.item).collect()
        }
        Some(Rates::Custom) | None => Vec::new(),
    }
}

pub fn is_custom(link: &Link) -> bool {
    RATES.peek(link) == Some(Rates::Custom)
}

impl Rates {
    pub fn are_luckless(self) -> bool {
        matches!(self, Self::Preset { has_luck: false, .. })
    }

    /// The item's rates as this version has them.
    pub fn ladder(self, item: &str, lists: &[List], custom: &[f64]) -> Option<Ladder> {
        match self {
            Self::Preset { key, .. } => preset(key, item).map(|rates| Ladder::new(&rates)),
            Self::Custom => (!custom.is_empty()).then(|| Ladder::new(custom)),
            Self::Files => ladder_of(lists, item),
        }
    }
}

/// The same for a form that is still being filled in.
pub fn ladder_so_far(link: &Link) -> Option<Ladder> {
    RATES.peek(link)?.ladder(
        &ITEM.peek(link)?,
        &LISTS.peek(link).unwrap_or_default(),
        &CUSTOM.peek(link).unwrap_or_default(),
    )
}

/// To the digits that a player would type.
pub fn shortened(rate: f64) -> f64 {
    (rate * 1e4).round() / 1e4
}

/// Not every version has luck, or every item. The player's LUC and own rates are kept for later.
pub fn follow_version(link: &mut Link) {
    let Some(rates) = RATES.peek(link) else { return };
    link.set(AS_CHOSEN, if rates == Rates::Custom { "" } else { "1" });
    if let Rates::Preset { key, has_luck, .. } = rates {
        link.set(LUCKLESS_RATES, if has_luck { "" } else { "1" });
        link.set(LAST_VERSION, key);
    }
    if rates == Rates::Custom && link.is(&CUSTOM, "") {
        let item = ITEM.peek(link).unwrap_or_default();
        let last = preset(link.text(LAST_VERSION), &item)
            .or_else(|| preset(RATES.default, &item))
            .or_else(|| preset(RATES.default, ITEM.default));
        link.set(CUSTOM.name, &custom_rates::spell(&last.into_iter().flatten().map(shortened).collect::<Vec<_>>()));
    }
    let (items, item) = (items(link), ITEM.peek(link).unwrap_or_default());
    let nearest = [item.as_str(), if item.ends_with("weapon") { "weapon" } else { "armor" }];
    let offered =
        nearest.into_iter().find(|near| items.iter().any(|own| own == near)).or(items.first().map(String::as_str));
    if let Some(offered) = offered.filter(|offered| *offered != item) {
        link.set(ITEM.name, offered);
    }
    fit_target(link);
}

/// A brooch ends at +5, where a weapon's target may be +8.
fn fit_target(link: &mut Link) {
    let Some(top) = ladder_so_far(link).map(|ladder| ladder.normal.len()) else { return };
    if TO.peek(link).is_some_and(|to| to > top) && link.get(TO.name).is_some() {
        link.put(&TO, top as i32);
    }
    if FROM.peek(link).is_some_and(|from| from >= top) {
        link.put(&FROM, 0);
    }
}

/// Without the files, the version before them counts again.
pub fn forget_files(lists: &Field, link: &mut Link) {
    let last = Some(link.text(LAST_VERSION)).filter(|key| !key.is_empty()).unwrap_or(RATES.default).to_owned();
    link.set(lists.name, "");
    link.set(RATES.name, &last);
    follow_version(link);
}
