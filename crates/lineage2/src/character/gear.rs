//! What a character holds and wears.

use crate::catalogue::{Armor, ArmorKind, Catalogue, Grade, ItemId, Slot, Weapon, WeaponKind};

/// A place in the game's inventory window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EquipmentSlot {
    Weapon,
    Shield,
    Head,
    Chest,
    Legs,
    Gloves,
    Feet,
    Underwear,
    Necklace,
    LeftEarring,
    RightEarring,
    LeftRing,
    RightRing,
}

impl EquipmentSlot {
    pub const ALL: [Self; 13] = {
        use EquipmentSlot::*;
        [
            Weapon,
            Shield,
            Head,
            Chest,
            Legs,
            Gloves,
            Feet,
            Underwear,
            Necklace,
            LeftEarring,
            RightEarring,
            LeftRing,
            RightRing,
        ]
    };

    /// Nothing for the weapon's.
    fn armor_slot(self) -> Option<Slot> {
        Some(match self {
            Self::Weapon => return None,
            Self::Shield => Slot::Shield,
            Self::Head => Slot::Head,
            Self::Chest => Slot::Chest,
            Self::Legs => Slot::Legs,
            Self::Gloves => Slot::Gloves,
            Self::Feet => Slot::Feet,
            Self::Underwear => Slot::Underwear,
            Self::Necklace => Slot::Necklace,
            Self::LeftEarring | Self::RightEarring => Slot::Earring,
            Self::LeftRing | Self::RightRing => Slot::Ring,
        })
    }

    /// The two of a pair share one.
    pub fn key(self) -> &'static str {
        self.armor_slot().map_or("weapon", Slot::key)
    }

    /// Full armor goes on the chest, and leaves the legs' slot empty.
    pub fn takes(self, piece: &Armor) -> bool {
        self.armor_slot() == Some(piece.slot) || (self == Self::Chest && piece.slot == Slot::FullArmor)
    }
}

/// A piece of armor, a shield or a jewel that is worn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Worn {
    pub piece: &'static Armor,
    pub enchant: i32,
}

impl Worn {
    /// What enchanting adds to its defence.
    pub fn enchant_gain(&self) -> i32 {
        self.enchant.min(3) + 3 * (self.enchant - 3).max(0)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gear {
    pub weapon: Option<&'static Weapon>,
    /// The weapon's.
    pub enchant: i32,
    /// In the order that a link lists them.
    pub armor: Vec<Worn>,
}

/// Why an item cannot be put on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GearFault {
    Unknown(ItemId),
    /// Two items that cannot be worn together.
    Clash(&'static str, &'static str),
    ShieldWithTwoHands(&'static str, &'static str),
}

impl Gear {
    /// Adds an item that there must be room for.
    pub fn wear(&mut self, id: ItemId, catalogue: &'static Catalogue) -> Result<(), GearFault> {
        if let Some(weapon) = catalogue.weapon(id) {
            if let Some(held) = self.weapon.replace(weapon) {
                return Err(GearFault::Clash(held.name, weapon.name));
            }
        } else {
            let piece = catalogue.armor(id).ok_or(GearFault::Unknown(id))?;
            if let Some(rival) = self.rival_of(piece) {
                return Err(GearFault::Clash(self.armor[rival].piece.name, piece.name));
            }
            self.armor.push(Worn { piece, enchant: 0 });
        }
        match (self.weapon, self.worn(Slot::Shield)) {
            (Some(weapon), Some(shield)) if takes_both_hands(weapon) => {
                Err(GearFault::ShieldWithTwoHands(shield.piece.name, weapon.name))
            }
            _ => Ok(()),
        }
    }

    /// The index of a worn piece that leaves no room for this one.
    fn rival_of(&self, piece: &Armor) -> Option<usize> {
        let overlaps = |worn: &Worn| worn.piece.slot.fills(piece.slot) || piece.slot.fills(worn.piece.slot);
        (0..self.armor.len()).filter(|&index| overlaps(&self.armor[index])).nth(piece.slot.places() - 1)
    }

    /// Takes off whatever the new item leaves no room for, as the game does.
    pub fn put_on(&mut self, id: ItemId, catalogue: &'static Catalogue) {
        if let Some(weapon) = catalogue.weapon(id) {
            self.weapon = Some(weapon);
            if takes_both_hands(weapon) {
                self.armor.retain(|worn| worn.piece.slot != Slot::Shield);
            }
        } else if let Some(piece) = catalogue.armor(id) {
            while let Some(rival) = self.rival_of(piece) {
                self.armor.remove(rival);
            }
            if piece.slot == Slot::Shield && self.weapon.is_some_and(takes_both_hands) {
                self.weapon = None;
            }
            self.armor.push(Worn { piece, enchant: 0 });
        }
    }

