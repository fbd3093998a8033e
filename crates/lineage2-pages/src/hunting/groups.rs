//! The groups that the pages about zones, items and levels share.

/// A page's groups: those given, and then the hunt's, the whole build's and the server's.
///
/// It is a macro because constant slices cannot be joined.
macro_rules! with_hunt {
    ($($group:expr),* $(,)?) => {{
        use $crate::character::build;
        use $crate::server;
        &[
            $crate::edition::GROUP,
            $($group,)*
            build::HUNT.on_the_page(),
            $crate::fights::target::SIDE_GROUP,
            build::IDENTITY,
            build::GEAR,
            build::BUFFS,
            build::DYES_GROUP,
            build::WAY,
            build::SHOTS,
            build::SITUATION,
            build::OWN_VALUES,
            build::OWN_EFFECTS,
            server::multipliers::REWARDS,
            server::multipliers::DROPS,
            server::multipliers::LOOT,
            server::constants::RULES,
            server::comforts::MANA_POTIONS,
            server::constants::GROUP,
            server::constants::OF_SKILLS,
            server::tables::GROUP,
        ]
    }};
}
pub(crate) use with_hunt;
