//! What a player does to a server.

use super::custom_rates::shortened;
use super::value::Server;
use engine::thing::Edit;
use engine::{Say, say};
use lineage2::hunting::ManaPotion;
use lineage2::server::enchant_rates::{RateCell, RateChange};
use lineage2::server::files::{Contents, Multiplier};
use lineage2::server::version::Version;
use lineage2::stats::bonus::{Entries, TableKind};
use lineage2::upgrades::jewels::Jewels;
use lineage2::upgrades::scroll::Scroll;

const USUAL_MANA_POTION: ManaPotion = ManaPotion { mp: 1000.0, reuse_seconds: 10.0, price: 0.0 };

pub enum ServerEdit {
    /// Custom rates that are still empty start as those of `item`.
    Version {
        version: Version,
        item: String,
    },
    /// One cell of the table of rates. An empty one is as the normal scroll's, or ends the normal scroll's list.
    Rate {
        item: String,
        scroll: Scroll,
        level: usize,
        rate: Option<f64>,
    },
    /// Back to the version's rates.
    ForgetChangedRates,
    /// Every rate, and no amount.
    AllRates(f64),
    /// No buffer and no mana potions; or both.
    LikeOfficial,
    LikePrivate,
    Jewels(Jewels),
    Table(TableKind, Option<Entries>),
    /// What some files held. They never say whether there is luck.
    Files(Box<Contents>),
    Luck(bool),
    ForgetFiles,
}

impl Edit for ServerEdit {
    type Of = Server;

    fn apply(self, server: &mut Server) -> Say {
        match self {
            Self::Version { version, item } => {
                if version == Version::Custom && server.enchant_rates.custom.is_empty() {
                    let ladder = server.ladder(server.nearest_item(&item)).unwrap_or_default();
                    server.enchant_rates.custom = ladder.normal.into_iter().map(shortened).collect();
                }
                return choose(server, version);
            }
            Self::Rate { item, scroll, level, rate } => {
                let cell = RateCell { version: server.version, item, scroll, level };
                server.enchant_rates.change(RateChange { cell, percent: rate });
            }
            Self::ForgetChangedRates => server.enchant_rates.forget_changes(server.version),
            Self::AllRates(times) => Multiplier::RATES.into_iter().for_each(|kind| server.set_multiplier(kind, times)),
            Self::LikeOfficial => {
                (server.has_buffer, server.mana_potion.mp) = (false, 0.0);
                return say!("No buffer and no mana potions. A typical build’s buffs follow.");
            }
            Self::LikePrivate => {
                (server.has_buffer, server.mana_potion) = (true, USUAL_MANA_POTION);
                return say!(
                    "A full buffer, and free mana potions of 1,000 MP every 10 s. A typical build’s buffs follow."
                );
            }
            Self::Jewels(jewels) => {
                if jewels == Jewels::Custom && server.custom_jewels.is_empty() {
                    server.custom_jewels = server.jewel_rates();
                }
                server.jewels = Some(jewels);
            }
            Self::Table(kind, entries) => server.set_table(kind, entries),
            Self::Files(contents) => {
                take(server, *contents);
                return say!("The file’s values are in use.");
            }
            Self::Luck(has_luck) => server.set_luck(has_luck),
            Self::ForgetFiles => {
                server.enchant_rates.files.clear();
                server.enchant_rates.blessed_floor = 0;
                server.enchant_rates.forget_changes(Version::Files);
                if server.version == Version::Files {
                    return choose(server, Version::default());
                }
            }
        }
        Say::Nothing
    }
}

/// Luck, the scrolls' rates and the jewels follow the version. Gives word of a change in luck.
fn choose(server: &mut Server, version: Version) -> Say {
    if version == server.version {
        return Say::Nothing;
    }
    let had_luck = server.has_luck();
    server.version = version;
    server.set_luck(if version.is_preset() { !version.is_luckless() } else { had_luck });
    server.enchant_rates.scrolls_set_aside = version != Version::Custom;
    if !version.jewels().contains(&server.jewels()) {
        server.jewels = None;
    }
    match (had_luck, server.has_luck()) {
        (true, false) => say!("This version has no luck. Your LUC is kept for one that has."),
        (false, true) => say!("This version has luck, so your LUC counts."),
        _ => Say::Nothing,
    }
}

fn take(server: &mut Server, contents: Contents) {
    for (kind, entries) in contents.tables.0 {
        server.set_table(kind, Some(entries));
    }
    // They replace all earlier ones, so that two servers' files are never blended.
    if !contents.multipliers.is_empty() {
        for kind in Multiplier::ALL {
            server.set_multiplier(kind, contents.multipliers.get(kind).unwrap_or(1.0));
        }
        server.loot_rates.rule = contents.multipliers.rule.map(|(rule, _)| rule).unwrap_or_default();
        server.loot_rates.items = contents.multipliers.items;
    }
    if contents.lists.is_empty() {
        return;
    }
    if server.version != Version::Files {
        choose(server, Version::Files);
        // Until the owner has answered, the odds promise nothing that the files do not.
        server.set_luck(false);
    }
    // The files' lists are to count as they are, with nothing that was typed over earlier ones.
    let rates = &mut server.enchant_rates;
    rates.forget_changes(Version::Files);
    rates.scrolls_set_aside = true;
    rates.files = contents.lists;
    rates.blessed_floor = contents.blessed_floor;
}
