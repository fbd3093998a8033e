//! Where the enchant rates come from, and what may be wrong with them.

use super::climb::Climb;
use super::prices::{self, scroll_item};
use crate::names::scroll_name;
use crate::server::version;
use engine::{Report, Say, say};
use lineage2::server::version::Version;
use lineage2::upgrades::enchant::Run;
use lineage2::upgrades::plan::Market;
use lineage2::upgrades::scroll::Scroll;
use odds::Chance;

pub fn unofficial(version: Say) -> Say {
    say!("The rates of “{0}” come from a fan server, and are not official. Edit them if your server differs.", version)
}

pub fn fractions_warning(rates: &[f64]) -> Say {
    say!("No rate is above 1%. If 0.7 was to mean 70%, write 70.").only_if(rates.iter().all(|&rate| rate <= 1.0))
}

pub fn notices(climb: &Climb, luck: Chance, report: &mut Report) {
    let ladder = &climb.ladder;
    report.warn(fractions_warning(&ladder.normal));
    report.warn(
        say!("These rates are from a chronicle with no luck, but your LUC is counted.")
            .only_if(climb.version.is_luckless() && !luck.is_never()),
    );
    if climb.version.is_preset() {
        report.caveat(unofficial(version::name(climb.version)));
    }
    report.warn(
        say!("On this server a failed blessed scroll leaves +{0}.", ladder.blessed_floor)
            .only_if(ladder.blessed_floor > 0),
    );
    let differs =
        |&scroll: &Scroll| (0..ladder.normal.len()).any(|level| ladder.rate(scroll, level) != ladder.normal[level]);
    let differing = Say::list(
        ", ",
        Scroll::KINDS.into_iter().filter(differs).map(|scroll| Say::Text(scroll_name(scroll))).collect(),
    );
    report.warn(say!("Scrolls with rates of their own: {0}.", differing).only_if(!differing.is_nothing()));
}

/// Those of the scrolls, and the stone, that the version does not have.
fn lacking(version: Version, is_named: impl Fn(Scroll) -> bool, names_stone: bool) -> Say {
    let scrolls = Scroll::KINDS.into_iter().filter(|&scroll| is_named(scroll) && !version.has_scroll(scroll));
    let stone = Say::Text(prices::STONE.label).only_if(names_stone && !version.has_late_scrolls());
    Say::list(", ", scrolls.map(scroll_item).chain([stone]).collect())
}

/// A link may name what its version lacks, and so may a choice that was made for another version.
pub fn lacking_but_counted(version: Version, is_used: impl Fn(Scroll) -> bool, uses_stone: bool) -> Say {
    let names = lacking(version, is_used, uses_stone);
    say!("Counted, though “{0}” has no such thing: {1}.", version::name(version), names).only_if(!names.is_nothing())
}

pub fn lacking_in_run(version: Version, run: &Run) -> Say {
    let is_used = |scroll| run.steps.iter().any(|step| step.scroll == scroll);
    lacking_but_counted(version, is_used, run.steps.iter().any(|step| step.stone.is_some()))
}

pub fn lacking_on_market(version: Version, market: &Market) -> Say {
    let names = lacking(version, |scroll| market.scroll(scroll).is_some(), market.stone.is_some());
    say!("Left out of the plan, as “{0}” has no such thing: {1}.", version::name(version), names)
        .only_if(!names.is_nothing())
}

/// What a failure with the scroll does.
pub fn failure(scroll: Scroll) -> Say {
    match scroll {
        Scroll::Normal | Scroll::Giant => say!("the item is destroyed, and a new one starts at +0"),
        Scroll::Blessed => say!("the item is kept, and loses its enchant"),
        Scroll::Ancient => say!("the level is kept"),
        Scroll::DropOne => say!("the item loses one level"),
    }
}
