//! The groups that the pages about zones, items and levels share.

/// A page's groups: its own, and then those of a hunt, a whole build and the server.
macro_rules! with_hunt {
    ($($own:expr),* $(,)?) => {{
        use $crate::character::build;
        use $crate::server;
        &[
            $($own,)*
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
            server::market::REWARDS,
            server::market::ITEM_DROPS,
            server::constants::RULES,
            server::constants::GROUP,
            server::constants::OF_SKILLS,
            server::tables::GROUP,
        ]
    }};
}
pub(crate) use with_hunt;
