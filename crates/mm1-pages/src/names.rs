//! What players call the things that the tables know by a number or a file name.

use engine::text::{ToSay, named};
use engine::{Lang, Say, Text, row, say, text};
use mm1::character::Class;
use mm1::dungeons::map::Map;
use mm1::dungeons::way::{Need, Town};

pub fn spell(id: i32) -> Say {
    named(SPELLS, id)
}

pub fn ability(id: i32) -> Say {
    named(ABILITIES, id)
}

pub fn touch(id: i32) -> Say {
    named(TOUCHES, id)
}

/// The table's name, with its place and its level translated: `B-1 Ancient Wizard Lair level 2`.
pub fn map(map: &Map) -> Say {
    let (square, rest) = map.name.split_once(' ').filter(|(square, _)| square.contains('-')).unwrap_or(("", map.name));
    let (place, level) = rest.split_once(" level ").unwrap_or((rest, ""));
    let translated = PLACES.iter().find(|listed| listed.get(Lang::En) == place);
    debug_assert!(translated.is_some(), "no name for {place}");
    let place = translated.map_or(place.to_say(), ToSay::to_say);
    let place = if level.is_empty() { place } else { say!("{0} level {1}", place, level) };
    Say::list(" ", row![square.to_say().only_if(!square.is_empty()), place])
}

pub fn town(town: Town) -> Say {
    let names = [
        text!(map: "Sorpigal"),
        text!(map: "Portsmith"),
        text!(map: "Algary"),
        text!(map: "Dusk"),
        text!(map: "Erliquin"),
    ];
    Say::Text(names[town as usize])
}

pub fn needs(needs: &[Need]) -> Say {
    let name = |need: &Need| match need {
        Need::BronzeKey => say!("Bronze Key"),
        Need::SilverKey => say!("Silver Key"),
        Need::CoralKey => say!("Coral Key"),
        Need::DiamondKey => say!("Diamond Key"),
        Need::MerchantsPass => say!("Merchant’s Pass"),
        Need::KingsPass => say!("King’s Pass"),
        Need::MapOfDesert => say!("Map of Desert"),
        Need::RubyWhistle => say!("Ruby Whistle"),
        Need::EyeOfGoros => say!("Eye of Goros"),
        Need::HarpersPassword => say!("The harper’s password"),
        Need::Jump => say!("the spell Jump"),
        Need::WalkOnWater => say!("the spell Walk on Water"),
        Need::Etherealize => say!("the spell Etherealize"),
    };
    Say::list(", ", needs.iter().map(name).collect())
}

static SPELLS: &[(i32, Text)] = &[
    (2, text!(spell: "Blind")),
    (7, text!(spell: "Turn Undead")),
    (10, text!(spell: "Pain")),
    (14, text!(spell: "Silence")),
    (15, text!(spell: "Suggestion")),
    (20, text!(spell: "Produce Flame")),
    (21, text!(spell: "Produce Frost")),
    (29, text!(spell: "Summon Lightning")),
    (32, text!(spell: "Deadly Swarm")),
    (34, text!(spell: "Paralyze")),
    (37, text!(spell: "Moon Ray")),
    (43, text!(spell: "Holy Word")),
    (46, text!(spell: "Sun Ray")),
    (49, text!(spell: "Energy Blast")),
    (50, text!(spell: "Flame Arrow")),
    (54, text!(spell: "Sleep")),
    (55, text!(spell: "Electric Arrow")),
    (56, text!(spell: "Hypnotize")),
    (62, text!(spell: "Scare")),
    (63, text!(spell: "Fireball")),
    (66, text!(spell: "Lightning Bolt")),
    (69, text!(spell: "Weaken")),
    (70, text!(spell: "Web")),
    (71, text!(spell: "Acid Arrow")),
    (72, text!(spell: "Cold Beam")),
    (73, text!(spell: "Feeble Mind")),
    (74, text!(spell: "Freeze")),
    (79, text!(spell: "Acid Rain")),
    (81, text!(spell: "Finger of Death")),
    (84, text!(spell: "Dancing Sword")),
    (85, text!(spell: "Disintegration")),
    (91, text!(spell: "Meteor Shower")),
    (93, text!(spell: "Prismatic Light")),
];

