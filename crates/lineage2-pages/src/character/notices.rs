//! What there is to say about a build besides its stats.

use super::breakdown::source_name;
use super::build::CHRONICLE;
use crate::names::class_name;
use crate::server;
use engine::{Report, Say, say};
use lineage2::catalogue::Grade;
use lineage2::character::build::Build;
use lineage2::character::outfit::Misfit;
use lineage2::character::sheet::Sheet;
use lineage2::stats::bonus::BaseStat;
use lineage2::stats::stat::Stat;

pub fn notices(sheet: &Sheet, report: &mut Report) {
    let build = sheet.build;
    report.warn(server::tables::notice(&sheet.setting.tables));
    report.warn(misfits(build));
    let pushed_out =
        Say::list(", ", sheet.sources.iter().filter(|source| source.is_pushed_out).map(source_name).collect());
    report.warn(
        say!("Only the last {0} {0|buff counts|buffs count}. Pushed out: {1}.", sheet.setting.buff_slots, pushed_out)
            .only_if(!pushed_out.is_nothing()),
    );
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
    for worn in build.gear.armor.iter().filter(|worn| worn.piece.grade == Grade::None && worn.enchant > 0) {
        report.warn(say!(
            "{0} has no grade, so the game cannot enchant it. Its enchant is counted anyway.",
            worn.piece.name
        ));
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

fn misfits(build: &Build) -> Say {
    let (mut kinds, mut grades, mut skills) = (Vec::new(), Vec::new(), Vec::new());
    for misfit in build.misfits() {
        match misfit {
            Misfit::Kind(_, name) => kinds.push(Say::Plain(name.to_owned())),
            Misfit::Grade(_, name) => grades.push(Say::Plain(name.to_owned())),
            Misfit::SelfBuff(skill) => skills.push(Say::Name(skill.name, skill.name_ru)),
        }
    }
    let [kinds, grades, skills] = [kinds, grades, skills].map(|mut names| {
        names.dedup();
        Say::list(", ", names)
    });
    Say::list(
        " ",
        vec![
            say!("Not this class’s kind of gear: {0}.", kinds).only_if(!kinds.is_nothing()),
            say!("Above your level’s grade, with the penalty counted: {0}.", grades).only_if(!grades.is_nothing()),
            say!("Self-buffs that this class has not learnt, counted anyway: {0}.", skills)
                .only_if(!skills.is_nothing()),
        ],
    )
}
