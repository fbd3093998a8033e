//! What the words of an unknown key say: whether it may be a rate, and whether it is about something else.

use heck::ToSnakeCase;

/// A key with one of these anywhere in it is accounted for.
const TOPICS: [&str; 12] = [
    "enchant",
    "adena",
    "currency",
    "drop",
    "spoil",
    "sealstone",
    "experience",
    "xprate",
    "ratexp",
    "rateexp",
    "xpmult",
    "norate",
];
/// These are inside too many other words, so they count only on their own.
const TOPIC_WORDS: [&str; 3] = ["xp", "exp", "sp"];

/// No page counts these: other people's rates, other ways to earn, other things to enchant, and safeguards.
const OTHER_MATTERS: &str = "premium bonus dwarf karma playerdrop playerrate dropped droppable cursed party sineater \
    quest manor fish siege hellbound vitality recovery herb craft creation extractable consumable instance olympiad \
    skill element attribute augment yogi crystal starting maxadena price pawnshop private announce blacklist packet \
    overenchant antibot captcha chancetimer percenttostart percenttolow regen defense attack ratemob clanrep \
    levellimit bosspoints tradename";
const OTHER_WORDS: &str = "vip pet pk gm olf bot event time delay show chat";

fn has_any(key: &str, parts: &[&str], words: &[&str]) -> bool {
    let letters = key.to_lowercase().replace(['_', '.', '-'], "");
    parts.iter().any(|part| letters.contains(part)) || key.to_snake_case().split('_').any(|word| words.contains(&word))
}

/// Whether it may name a rate, multiplier or chance of enchanting, experience, adena, drops or spoil.
pub fn may_be_a_rate(key: &str) -> bool {
    key.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("rate")) || has_any(key, &TOPICS, &TOPIC_WORDS)
}

pub fn is_another_matter(key: &str) -> bool {
    let [parts, words] = [OTHER_MATTERS, OTHER_WORDS].map(|list| list.split_whitespace().collect::<Vec<_>>());
    has_any(key, &parts, &words)
}

/// Whether it is a multiplier of 1, a switch that is off, or an empty list.
pub fn is_neutral(value: &str) -> bool {
    value.is_empty() || value.eq_ignore_ascii_case("false") || value.parse() == Ok(1.0)
}