static ABILITIES: &[(i32, Text)] = &[
    (1, text!(ability: "Curse")),
    (2, text!(ability: "Energy Blast")),
    (3, text!(ability: "Fire Breath (one target)")),
    (4, text!(ability: "Blindness")),
    (5, text!(ability: "Poison Spray")),
    (6, text!(ability: "Acid Spray")),
    (7, text!(ability: "Sleep")),
    (8, text!(ability: "Paralyze")),
    (9, text!(ability: "Dispel")),
    (10, text!(ability: "Lightning Bolt")),
    (11, text!(ability: "Strange Gas")),
    (12, text!(ability: "Explode")),
    (13, text!(ability: "Fireball")),
    (14, text!(ability: "Fire Breath (party)")),
    (15, text!(ability: "Gaze")),
    (16, text!(ability: "Acid Arrow")),
    (17, text!(ability: "Call Elements")),
    (18, text!(ability: "Cold Beam")),
    (19, text!(ability: "Dancing Sword")),
    (20, text!(ability: "Magic Drain")),
    (21, text!(ability: "Finger of Death")),
    (22, text!(ability: "Sun Ray")),
    (23, text!(ability: "Disintegration")),
    (24, text!(ability: "Command Energy")),
    (25, text!(ability: "Dragon Poison")),
    (26, text!(ability: "Dragon Lightning")),
    (27, text!(ability: "Dragon Frost")),
    (28, text!(ability: "Dragon Spikes")),
    (29, text!(ability: "Dragon Acid")),
    (30, text!(ability: "Dragon Fire")),
    (31, text!(ability: "Dragon Energy")),
    (32, text!(ability: "Swarm")),
];

static TOUCHES: &[(i32, Text)] = &[
    (1, text!(touch: "Steal food")),
    (2, text!(touch: "Disease (rare)")),
    (3, text!(touch: "Paralysis (rare)")),
    (4, text!(touch: "Poison (rare)")),
    (5, text!(touch: "Steal gems")),
    (6, text!(touch: "Drain endurance")),
    (7, text!(touch: "Sleep")),
    (8, text!(touch: "Paralysis")),
    (9, text!(touch: "Disease")),
    (10, text!(touch: "Steal gold")),
    (11, text!(touch: "Steal item")),
    (12, text!(touch: "Poison")),
    (13, text!(touch: "Blindness")),
    (14, text!(touch: "Drain one level")),
    (15, text!(touch: "Stone")),
    (16, text!(touch: "Aging")),
    (17, text!(touch: "Drain two levels")),
    (18, text!(touch: "Death")),
    (19, text!(touch: "Knockout")),
    (20, text!(touch: "Drain might")),
    (21, text!(touch: "Drain all")),
    (22, text!(touch: "Steal backpack")),
    (23, text!(touch: "Steal gold and gems")),
    (24, text!(touch: "Eradication")),
    (25, text!(touch: "Drain spell points")),
];

static PLACES: &[Text] = &[
    text!(map: "Sorpigal"),
    text!(map: "Portsmith"),
    text!(map: "Algary"),
    text!(map: "Dusk"),
    text!(map: "Erliquin"),
    text!(map: "Sorpigal Dungeon"),
    text!(map: "Crazed Wizard Cave"),
    text!(map: "Portsmith Dungeon"),
    text!(map: "Erliquin Dungeon"),
    text!(map: "Dusk Dungeon"),
    text!(map: "Caves at the Korin Bluffs"),
    text!(map: "Volcano"),
    text!(map: "Cave of Square Magic"),
    text!(map: "Medusa Lair"),
    text!(map: "Surface"),
    text!(map: "Castle Doom"),
    text!(map: "Castle Blackridge North"),
    text!(map: "Castle Blackridge South"),
    text!(map: "Ancient Wizard Lair"),
    text!(map: "Warrior's Stronghold"),
    text!(map: "Stronghold in the Enchanted Forest"),
    text!(map: "Castle White Wolf"),
    text!(map: "Castle Dragadune"),
    text!(map: "Soul Maze"),
    text!(map: "Castle Alamar"),
    text!(map: "Fabled Building of Gold"),
    text!(map: "Astral Plane"),
];

pub const fn class_name(class: Class) -> Text {
    match class {
        Class::Knight => text!("Knight"),
        Class::Paladin => text!("Paladin"),
        Class::Archer => text!("Archer"),
        Class::Cleric => text!("Cleric"),
        Class::Sorcerer => text!("Sorcerer"),
        Class::Robber => text!("Robber"),
    }
}
