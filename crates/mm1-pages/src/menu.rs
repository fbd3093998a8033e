//! The calculators, as the menu and the front page list them.

use crate::character::{character_page, roll_page};
use crate::combat::{attack_page, bestiary_page, defence_page, duel_page, monster_page, spell_page};
use crate::dungeons::{explore_page, fight_page, locks_page, maps_page};
use crate::guide::guide_page;
use engine::{Entry, Question, Text, Topic, listed, text};

pub static TOPICS: [Topic; 1] = [Topic {
    title: Text("Might and Magic"),
    entries: &[
        Entry {
            title: text!("Party"),
            icon: "map",
            tabs: &[
                listed!(maps_page in party).known_as("карты, кач, поход, уровень, опыт, тренировка, grind"),
                listed!(explore_page in party).known_as("данж, dungeon"),
                listed!(fight_page in party),
            ],
        },
        Entry {
            title: text!("One on one"),
            icon: "sword",
            tabs: &[
                listed!(duel_page in mm1),
                listed!(attack_page in mm1),
                listed!(spell_page in mm1),
                listed!(defence_page in mm1),
            ],
        },
        Entry {
            title: text!("Character"),
            icon: "die",
            tabs: &[
                listed!(character_page in mm1),
                listed!(locks_page in mm1).known_as("отмычка, сундук"),
                listed!(roll_page in party).known_as("ролл, реролл, reroll"),
            ],
        },
        Entry {
            title: text!("Monsters"),
            icon: "skull",
            tabs: &[
                listed!(bestiary_page in mm1),
                listed!(monster_page in mm1).boxed(text!("Where it lives"), |id| id == "homes"),
            ],
        },
        Entry {
            title: text!("Guide to combat"),
            icon: "book",
            tabs: &[listed!(guide_page in mm1).styled("article").known_as("гайд")],
        },
    ],
    questions: &[
        Question { text: text!("Where should my party go next?"), link: "mm1/maps" },
        Question { text: text!("Should I fight or run?"), link: "mm1/party" },
        Question { text: text!("Which spell is best against it?"), link: "mm1/spell" },
        Question { text: text!("Which monsters can I safely fight?"), link: "mm1/bestiary" },
        Question { text: text!("Is my party ready for that dungeon?"), link: "mm1/explore" },
        Question { text: text!("How long must I roll for a good hero?"), link: "mm1/roll" },
        Question { text: text!("Will my robber open that lock?"), link: "mm1/locks" },
    ],
}];
