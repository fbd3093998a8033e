//! One file for each calculator, and the list of them.

pub mod attack;
pub mod bestiary;
pub mod character;
pub mod defence;
pub mod duel;
pub mod explore;
pub mod guide;
pub mod locks;
pub mod maps;
pub mod monster;
pub mod party;
pub mod roll;
pub mod spell;
pub mod trip;

use engine::{Entry, Question, Text, Topic, listed, text};

pub static TOPICS: [Topic; 1] = [Topic {
    title: Text("Might and Magic"),
    entries: &[
        Entry {
            title: text!("Party"),
            icon: "map",
            tabs: &[
                listed!(maps in party).known_as("карты, кач"),
                listed!(trip in party).known_as("поход, уровень, опыт, тренировка, grind"),
                listed!(explore in party).known_as("данж, dungeon"),
                listed!(party in party),
            ],
        },
        Entry {
            title: text!("One on one"),
            icon: "sword",
            tabs: &[listed!(duel in mm1), listed!(attack in mm1), listed!(spell in mm1), listed!(defence in mm1)],
        },
        Entry {
            title: text!("Character"),
            icon: "die",
            tabs: &[
                listed!(character in mm1),
                listed!(locks in mm1).known_as("отмычка, сундук"),
                listed!(roll in party).known_as("ролл, реролл, reroll"),
            ],
        },
        Entry { title: text!("Monsters"), icon: "skull", tabs: &[listed!(bestiary in mm1), listed!(monster in mm1)] },
        Entry {
            title: text!("Guide to combat"),
            icon: "book",
            tabs: &[listed!(guide in mm1).styled("article").known_as("гайд")],
        },
    ],
    questions: &[
        Question { text: text!("Where should my party go next?"), link: "mm1/maps" },
        Question { text: text!("Will we come back with a level?"), link: "mm1/trip" },
        Question { text: text!("Is my party ready for that dungeon?"), link: "mm1/explore" },
        Question { text: text!("Should I fight or run?"), link: "mm1/party" },
        Question { text: text!("Which monsters can I safely fight?"), link: "mm1/bestiary" },
        Question { text: text!("Which spell is best against it?"), link: "mm1/spell" },
        Question { text: text!("Will my robber open that lock?"), link: "mm1/locks" },
        Question { text: text!("How long must I roll for a good hero?"), link: "mm1/roll" },
    ],
}];
