//! Another player as the target. Reading and spelling its build takes the page's `Inputs`.

use crate::character::build::{self, CLASS, LEVEL, SHELF};
use crate::server::Server;
use engine::thing::NAME;
use engine::{Inputs, Link, Say, say};
use lineage2::catalogue::Class;
use lineage2::character::build::{Build, Hunt};

#[derive(Clone)]
pub struct Enemy {
    pub build: Build,
    /// The build as links spell it.
    pub query: String,
    /// It stands for the saved build of this name, and `build` is a copy for when that is deleted.
    pub is_saved: bool,
}

impl Enemy {
    fn new(build: Build, inputs: &Inputs) -> Self {
        // How it hunts plays no part in a duel.
        let build = Build { hunt: Hunt::default(), ..build };
        let mut as_mine = inputs.clone();
        *as_mine.thing_mut() = build.clone();
        // With its class, even a bare build is not an empty query.
        let mut query = Link::default().with(CLASS.name, &CLASS.spell(&build.class));
        query.merge(&as_mine.write(&build::GROUPS), "");
        Self { build, query: query.query(), is_saved: false }
    }

    /// From a whole link, or a query alone.
    pub fn read(text: &str, inputs: &Inputs) -> Result<Self, Say> {
        let link = if text.contains('?') || text.contains("#/") { Link::parse(text) } else { Link::from_query(text) };
        let mut fields = build::GROUPS.iter().flat_map(|group| group.fields);
        if link.route.starts_with("mm1") || fields.all(|field| link.get(field.name).is_none()) {
            return Err(say!("there is no build in it. Paste a link that was copied from the character sheet."));
        }
        Ok(Self::new(build::spelled_by(&link, inputs)?, inputs))
    }

    /// Of the player's level.
    pub fn typical(class: &'static Class, inputs: &Inputs) -> Self {
        Self::new(
            Build::typical(inputs.catalogue(), class, inputs.get(&LEVEL), inputs.thing::<Server>().buffer()),
            inputs,
        )
    }

    pub fn saved(name: &str, inputs: &Inputs) -> Result<Self, Say> {
        let Some(entry) = inputs.saved(&SHELF).iter().find(|entry| entry.text(NAME) == name) else {
            return Err(say!("“{0}” is no longer saved.", name));
        };
        Ok(Self { is_saved: true, ..Self::new(build::saved(entry, inputs)?, inputs) })
    }

    /// A saved build as it is saved now.
    pub fn up_to_date(&self, inputs: &Inputs) -> Self {
        if self.is_saved
            && let Ok(saved) = Self::saved(&self.build.name, inputs)
        {
            return saved;
        }
        self.clone()
    }
}
