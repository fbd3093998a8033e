//! What the questions about zones, levels and items have in common: who hunts, and on which server.

use crate::catalogue::monster_name;
use crate::character::build;
use crate::fights::gauges;
use crate::fights::matchup::Matchup;
use crate::fights::placed;
use crate::fights::target::{self, SIDE, TargetMonster};
use crate::server::{self, Server, constants, item_lists};
use crate::world;
use engine::input::Problem;
use engine::{Inputs, Last, Link, Report, Say};
use lineage2::catalogue::Monster;
use lineage2::character::build::Build;
use lineage2::character::sheet::Sheet;
use lineage2::hunting::{Conditions, Hunter};
use lineage2::items::crafting::Prices;
use lineage2::items::world::{LootRates, World};
use odds::Pace;
use std::rc::Rc;

thread_local! {
    /// Its fights do not depend on the item, the prices or the rates.
    static LAST: Last<Link, Rc<Hunter>> = Last::default();
}

pub struct Hunting {
    pub world: &'static World,
    pub build: Build,
    pub introduction: Say,
    /// False in a wiki's box, whose link names only the item.
    pub has_build: bool,
    pub server: Server,
    pub conditions: Conditions,
    pub spoils: bool,
    against_peer: Option<Matchup>,
    fighting: Link,
}

impl Hunting {
    pub fn read(inputs: &Inputs) -> Result<Self, Problem> {
        constants::check(inputs)?;
        let (build, server) = (placed::read(inputs), inputs.thing::<Server>().clone());
        let farmed = build.catalogue.monsters.iter().filter(|monster| monster.is_farmed());
        let peer = farmed.min_by_key(|monster| (monster.level - build.level).abs());
        let against = |peer| {
            let peer = TargetMonster::new(Some(peer));
            Matchup::with_monster(&peer, build.hunt.head_start, placed::setting(inputs), &server)
        };
        let groups =
            build::GROUPS.iter().chain(&constants::GROUPS).chain([&server::tables::GROUP, &target::SIDE_GROUP]);
        Ok(Self {
            world: world::of(inputs),
            introduction: build::introduce(&build),
            has_build: !inputs
                .write(build::GROUPS.iter().filter(|group| group.part != build::HUNT.part))
                .parameters
                .is_empty(),
            conditions: Conditions {
                formulas: server.formulas,
                rules: server.skill_constants,
                setting: placed::setting(inputs),
            },
            spoils: build.hunt.spoils,
            against_peer: peer.map(against),
            fighting: inputs.write(groups),
            build,
            server,
        })
    }

    pub fn hunter(&self) -> Rc<Hunter> {
        let known = LAST.with(|last| last.get(&self.fighting));
        let hunter = known.unwrap_or_else(|| Rc::new(Hunter::new(self.build.clone(), self.conditions.clone())));
        LAST.with(|last| last.set(self.fighting.clone(), Rc::clone(&hunter)));
        hunter
    }

    pub fn sheet(&self) -> Sheet<'_> {
        Sheet::new(&self.build, &self.conditions.setting)
    }

    pub fn prices(&self) -> Prices<'_> {
        item_lists::prices_on(&self.server, self.world)
    }

    /// For the pickers: a fight with a monster of the player's level.
    pub async fn gauges(&self, pace: &Pace) -> Report {
        let Some(matchup) = &self.against_peer else { return Report::default() };
        gauges::of_build(&self.sheet(), matchup, pace).await
    }

    /// It leads to the same fight on the fight's own page.
    pub fn fight_link(&self, monster: &Monster) -> Say {
        let link = Link::parse("l2/fight?source=sheet&enemy=")
            .with("monster", &monster.id.to_string())
            .with(SIDE.name, &SIDE.spell(&self.conditions.setting.side));
        monster_name(monster).linked(&link.to_string())
    }
}

pub fn loot_rates(server: &Server) -> LootRates {
    LootRates { drop: server.drop_rate, spoil: server.spoil_rate }
}
