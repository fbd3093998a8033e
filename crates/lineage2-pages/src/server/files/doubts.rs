//! What the files leave open, as questions to their owner.

use crate::names::{item_name, scroll_name};
use engine::input::{Control, Widget};
use engine::{Say, formula, say};
use lineage2::server::files::{Answer, Doubt};
use lineage2::upgrades::scroll::Scroll;

const ITEMS: [&str; 6] = ["", "weapon", "mage_weapon", "armor", "full_armor", "jewelry"];

pub fn possible_answers(doubt: &Doubt) -> Vec<Answer> {
    let rates = |item, scroll| Answer::Rates(doubt.clone(), item, scroll);
    match doubt {
        Doubt::Key(_) => [Scroll::Normal, Scroll::Blessed, Scroll::Ancient]
            .into_iter()
            .flat_map(|scroll| ITEMS.map(|item| rates(item, scroll)))
            .collect(),
        Doubt::ScrollGroup(_) => Scroll::KINDS.map(|scroll| rates("", scroll)).into(),
        Doubt::Files(paths) => paths.iter().map(|path| Answer::File(doubt.clone(), path.clone())).collect(),
    }
}

fn in_words(answer: &Answer) -> Say {
    match answer {
        Answer::Rates(_, "", scroll) => formula!("{0}: {1}", scroll_name(*scroll), say!("every item")),
        Answer::Rates(_, item, scroll) => formula!("{0}: {1}", scroll_name(*scroll), item_name(item)),
        Answer::File(_, path) => Say::Plain(path.clone()),
    }
}

/// Its options' values are places among the possible answers.
pub fn question(place: usize, doubt: &Doubt, answers: &[Answer]) -> Control {
    let label = match doubt {
        Doubt::Key(key) => say!("What is {0}?", *key),
        Doubt::ScrollGroup(id) => say!("Which scrolls use group {0}? EnchantItemData.xml would say.", *id as usize),
        Doubt::Files(_) => say!("These files disagree. Which one does the server open?"),
    };
    let possible = possible_answers(doubt);
    let options = possible.iter().enumerate().map(|(index, answer)| (index.to_string(), in_words(answer)));
    let options = [(String::new(), say!("Leave it out"))].into_iter().chain(options).collect();
    let chosen = possible.iter().position(|answer| answers.contains(answer));
    let chosen = chosen.map_or(String::new(), |index| index.to_string());
    Control::new(&format!("doubt/{place}"), &label, Widget::Select(options), &chosen).wide()
}
