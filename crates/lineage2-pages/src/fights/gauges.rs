//! What the pickers of gear, dyes, buffs and skills compare their choices by.

use super::matchup::Matchup;
use super::sides::Sides;
use crate::names::word;
use engine::report::Gauge;
use engine::{Report, text};
use lineage2::catalogue::{Class, WeaponKind};
use lineage2::character::sheet::Sheet;
use lineage2::fights::rotation::Effort;
use lineage2::stats::stat::Stat::{self, *};
use odds::Pace;

/// The stats of the game's window, led by those that matter most to the class.
pub fn telling_stats(class: &Class) -> Vec<Stat> {
    let first = match class.usual_weapon {
        WeaponKind::Staff => [MAtk, CastSpd, Mp, MDef, PDef, Hp],
        WeaponKind::Dagger => [PAtk, Crit, AtkSpd, Evasion, Speed, Hp],
        WeaponKind::Bow => [PAtk, Crit, AtkSpd, Accuracy, Speed, Hp],
        WeaponKind::Sword => [PDef, Hp, MDef, PAtk, AtkSpd, Accuracy],
        _ => [PAtk, AtkSpd, Crit, Hp, PDef, MDef],
    };
    first.into_iter().chain(Stat::all().filter(|stat| stat.is_in_window() && !first.contains(stat))).collect()
}

pub async fn of_build(sheet: &Sheet<'_>, matchup: &Matchup, pace: &Pace) -> Report {
    // Dice would put noise into the differences between two choices.
    let sides = Sides::on_paper(sheet, matchup);
    let (mine, theirs) = sides.offences(Effort::Quick, pace).await;
    let mut gauges = vec![
        Gauge::less(&text!("Seconds to kill"), &mine.kill.seconds.mean),
        Gauge::more(&text!("Seconds to live"), &(theirs.kill.seconds.mean + sides.approach().foe_begins)),
    ];
    gauges.extend(
        telling_stats(sheet.build.class).into_iter().map(|stat| Gauge::more(&word(stat.key()), &sheet.value(stat))),
    );
    Report { gauges, ..Report::default() }
}
