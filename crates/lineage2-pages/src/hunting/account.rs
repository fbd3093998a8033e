//! The words that the hunting pages share: how the build plays, what a kill takes, and what would help.

use super::question::Hunting;
use crate::catalogue::monster_name;
use crate::character::build::{SKILLS, actives};
use crate::character::improvements;
use engine::{Link, Report, Say, row, say, text};
use lineage2::catalogue::WeaponKind;
use lineage2::character::build::Build;
use lineage2::character::typical_buffs::Buffer;
use lineage2::hunting::zones::{Ground, Verdict};
use lineage2::hunting::{Aim, Fight, Hunter, Toll};
use odds::Pace;

/// A smaller gain may be only the dice's.
const NOTABLE: f64 = 0.03;
const MOST_ADVISED: usize = 3;

pub fn beats_nothing() -> Say {
    say!(
        "No zone is safe for this build: in each it beats fewer than half of the monsters, or too many of the rest \
         attack first. Add gear, shots and buffs."
    )
}

/// Its skills, servitor, spoil and heal.
pub fn way(fight: &Fight) -> Say {
    let heal = fight.toll.and_then(|toll| toll.rest.heal).map(|(heal, _)| Say::Name(heal.name, heal.name_ru));
    let way = row![
        actives::with_servitor(&fight.skills, fight.servitor).marked_if(true),
        say!("with spoil").only_if(fight.gain.spoil > 0.0),
        heal.map_or(Say::Nothing, |heal| say!("you heal with {0}", heal))
    ];
    say!("You fight with {0}.", Say::list("; ", way))
}

/// Whose buffs count, and which potions.
pub fn comforts(build: &Build, hunting: &Hunting) -> Say {
    let count = build.buffs.iter().filter(|buff| build.takes_a_slot(**buff)).count();
    let buffs = match count {
        0 => say!("no buffs"),
        _ if build.borrowed_buffs() == 0 => say!("only your own buffs"),
        _ => say!("{0} {0|buff|buffs} from others", count),
    };
    let has_shots = build.shots.soulshots || build.shots.spiritshots != Default::default();
    let has_spoiler = build.hunt.spoils == Some(true) && hunting.conditions.spoil_of(build).is_none();
    let comforts = row![
        buffs,
        if has_shots { say!("shots") } else { say!("no shots") },
        say!("healing potions").only_if(build.hunt.drinks_potions && build.hunt.rests),
        say!("mana potions").only_if(hunting.conditions.mana_potion.mp > 0.0 && build.hunt.rests),
        say!("a spoiler at your side").only_if(has_spoiler),
        say!("no sitting").only_if(!build.hunt.rests)
    ];
    say!("Counted: {0}.", Say::list(", ", comforts))
}

/// For a build that has others' buffs on a server with no buffer.
pub fn lacking_buffer(build: &Build, buffer: Buffer, route: &str) -> Say {
    let own = Link::new(route).with(SKILLS.name, &SKILLS.spell(&build.typical_buffs(buffer))).to_string();
    let offer = say!("Use only my own").linked(&own).on_page_only();
    let notice = say!("Your server has no buffer, but other classes’ buffs are counted.");
    Say::list(" ", row![notice, offer]).only_if(!buffer.exists && build.borrowed_buffs() > 0)
}

/// The changes that would raise what `ground` gives most. A better zone might raise it more.
pub async fn what_would_help(
    build: &Build,
    ground: &Ground,
    aim: Aim,
    hunting: &Hunting,
    route: &str,
    pace: &Pace,
) -> Say {
    let (now, mut gains) = (ground.gives(aim), Vec::new());
    for improvement in improvements::for_a_hunt(build, hunting.server.buffer(), route) {
        let improved = Hunter::new(improvement.build, hunting.conditions.clone(), aim).ground(ground.zone, pace).await;
        let gain = improved.gives(aim) - now;
        if improved.verdict <= ground.verdict && gain > NOTABLE * now.abs() {
            gains.push((gain, improvement.name));
        }
    }
    let gains = odds::sorted_by(gains, |one, other| other.0.total_cmp(&one.0));
    let in_words = |(gain, name): (f64, Say)| match aim {
        Aim::Experience if now > 0.0 => name.aside(say!("+{0} experience", Say::Percent((100.0 * gain / now).round()))),
        _ => name.aside(say!("+{0} an hour", Say::Money(gain))),
    };
    let best = Say::list("; ", gains.into_iter().take(MOST_ADVISED).map(in_words).collect());
    say!("What would help most: {0}.", best).only_if(!best.is_nothing()).on_page_only()
}

/// Why a zone is not advised.
pub fn verdict(ground: &Ground) -> Say {
    match ground.verdict {
        Verdict::Advised => Say::Nothing,
        Verdict::Dangerous => {
            let share = Say::Percent((100.0 * ground.dangerous_share).ceil());
            say!("{0} of its monsters attack first and are too strong", share)
        }
        Verdict::TooStrong => say!("most of the monsters that spawn there are too strong"),
        Verdict::NothingToRank => say!("our tables have no ordinary monsters there"),
    }
}

pub fn explain_kill(fight: &Fight, report: &mut Report) {
    let Some(Toll { seconds, pause, chores, hp, mp, rest, cycle, costs, .. }) = fight.toll else { return };
    let parts = |parts: Vec<(Say, f64)>, shown: fn(f64) -> Say| {
        let counted = parts.into_iter().filter(|(_, amount)| *amount > 0.0);
        Say::list(" + ", counted.map(|(name, amount)| engine::formula!("{0} {1}", name, shown(amount))).collect())
    };
    let times = vec![
        (say!("the fight"), seconds),
        (say!("the pause"), pause),
        (say!("spoil, charges and the servitor"), chores),
        (say!("healing"), rest.healing_seconds),
        (say!("sitting"), rest.sitting),
    ];
    report.step(
        text!("From kill to kill"),
        say!(
            "{0}: {1} = {2} s. After vampirism, drains and herbs a kill takes {3} HP and {4} MP",
            monster_name(fight.monster),
            parts(times, Say::Rounded),
            Say::Rounded(cycle),
            Say::Rounded(hp),
            Say::Rounded(mp)
        ),
    );
    let gain = fight.gain;
    let gains = vec![
        (say!("adena"), gain.adena),
        (say!("seal stones"), gain.ancient_adena),
        (say!("drops"), gain.loot),
        (say!("spoil"), gain.spoil),
    ];
    let used = vec![
        (say!("shots"), costs.shots),
        (say!("arrows and reagents"), costs.supplies),
        (say!("potions"), costs.potions),
        (say!("the servitor"), costs.servitor),
    ];
    let [gains, used] = [gains, used].map(|amounts| parts(amounts, Say::Money).or_dash());
    report.step(
        text!("Income of a kill"),
        engine::formula!("({0}) − ({1}) = {2}", gains, used, Say::Money(fight.income())),
    );
}

pub fn left_out(build: &Build, report: &mut Report) {
    let omission = match build.gear.weapon_kind() {
        WeaponKind::Pole => {
            say!("A polearm’s hits on several monsters at once are not counted, so it really does better.")
        }
        WeaponKind::Bow => say!("Kiting is not counted, so an archer who runs takes less damage."),
        _ => Say::Nothing,
    };
    report.tell(omission);
    report.caveat(say!(
        "Each monster is fought 120 to 1,000 times with seeded dice, so a zone’s figures are good to about 2%. Loot is \
         at your prices, or at what a shop pays. Zones’ borders are rough. Not modelled: area hits and trains, \
         parties, kiting, travel and rivals, quests, and the Seven Signs’ entry rules."
    ));
}
