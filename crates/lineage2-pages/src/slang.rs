//! What players call classes, items and skills.

/// A part of an English name, and its nicknames.
const SLANG: &[(&str, &str)] = &[
    ("Treasure Hunter", "дагер, даггер, ножевик, тх, dagger, th"),
    ("Plains Walker", "дагер, даггер, ножевик, пв, dagger, pw"),
    ("Abyss Walker", "дагер, даггер, ножевик, ав, dagger, aw"),
    ("Adventurer", "дагер, даггер, ножевик, тх, dagger"),
    ("Wind Rider", "дагер, даггер, ножевик, пв, dagger"),
    ("Ghost Hunter", "дагер, даггер, ножевик, ав, dagger"),
    ("Hawkeye", "лучник, хавк, archer, he"),
    ("Silver Ranger", "лучник, ср, archer, sr"),
    ("Phantom Ranger", "лучник, фр, archer, pr"),
    ("Sagittarius", "лучник, сага, archer"),
    ("Gladiator", "глад, glad"),
    ("Warlord", "вл, пика, wl"),
    ("Paladin", "пал, танк, tank"),
    ("Dark Avenger", "да, танк, tank, da"),
    ("Temple Knight", "тк, танк, tank, tk"),
    ("Shillien Knight", "шк, танк, tank, sk"),
    ("Sword Singer", "свс, sws"),
    ("Bladedancer", "бд, bd"),
    ("Spellsinger", "сс, сп, нюкер, sps"),
    ("Spellhowler", "сх, нюкер, sh"),
    ("Sorcerer", "сорк, нюкер"),
    ("Necromancer", "некр, necro"),
    ("Bishop", "биш, хил, bp"),
    ("Prophet", "пп, бафер, pp"),
    ("Elven Elder", "ее, ee"),
    ("Shillien Elder", "ше, se"),
    ("Warcryer", "варк, бафер, wc"),
    ("Overlord", "овер, ол, ol"),
    ("Destroyer", "дестр, дестро"),
    ("Tyrant", "тир"),
    ("Bounty Hunter", "спойлер, бх, spoiler, bh"),
    ("Warsmith", "крафтер, crafter"),
    ("Tateossian", "тт, татеос, tt"),
    ("Majestic", "мж, мджестик, mj"),
    ("Dark Crystal", "дк, дц, dc"),
    ("Imperial Crusader", "ик, ic"),
    ("Blue Wolf", "бв, bw"),
    ("Major Arcana", "ма, аркана"),
    ("Arcana Mace", "ам, аркана, am"),
    ("Draconic Bow", "драк, дб, db"),
    ("Angel Slayer", "ас, as"),
    ("Sword of Miracles", "сом, som"),
    ("Homunkulus", "хомка, гомка"),
    ("Samurai Long Sword", "слс, sls"),
    ("Samurai Longsword", "слс, sls"),
    ("Sword of Damascus", "дамаск, дама, dama"),
    ("Tallum", "таллум, талум"),
    ("Draconic", "драк, драконик"),
    ("Nightmare", "нм, найтмар, nm"),
    ("Robe", "роба"),
    ("Leather", "лайт, кожа, light"),
    ("Breastplate", "хэви, тяж, heavy"),
    ("Plate Armor", "хэви, тяж, heavy"),
    ("Soulshot", "соски, соска, шоты, shots"),
    ("Spiritshot", "соски, спириты, маг соски, shots"),
    ("Blessed Spiritshot", "бсс, bss, bsps"),
    ("Scroll: Enchant", "свиток заточки, точка, точки, заточка"),
    ("Blessed Scroll: Enchant", "блесс, блеска, bless"),
    ("Scroll of Escape", "сое, soe"),
    ("Blessed Scroll of Escape", "бсое, bsoe"),
    ("Scroll of Resurrection", "рес, res"),
    ("Gemstone", "гемы, гем, gems"),
    ("Life Stone", "лс, ls"),
    ("Queen Ant", "ак, квина, aq, qa"),
    ("Antharas", "антик, антарас"),
    ("Valakas", "валик, валакас"),
    ("Baium", "баюм"),
    ("Zaken", "закен"),
    ("Frintezza", "фринта, тезза, tezza"),
    ("Tower of Insolence", "тои, toi"),
    ("Dragon Valley", "дв, dv"),
    ("Forge of the Gods", "фог, fog"),
    ("Monastery of Silence", "мос, mos"),
    ("Hot Springs", "хс, hs"),
    ("Chant of Victory", "ков, cov"),
    ("Berserker Spirit", "берс, bers"),
];

/// `ewa` for an A-grade weapon's scroll, `bead` for a blessed one for D-grade armor.
fn of_enchant_scroll(name: &str) -> Option<String> {
    let (start, rest) = name.split_once("Scroll: Enchant ")?;
    let grade = rest.split_once("(Grade ")?.1.get(..1)?;
    Some([start.get(..1).unwrap_or(""), "e", rest.get(..1)?, grade].concat().to_lowercase())
}

/// With commas between.
pub fn of(name: &str) -> String {
    let listed = SLANG.iter().filter(|(part, _)| name.contains(part)).map(|(_, slang)| (*slang).to_owned());
    listed.chain(of_enchant_scroll(name)).collect::<Vec<_>>().join(", ")
}
