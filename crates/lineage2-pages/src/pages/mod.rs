//! One file for each calculator, and the list of them.

pub mod bag;
pub mod blow;
pub mod buffs;
pub mod compound;
pub mod craft;
pub mod drop;
pub mod enchant;
pub mod farm;
pub mod fight;
pub mod item;
pub mod level;
pub mod luck;
pub mod luck_guide;
pub mod monster;
pub mod myths;
pub mod sheet;
pub mod skill;
pub mod stats_guide;
pub mod streak;
pub mod tables;
pub mod worth;

use crate::catalogue::DOWNLOAD;
use crate::things::build::Build;
use crate::things::server::Server;
use crate::world::WORLD;
use engine::thing::Thing;
use engine::{Download, Entry, Question, Topic, listed, text};

static TABLES: &[&Download] = &[&DOWNLOAD];
static WITH_WORLD: &[&Download] = &[&DOWNLOAD, &WORLD];

pub static TOPICS: [Topic; 2] = [
    Topic {
        title: text!("Lineage 2: luck and upgrades"),
        entries: &[
            Entry {
                title: text!("Enchant"),
                icon: "scroll",
                tabs: &[
                    listed!(enchant in upgrades).known_as("точка, точить, заточка, бсое, oe, overenchant"),
                    listed!(bag in upgrades).known_as("сумка, свитки"),
                    listed!(streak in upgrades).known_as("подкрутка, невезение, rigged"),
                ],
            },
            Entry {
                title: text!("Luck"),
                icon: "clover",
                tabs: &[
                    listed!(luck).known_as("luc, лак, люк"),
                    listed!(worth in upgrades).known_as("luc, лак"),
                    listed!(blow in upgrades).known_as("ваншот, one-shot"),
                ],
            },
            Entry {
                title: text!("Craft and drops"),
                icon: "gem",
                tabs: &[
                    listed!(craft in upgrades).known_as("рецепт, рец"),
                    listed!(compound in upgrades).known_as("камни, брошь, jewels"),
                    listed!(drop in upgrades).known_as("спойл, spoil, лут"),
                ],
            },
            Entry {
                title: text!("My server"),
                icon: "tower",
                tabs: &[listed!(tables in upgrades)
                    .editing(Server::KEY)
                    .known_as("рейты, конфиг, фришка, rates, config")],
            },
        ],
        questions: &[
            Question { text: text!("How many scrolls will my enchant take?"), link: "l2/enchant" },
            Question { text: text!("What are my odds with what I own?"), link: "l2/bag" },
            Question { text: text!("How many jewels make a level 5?"), link: "l2/compound" },
            Question { text: text!("How long until it drops?"), link: "l2/drop" },
            Question { text: text!("Is the server rigged, or was I unlucky?"), link: "l2/streak" },
            Question { text: text!("How many crafts will succeed?"), link: "l2/craft" },
            Question { text: text!("Is +5 LUC worth its price?"), link: "l2/worth" },
            Question { text: text!("Will I live through that blow?"), link: "l2/blow" },
        ],
    },
    Topic {
        title: engine::Text("Lineage 2 Interlude"),
        entries: &[
            Entry {
                title: text!("Character sheet"),
                icon: "helmet",
                tabs: &[
                    listed!(sheet in sheet)
                        .with(TABLES)
                        .styled("sheet")
                        .editing(Build::KEY)
                        .known_as("статы, билд, баф, тату, краски"),
                    listed!(buffs in interlude).with(TABLES).known_as("баф, бафф, баффер, слоты, песни, денсы"),
                    listed!(skill in interlude).with(TABLES).known_as("скилл, стан, дебаф, прохождение"),
                ],
            },
            Entry {
                title: text!("Fights and monsters"),
                icon: "sword",
                tabs: &[
                    listed!(fight in interlude).with(TABLES).known_as("пвп, pvp, дпс, dps"),
                    listed!(monster in hunt).with(WITH_WORLD).known_as("моб, рб, mob, дроплист"),
                ],
            },
            Entry {
                title: text!("Farm and level"),
                icon: "map",
                tabs: &[
                    listed!(farm in hunt).with(WITH_WORLD).known_as("фарм, спот, локация"),
                    listed!(level in hunt).with(WITH_WORLD).known_as("кач, опыт, экспа, exp"),
                    listed!(item in hunt).with(WITH_WORLD).known_as("крафт, рецепт, ресы, куски, база"),
                ],
            },
            Entry {
                title: text!("Guides"),
                icon: "book",
                tabs: &[
                    listed!(luck_guide in guides).styled("article").known_as("гайд"),
                    listed!(stats_guide in guides).with(TABLES).styled("article").known_as("гайд"),
                    listed!(myths in guides).with(TABLES).styled("article"),
                ],
            },
        ],
        questions: &[
            Question { text: text!("What will these buffs and dyes give me?"), link: "l2/sheet" },
            Question { text: text!("Which buffs are best for my slots?"), link: "l2/buffs" },
            Question { text: text!("Can I beat this monster, and how fast?"), link: "l2/fight" },
            Question { text: text!("Will my stun land?"), link: "l2/skill" },
            Question { text: text!("What should I farm at my level?"), link: "l2/farm" },
            Question { text: text!("How long to my next levels?"), link: "l2/level" },
            Question { text: text!("Should I farm, craft or buy it?"), link: "l2/item" },
            Question { text: text!("Are some characters born lucky?"), link: "l2/myths" },
        ],
    },
];
