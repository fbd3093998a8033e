//! The Lineage 2 calculators, and the inputs that they share.

pub use lineage2_pages::names::word;
pub use lineage2_pages::pages::{blow, luck, myths};

pub mod build {
    use engine::input::{Field, Group, Problem};
    use engine::{Inputs, Link};
    use lineage2::build::{Build, Side};
    use lineage2::catalogue::Class;
    use lineage2_pages::inputs::build as typed;
    pub use typed::FAMILY;

    pub static CLASS: Field = typed::CLASS.field;
    pub static SIDE: Field = typed::SIDE.field;
    pub const GROUPS: [Group; 7] = [
        typed::CHARACTER,
        typed::BUFFS,
        typed::GEAR,
        typed::DYES,
        typed::SITUATION,
        typed::OWN_VALUES,
        typed::OWN_EFFECTS,
    ];

    pub fn find_class(id: &str) -> Option<&'static Class> {
        typed::find_class(id).ok()
    }

    pub fn side(inputs: &Link) -> Side {
        typed::SIDE.peek(inputs).unwrap_or(Side::Front)
    }

    pub fn read(inputs: &Link) -> Result<Build, Problem> {
        let checked = Inputs::check(super::sheet::CALCULATOR.groups, inputs);
        typed::read(&checked.map_err(|mut problems| problems.remove(0))?)
    }
}

pub mod catalogue {
    pub use lineage2_pages::catalogue::{file, install, is_loaded};

    pub fn load_failed() -> engine::Say {
        engine::Say::Text(lineage2_pages::catalogue::DOWNLOAD.failed)
    }
}

pub mod craft {
    pub use lineage2_pages::inputs::MAX_ATTEMPTS;
    pub use lineage2_pages::pages::craft::CALCULATOR;
}

pub mod enchant {
    pub use lineage2_pages::inputs::prices::scroll_name;
    pub use lineage2_pages::pages::enchant::CALCULATOR;

    pub static SCROLL: engine::input::Field = lineage2_pages::inputs::prices::SCROLL.field;
}

pub mod fight {
    use engine::Link;
    use engine::report::Table;
    use lineage2::sheet::Sheet;
    pub use lineage2_pages::pages::fight::CALCULATOR;
    use lineage2_pages::working::comparison;
    use lineage2_pages::working::matchup::Matchup;
    pub use lineage2_pages::working::matchup::Melee;

    /// The same fight for two builds.
    pub async fn compare(own: &Sheet<'_>, pinned: &Sheet<'_>, inputs: &Link, pace: &odds::Pace) -> Table {
        comparison::fight(own, pinned, &Matchup::from_link(inputs), pace).await
    }
}

pub mod server {
    use engine::{Inputs, Link, Say};
    use lineage2::bonus::Tables;
    use lineage2_pages::inputs::server as typed;
    pub use lineage2_pages::pages::tables::CALCULATOR;
    pub use typed::{FAMILY, FILE_CONTROL, GROUP, MAX_FILE_BYTES, load, notice};

    pub fn too_large() -> Say {
        Say::Text(typed::READER.too_large)
    }

    pub fn read(inputs: &Link) -> Tables {
        typed::read(&Inputs::so_far(&[GROUP], inputs))
    }
}

pub mod sheet {
    pub use lineage2_pages::pages::sheet::CALCULATOR;
    pub use lineage2_pages::working::build::notices;
}

pub mod streak {
    pub use lineage2_pages::pages::streak::CALCULATOR;
    pub use lineage2_pages::working::players::thousand_players;
}
