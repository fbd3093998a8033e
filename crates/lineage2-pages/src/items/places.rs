//! The names of towns and traders, which the tables have only in English.

use engine::{Say, say};
use lineage2::items::world::{Exchange, ExchangeKind, Shop};

const RUSSIAN: [(&str, &str); 30] = [
    ("Aden", "Аден"),
    ("Dark Elven Village", "Деревня Темных Эльфов"),
    ("Dion", "Дион"),
    ("Dwarven Village", "Деревня Гномов"),
    ("Elven Village", "Деревня Эльфов"),
    ("Floran", "Флоран"),
    ("Giran", "Гиран"),
    ("Gludin", "Глудин"),
    ("Gludio", "Глудио"),
    ("Goddard", "Годдард"),
    ("Hardin's Academy", "Академия Хардина"),
    ("Heine", "Хейн"),
    ("Hunters Village", "Деревня Охотников"),
    ("Ivory Tower", "Башня Слоновой Кости"),
    ("Orc Village", "Деревня Орков"),
    ("Oren", "Орен"),
    ("Primeval Isle", "Первобытный Остров"),
    ("Rune", "Руна"),
    ("Schuttgart", "Шутгарт"),
    ("Talking Island", "Говорящий Остров"),
    ("Adventure Guildsman", "Гильдия Путешественников"),
    ("Alexandria", "Александрия"),
    ("Blacksmith of Mammon", "Кузнец Маммона"),
    ("Galladucci", "Галладучи"),
    ("Grand Olympiad Manager", "Управляющий Олимпиады"),
    ("Helton", "Хелтон"),
    ("Lector", "Лектор"),
    ("Merchant of Mammon", "Торговец Маммона"),
    ("Pushkin", "Пушкин"),
    ("Wilbert", "Вилберт"),
];

fn name(english: &'static str) -> Say {
    Say::Name(english, RUSSIAN.iter().find(|(known, _)| *known == english).map_or("", |(_, russian)| russian))
}

/// The cheapest so many.
pub fn towns(shop: &Shop, most: usize) -> Say {
    Say::list(", ", shop.towns.split(';').take(most).map(name).collect())
}

pub fn exchanging(exchange: &Exchange, product: Say) -> Say {
    let deed = match exchange.kind {
        ExchangeKind::Unseal => say!("Unseal: {0}", product),
        ExchangeKind::Dual => say!("Join two swords: {0}", product),
        ExchangeKind::SpecialAbility => say!("Add the ability: {0}", product),
        ExchangeKind::Other => say!("Exchange for: {0}", product),
    };
    deed.aside(trader(exchange))
}

pub fn trader(exchange: &Exchange) -> Say {
    name(exchange.who)
}
