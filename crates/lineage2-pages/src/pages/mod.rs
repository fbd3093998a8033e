//! One file for each calculator, and the list of them.

pub mod bag;
pub mod blow;
pub mod compound;
pub mod craft;
pub mod drop;
pub mod enchant;
pub mod farm;
pub mod fight;
pub mod luck;
pub mod monster;
pub mod myths;
pub mod sheet;
pub mod skill;
pub mod streak;
pub mod tables;

use crate::catalogue::DOWNLOAD;
use crate::things::build::Build;
use crate::things::server::Server;
use engine::thing::Thing;
use engine::{Question, Topic, listed, text};

pub static TOPICS: [Topic; 2] = [
    Topic {
        title: text!("Lineage 2: luck and upgrades"),
        calculators: &[
            listed!(luck),
            listed!(blow in upgrades),
            listed!(enchant in upgrades),
            listed!(bag in upgrades),
            listed!(compound in upgrades),
            listed!(craft in upgrades),
            listed!(drop in upgrades),
            listed!(streak in upgrades),
            listed!(tables in upgrades).editing(Server::KEY),
        ],
        questions: &[
            Question { text: text!("How many scrolls will my enchant take?"), link: "l2/enchant" },
            Question { text: text!("What are my odds with what I own?"), link: "l2/bag" },
            Question { text: text!("How many jewels make a level 5?"), link: "l2/compound" },
            Question { text: text!("How long until it drops?"), link: "l2/drop" },
            Question { text: text!("Is the server rigged, or was I unlucky?"), link: "l2/streak" },
            Question { text: text!("How many crafts will succeed?"), link: "l2/craft" },
            Question { text: text!("Will I live through that blow?"), link: "l2/blow" },
        ],
    },
    Topic {
        title: engine::Text("Lineage 2 Interlude"),
        calculators: &[
            listed!(sheet in interlude).with(&DOWNLOAD).styled("sheet").editing(Build::KEY),
            listed!(skill in interlude).with(&DOWNLOAD),
            listed!(fight in interlude).with(&DOWNLOAD),
            listed!(farm in interlude).with(&DOWNLOAD).styled("survey"),
            listed!(monster in interlude).with(&DOWNLOAD),
            listed!(myths in interlude).with(&DOWNLOAD).styled("article"),
        ],
        questions: &[
            Question { text: text!("What will these buffs and dyes give me?"), link: "l2/sheet" },
            Question { text: text!("Can I beat this monster, and how fast?"), link: "l2/fight" },
            Question { text: text!("Will my stun land?"), link: "l2/skill" },
            Question { text: text!("What should I farm at my level?"), link: "l2/farm" },
            Question { text: text!("Are some characters born lucky?"), link: "l2/myths" },
        ],
    },
];
