//! One file for each calculator, and the list of them.

pub mod attack;
pub mod bestiary;
pub mod character;
pub mod defence;
pub mod duel;
pub mod locks;
pub mod party;
pub mod spell;

use engine::{Question, Text, Topic, text};

pub static TOPICS: [Topic; 1] = [Topic {
    title: Text("Might and Magic"),
    calculators: &[
        &character::CALCULATOR,
        &attack::CALCULATOR,
        &duel::CALCULATOR,
        &spell::CALCULATOR,
        &defence::CALCULATOR,
        &locks::CALCULATOR,
        &bestiary::CALCULATOR,
        &party::CALCULATOR,
    ],
    questions: &[
        Question { text: text!("Will my party win this fight?"), link: "mm1/party" },
        Question { text: text!("Which monsters can I safely fight?"), link: "mm1/bestiary" },
        Question { text: text!("Which spell is best against it?"), link: "mm1/spell" },
        Question { text: text!("Will my robber open that lock?"), link: "mm1/locks" },
    ],
}];
