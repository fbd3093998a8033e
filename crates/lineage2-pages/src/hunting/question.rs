//! What the questions about zones, levels and items have in common: who hunts, and on which server.

use crate::catalogue::monster_name;
use crate::character::build;
use crate::fights::gauges;
use crate::fights::matchup::Matchup;
use crate::fights::placed;
use crate::fights::target::{SIDE, TargetMonster};
use crate::server::{Server, constants};
use crate::world;
use engine::input::Problem;
use engine::{Inputs, Last, Link, Report, Say};
use lineage2::catalogue::Monster;
use lineage2::character::build::Build;
use lineage2::character::sheet::Sheet;
use lineage2::hunting::{Aim, Conditions, Hunter};
use lineage2::items::crafting::Prices;
use lineage2::items::world::World;
use odds::Pace;
use std::rc::Rc;

thread_local! {
    /// Its fights do not depend on the zone or the item that is asked about.
    static LAST: Last<(Build, Conditions, Aim), Rc<Hunter>> = Last::default();
}

pub struct Hunting {
    pub world: &'static World,
    pub build: Build,
    /// False in a wiki's box, whose link names only the item.
    pub has_build: bool,
    pub server: Server,
    pub conditions: Conditions,
}

impl Hunting {
    pub fn read(inputs: &Inputs) -> Result<Self, Problem> {
        constants::check(inputs.thing())?;
        let (server, world) = (inputs.thing::<Server>().clone(), world::checked(inputs)?);
        let of_character = build::GROUPS.iter().filter(|group| group.part != build::HUNT.part);
        Ok(Self {
            world,
            build: inputs.thing::<Build>().clone(),
            has_build: !inputs.write(of_character).parameters.is_empty(),
            conditions: Conditions {
                world,
                formulas: server.formulas,
                rules: server.skill_constants,
                setting: placed::setting(inputs),
                reward_rates: server.reward_rates,
                loot_rates: server.loot_rates.clone(),
                prices: server.item_prices.clone(),
                mana_potion: server.mana_potion,
            },
            server,
        })
    }

    pub fn hunter(&self, aim: Aim) -> Rc<Hunter> {
        let hunt = (self.build.clone(), self.conditions.clone(), aim);
        let known = LAST.with(|last| last.get(&hunt));
        let hunter = known.unwrap_or_else(|| Rc::new(Hunter::new(self.build.clone(), self.conditions.clone(), aim)));
        LAST.with(|last| last.set(hunt, Rc::clone(&hunter)));
        hunter
    }

    pub fn sheet(&self) -> Sheet<'_> {
        Sheet::new(&self.build, &self.conditions.setting)
    }

    pub fn spoils(&self) -> bool {
        self.build.hunt.spoils.unwrap_or_else(|| self.conditions.spoil_of(&self.build).is_some())
    }

    pub fn prices(&self) -> Prices<'_> {
        self.conditions.prices()
    }

    /// For the pickers: a fight with a monster of the player's level.
    pub async fn gauges(&self, pace: &Pace) -> Report {
        let farmed = self.build.catalogue.monsters.iter().filter(|monster| monster.is_farmed());
        let Some(peer) = farmed.min_by_key(|monster| (monster.level - self.build.level).abs()) else {
            return Report::default();
        };
        let (peer, setting) = (TargetMonster::new(Some(peer)), self.conditions.setting.clone());
        let matchup = Matchup::with_monster(&peer, self.build.hunt.head_start, setting, &self.server);
        gauges::of_build(&self.sheet(), &matchup, pace).await
    }

    /// It leads to the same fight on the fight's own page.
    pub fn fight_link(&self, monster: &Monster) -> Say {
        let link = Link::parse("l2/fight?source=sheet&enemy=")
            .with("monster", &monster.id.to_string())
            .with(SIDE.name, &SIDE.spell(&self.conditions.setting.side));
        monster_name(monster).linked(&link.to_string())
    }
}
