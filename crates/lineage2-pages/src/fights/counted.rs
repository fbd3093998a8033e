//! What an answer counts of the boxes that are out of view, in the build's editor.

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

pub fn head_start(seconds: f64, matchup: &Matchup) -> Say {
    match matchup.enemy {
        _ if seconds == 0.0 => Say::Nothing,
        Some(_) => say!("Your head start of {0} s does not count against a player.", seconds),
        None => say!("With a head start of {0} s.", seconds),
    }
}