    /// Puts an item, or nothing, in a slot. It takes the enchant of the item that it replaces.
    pub fn change(&mut self, slot: EquipmentSlot, item: Option<ItemId>, catalogue: &'static Catalogue) {
        if slot == EquipmentSlot::Weapon {
            self.weapon = None;
        }
        let index = self.index_in(slot);
        let replaced = index.map(|index| self.armor.remove(index));
        let Some(id) = item else { return };
        self.put_on(id, catalogue);
        // It takes its place in the list too, or the rings of a pair would change hands.
        if let (Some(index), Some(replaced)) = (index, replaced)
            && let Some(new) = self.armor.pop_if(|worn| worn.piece.id == id)
        {
            self.armor.insert(index.min(self.armor.len()), Worn { enchant: replaced.enchant, ..new });
        }
    }

    /// A set of jewels replaces all that are worn. Where the old pieces had one enchant, the new ones take it.
    pub fn put_on_set(&mut self, pieces: &[ItemId], catalogue: &'static Catalogue) {
        let jewels = pieces.iter().filter_map(|&id| catalogue.armor(id)).any(|piece| piece.slot.is_jewel());
        let enchant = self.common_enchant(jewels);
        if jewels {
            self.armor.retain(|worn| !worn.piece.slot.is_jewel());
        }
        for &id in pieces {
            self.put_on(id, catalogue);
        }
        if let Some(enchant) = enchant {
            self.enchant_all(jewels, enchant);
        }
    }

    /// The jewels, or else the armor and the shield.
    pub fn pieces(&self, jewels: bool) -> impl Iterator<Item = &Worn> {
        self.armor.iter().filter(move |worn| worn.piece.slot.is_jewel() == jewels)
    }

    /// Nothing if those pieces differ, or none is worn.
    pub fn common_enchant(&self, jewels: bool) -> Option<i32> {
        let first = self.pieces(jewels).next()?.enchant;
        self.pieces(jewels).all(|worn| worn.enchant == first).then_some(first)
    }

    pub fn enchant_all(&mut self, jewels: bool, enchant: i32) {
        for worn in self.armor.iter_mut().filter(|worn| worn.piece.slot.is_jewel() == jewels) {
            worn.enchant = enchant;
        }
    }

    pub fn set_enchant(&mut self, slot: EquipmentSlot, enchant: i32) {
        if slot == EquipmentSlot::Weapon {
            self.enchant = enchant;
        } else if let Some(index) = self.index_in(slot) {
            self.armor[index].enchant = enchant;
        }
    }

    fn index_in(&self, slot: EquipmentSlot) -> Option<usize> {
        let is_second = matches!(slot, EquipmentSlot::RightEarring | EquipmentSlot::RightRing);
        (0..self.armor.len()).filter(|&index| slot.takes(self.armor[index].piece)).nth(usize::from(is_second))
    }

    /// Nothing for the weapon's slot.
    pub fn worn_in(&self, slot: EquipmentSlot) -> Option<Worn> {
        self.index_in(slot).map(|index| self.armor[index])
    }

    /// The piece that covers a part of the body.
    pub fn worn(&self, slot: Slot) -> Option<Worn> {
        self.armor.iter().copied().find(|worn| worn.piece.slot.fills(slot))
    }

    pub fn weapon_kind(&self) -> WeaponKind {
        self.weapon.map_or(WeaponKind::Fist, |weapon| weapon.kind)
    }

    pub fn weapon_grade(&self) -> Grade {
        self.weapon.map_or(Grade::None, |weapon| weapon.grade)
    }

    /// Nothing unless the chest and the legs are covered by one kind.
    fn armor_kind(&self) -> Option<ArmorKind> {
        let chest = self.worn(Slot::Chest)?.piece.kind;
        let legs = self.worn(Slot::Legs)?.piece.kind;
        if chest == legs { chest } else { None }
    }

    /// The weapon's enchant level, which is 0 for one that cannot be enchanted.
    pub fn weapon_enchant(&self) -> i32 {
        if self.weapon_grade() == Grade::None { 0 } else { self.enchant }
    }

    /// What enchanting adds to P. Atk. and M. Atk.
    pub fn weapon_gain(&self) -> [i32; 2] {
        use WeaponKind::*;
        let physical = match self.weapon_kind() {
            Bow => [0, 4, 6, 6, 8, 10],
            BigSword | BigBlunt | Dual | DualFist => [0, 2, 4, 4, 5, 6],
            _ => [0, 2, 3, 3, 4, 5],
        };
        let magical = [0, 2, 3, 3, 3, 4];
        let enchant = self.weapon_enchant();
        let steps = enchant.min(3) + 2 * (enchant - 3).max(0);
        [physical, magical].map(|by_grade| steps * self.weapon_grade().pick(by_grade))
    }

    /// Whether a word of the tables' `using:` conditions holds.
    pub fn uses(&self, word: &str) -> bool {
        word == self.weapon_kind().key()
            || (word == Slot::Shield.key() && self.worn(Slot::Shield).is_some())
            || self.armor_kind().is_some_and(|kind| word == kind.key())
    }
}

fn takes_both_hands(weapon: &Weapon) -> bool {
    weapon.two_handed || weapon.kind == WeaponKind::Bow
}
