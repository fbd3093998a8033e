//! What there is to say about a build besides its stats.

use crate::inputs::build::CHRONICLE;
use crate::inputs::{outfit, server};
use crate::names::class_name;
use engine::{Report, Say, say};
use lineage2::bonus::BaseStat;
use lineage2::build::Build;
use lineage2::sheet::Sheet;
use lineage2::stat::Stat;

pub fn notices(sheet: &Sheet, report: &mut Report) {
    let build = sheet.build;
    report.warn(server::notice(&build.tables));
    report.warn(outfit::notice(build));
    report.warn(
        say!("{0} is normally reached at level {1}.", class_name(build.class.id), build.class.min_level)
            .only_if(build.level < build.class.min_level),
    );
    report.warn(
        say!("The weapon enchant is not counted: only a weapon with a grade can be enchanted.")
            .only_if(build.gear.enchant != build.gear.weapon_enchant()),
    );
    report.warn(
        say!(
            "This class has {0} dye {0|slot|slots}, and its dyes cannot add up to these changes. They are counted \
             anyway.",
            build.dye_slots()
        )
        .only_if(!build.dyes_are_possible()),
    );
    report.warn(
        say!("The early STR bonus is known at only eight values. Yours is an estimate, and so is P. Atk.")
            .only_if(BaseStat::Str.of(&sheet.base).estimated),
    );
    for (piece, _) in build.gear.armor.iter().filter(|(piece, enchant)| piece.grade == 0 && *enchant > 0) {
        report
            .warn(say!("{0} has no grade, so the game cannot enchant it. Its enchant is counted anyway.", piece.name));
    }
    let vital = [Stat::Hp, Stat::Mp, Stat::PAtk, Stat::MAtk, Stat::PDef, Stat::MDef, Stat::AtkSpd, Stat::CastSpd];
    report.warn(
        say!(
            "HP or another stat comes to less than 1, which no character can have. Check your own effects. A fight \
             counts it as 1."
        )
        .only_if(vital.into_iter().any(|stat| sheet.value(stat) < 1.0)),
    );
    let clamped = sheet.base.iter().any(|base| base.start + base.dyes + base.effects != base.value);
    report.warn(
        say!("The bonus tables run from 1 to 99, so a base stat beyond that counts as the nearest end.")
            .only_if(clamped),
    );
}

/// What the build's chronicle changes.
pub fn era(build: &Build) -> Say {
    let era = build.chronicle.era();
    let critical = era.crit_cap.map_or(say!("critical has no cap"), |cap| say!("critical is capped at {0}", cap));
    let strength = match era.str_bonus {
        Some(_) => say!("the STR bonus follows an older table"),
        None => say!("the STR bonus is the usual one"),
    };
    let penalties = if era.hidden_penalties {
        say!("some passives secretly weaken you to stun and root. No numbers are published, so add them as own effects")
    } else {
        say!("passives hide no penalties")
    };
    say!("{0}: {1}, {2}, and {3}.", CHRONICLE.label_of(build.chronicle), critical, strength, penalties)
}
