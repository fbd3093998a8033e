//! What an answer counts of the boxes that are out of view, in the build's editor.

use super::clash::Clash;
use super::matchup::Matchup;
use engine::{Say, say};
use lineage2::catalogue::Active;
use lineage2::character::shots::{Shots, Spiritshots};

/// The shots behind these skills, and any that are on and do nothing. No skills means swings.
pub fn shots(shots: Shots, skills: &[Active]) -> Say {
    let casts = skills.iter().any(|active| active.spell.is_some());
    let strikes = skills.is_empty() || skills.iter().any(|active| active.physical.is_some());
    // Only blessed ones help a debuff to land.
    let curses = skills.iter().any(|active| active.debuff.is_some_and(|debuff| debuff.is_magic));
    let soulshots = match (strikes, shots.soulshots) {
        (true, true) => say!("With soulshots."),
        (true, false) => say!("Without soulshots."),
        (false, true) => say!("Your soulshots do not count here."),
        (false, false) => Say::Nothing,
    };
    let spiritshots = match shots.spiritshots {
        Spiritshots::None => say!("Without spiritshots.").only_if(casts || curses),
        Spiritshots::Normal if casts => say!("With spiritshots."),
        Spiritshots::Blessed if casts || curses => say!("With blessed spiritshots."),
        _ => say!("Your spiritshots do not count here."),
    };
    Say::list(" ", if strikes { vec![soulshots, spiritshots] } else { vec![spiritshots, soulshots] })
}

/// Who begins first. `given` is the build's head start.
pub fn approach(clash: &Clash, given: Option<f64>, matchup: &Matchup) -> Say {
    let [mine, theirs] = [clash.approach.player_begins, clash.approach.foe_begins];
    let unused = given.filter(|seconds| *seconds > 0.0 && matchup.enemy.is_some());
    let unused = unused.map(|seconds| say!("Your head start of {0} s does not count against a player.", seconds));
    let first = match given {
        _ if mine > 0.0 => say!("The enemy’s range gives it a head start of {0} s.", Say::Rounded(mine)),
        _ if theirs == 0.0 || clash.is_raid => Say::Nothing,
        Some(seconds) if matchup.enemy.is_none() => say!("With a head start of {0} s.", seconds),
        _ => say!("Your range gives you a head start of {0} s.", Say::Rounded(theirs)),
    };
    Say::list(" ", vec![first, unused.unwrap_or_default()])
}
