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

use engine::{Question, Topic, text};

pub static TOPICS: [Topic; 2] = [
    Topic {
        title: text!("Lineage 2: luck and upgrades"),
        calculators: &[
            &luck::CALCULATOR,
            &blow::CALCULATOR,
            &enchant::CALCULATOR,
            &bag::CALCULATOR,
            &compound::CALCULATOR,
            &craft::CALCULATOR,
            &drop::CALCULATOR,
            &streak::CALCULATOR,
            &tables::CALCULATOR,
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
            &sheet::CALCULATOR,
            &skill::CALCULATOR,
            &fight::CALCULATOR,
            &farm::CALCULATOR,
            &monster::CALCULATOR,
            &myths::CALCULATOR,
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
