//! One file for each calculator, and the list of them.

pub mod attack;
pub mod bestiary;
pub mod character;
pub mod defence;
pub mod duel;
pub mod explore;
pub mod locks;
pub mod maps;
pub mod monster;
pub mod party;
pub mod roll;
pub mod spell;

use engine::{Question, Text, Topic, listed, text};

pub static TOPICS: [Topic; 1] = [Topic {
    title: Text("Might and Magic"),
    calculators: &[
        listed!(maps in party).styled("survey"),
        listed!(explore in party),
        listed!(party in party),
        listed!(character in mm1),
        listed!(attack in mm1),
        listed!(duel in mm1),
        listed!(spell in mm1),
        listed!(defence in mm1),
        listed!(locks in mm1),
        listed!(bestiary in mm1).styled("survey"),
        listed!(monster in mm1),
        listed!(roll in party),
    ],
    questions: &[
        Question { text: text!("Where should my party go next?"), link: "mm1/maps" },
        Question { text: text!("Is my party ready for that dungeon?"), link: "mm1/explore" },
        Question { text: text!("Should I fight or run?"), link: "mm1/party" },
        Question { text: text!("Which monsters can I safely fight?"), link: "mm1/bestiary" },
        Question { text: text!("Which spell is best against it?"), link: "mm1/spell" },
        Question { text: text!("Will my robber open that lock?"), link: "mm1/locks" },
        Question { text: text!("How long must I roll for a good hero?"), link: "mm1/roll" },
    ],
}];
