//! The calculators, as the menu and the front page list them.

use crate::catalogue::DOWNLOAD;
use crate::edition::differences_page;
use crate::fights::{fight_page, skill_page};
use crate::guides::{luck_guide, myths, stats_guide};
use crate::hunting::{farm_page, level_page, monster_page};
use crate::items::{craft_page, drop_page, item_page, lines};
use crate::luck::{blow_page, luck_page, tables_page};
use crate::sheet::{buffs_page, sheet_page};
use crate::upgrades::{bag_page, compound_page, enchant_page, streak_page, worth_page};
use crate::world::WORLD;
use engine::input::Component;
use engine::{Download, Entry, Listing, Question, Topic, listed, on_demand, text};

static TABLES: &[&Download] = &[&DOWNLOAD];
static WITH_WORLD: &[&Download] = &[&DOWNLOAD, &WORLD];

/// A part of the guide to stats. Links and the search lead to it, and the menu does not.
pub static MYTHS: Listing = listed!(myths in guides).with(TABLES).styled("article");

pub static TOPICS: [Topic; 2] = [
    Topic {
        title: text!("Lineage 2: luck and upgrades"),
        entries: &[
            Entry {
                title: text!("Enchant"),
                icon: "scroll",
                tabs: &[
                    listed!(enchant_page in upgrades).known_as("точка, точить, заточка, бсое, oe, overenchant"),
                    listed!(bag_page in upgrades).known_as("сумка, свитки"),
                    listed!(streak_page in upgrades).known_as("подкрутка, невезение, rigged"),
                ],
            },
            Entry {
                title: text!("Luck"),
                icon: "clover",
                tabs: &[
                    listed!(luck_page).known_as("luc, лак, люк"),
                    listed!(worth_page in upgrades).known_as("luc, лак"),
                    listed!(blow_page in upgrades).known_as("ваншот, one-shot"),
                ],
            },
            Entry {
                title: text!("Craft and drops"),
                icon: "gem",
                tabs: &[
                    listed!(craft_page in upgrades).known_as("рецепт, рец"),
                    listed!(compound_page in upgrades).known_as("камни, брошь, jewels"),
                    listed!(drop_page in upgrades).known_as("спойл, spoil, лут"),
                ],
            },
            Entry {
                title: text!("My server"),
                icon: "tower",
                tabs: &[
                    listed!(tables_page in upgrades).editing("server").known_as("рейты, конфиг, фришка, rates, config"),
                    listed!(differences_page in hunt).with(WITH_WORLD).known_as("датапак, datapack, edition"),
                ],
            },
            Entry {
                title: text!("Guide to luck"),
                icon: "book",
                tabs: &[listed!(luck_guide in guides).styled("article").known_as("гайд")],
            },
        ],
        questions: &[
            Question { text: text!("How many scrolls will my enchant take?"), link: "l2/enchant" },
            Question { text: text!("What are my odds with what I own?"), link: "l2/bag" },
            Question { text: text!("How long until it drops?"), link: "l2/drop" },
            Question { text: text!("Is the server rigged, or was I unlucky?"), link: "l2/streak" },
            Question { text: text!("How many jewels make a level 5?"), link: "l2/compound" },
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
                    listed!(sheet_page in sheet)
                        .with(TABLES)
                        .styled("sheet")
                        .editing("build")
                        .known_as("статы, билд, баф, тату, краски"),
                    listed!(buffs_page in interlude).with(TABLES).known_as("баф, бафф, баффер, слоты, песни, денсы"),
                    listed!(skill_page in interlude).with(TABLES).known_as("скилл, стан, дебаф, прохождение"),
                ],
            },
            Entry {
                title: text!("Fights and monsters"),
                icon: "sword",
                tabs: &[
                    listed!(fight_page in interlude).with(TABLES).known_as("пвп, pvp, дпс, dps"),
                    listed!(monster_page in hunt)
                        .boxed(text!("Drops, spoil and skills"), |id| matches!(id, "drops" | "spoil" | "skills"))
                        .with(WITH_WORLD)
                        .known_as("моб, рб, mob, дроплист"),
                ],
            },
            Entry {
                title: text!("Farm and level"),
                icon: "map",
                tabs: &[
                    listed!(farm_page in hunt).with(WITH_WORLD).known_as("фарм, спот, локация"),
                    listed!(level_page in hunt).with(WITH_WORLD).known_as("кач, опыт, экспа, exp"),
                    listed!(item_page in item)
                        .with_lines(on_demand!(item, of_line: Component = Component(&lines::EDITOR)))
                        .boxed(text!("Who has it, and the plan"), |id| id != "offers")
                        .with(WITH_WORLD)
                        .known_as("крафт, рецепт, ресы, куски, база"),
                ],
            },
            Entry {
                title: text!("Guide to stats"),
                icon: "book",
                tabs: &[listed!(stats_guide in guides).with(TABLES).styled("article").known_as("гайд")],
            },
        ],
        questions: &[
            Question { text: text!("What will these buffs and dyes give me?"), link: "l2/sheet" },
            Question { text: text!("Can I beat this monster, and how fast?"), link: "l2/fight" },
            Question { text: text!("What should I farm at my level?"), link: "l2/farm" },
            Question { text: text!("What is the quickest way to this item?"), link: "l2/item" },
            Question { text: text!("Which buffs are best for my slots?"), link: "l2/buffs" },
            Question { text: text!("Will my stun land?"), link: "l2/skill" },
            Question { text: text!("How long to my next levels?"), link: "l2/level" },
            Question { text: text!("Are some characters born lucky?"), link: "l2/myths" },
        ],
    },
];
