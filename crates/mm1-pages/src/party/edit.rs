//! What the player can do to a party.

use super::changes;
use super::hero::{Action, Hero};
use super::value::{MAX_BENCH, Party, Who};
use engine::thing::Edit;
use engine::{Say, row, say};
use mm1::character::Class;
use mm1::character::items::{Item, Slot};
use mm1::party::MAX_MEMBERS;
use mm1::rules::Rules;
use std::cmp::Reverse;

pub enum PartyEdit {
    /// The game's characters, in place of the members and the bench.
    Roster(Vec<Hero>),
    /// One of each class at a level. The members that the player made go to the bench.
    Typical(i32),
    /// A member or the hero beside the party, which ends any what-if.
    Choose(Option<usize>),
    /// One who waits at the inn.
    ChooseWaiting(usize),
    /// It joins the members, or the bench if they are six.
    Add(Hero),
    MoveUp(usize),
    /// From the members to the bench, and back.
    Dismiss(usize),
    Enlist(usize),
    /// The six who have come furthest, in place of the members. A save does not say who was on the road.
    Veterans,
    /// Off the bench for good.
    Forget(usize),
    Grow {
        who: Who,
        class: Class,
        level: i32,
    },
    TypicalHp(Who),
    Wear {
        who: Who,
        slot: Slot,
        item: Option<&'static Item>,
    },
    TakeOff(Who, &'static Item),
}

impl Edit for PartyEdit {
    type Of = Party;

    fn apply(self, party: &mut Party) -> Say {
        let rules = party.rules;
        match self {
            Self::Roster(heroes) if !heroes.is_empty() => return party.take_roster(heroes),
            Self::Typical(level) => return party.make_typical(level),
            Self::Choose(place) => (party.choice, party.what_if) = (place, None),
            Self::ChooseWaiting(place) => party.what_if = party.bench.get(place).cloned(),
            Self::Add(hero) => return party.add(hero),
            Self::MoveUp(place) if (1..party.size).contains(&place) => party.move_up(place),
            Self::Dismiss(place) if party.size > 1 && place < party.size => return party.dismiss(place),
            Self::Enlist(place) if party.size < MAX_MEMBERS && place < party.bench.len() => {
                let hero = party.bench.remove(place);
                return party.add(hero);
            }
            Self::Veterans => return party.take_veterans(),
            Self::Forget(place) if place < party.bench.len() => {
                return say!("Removed: {0}.", party.bench.remove(place).title());
            }
            Self::Grow { who, class, level } => return party.hero_mut(who).grow(class, level, rules),
            Self::TypicalHp(who) => party.hero_mut(who).hp = party.hero(who).typical_hp(rules),
            Self::Wear { who, slot, item } => party.hero_mut(who).wear(slot, item),
            Self::TakeOff(who, item) => party.hero_mut(who).take_off(|worn| worn == item),
            // Another tab has changed the party since the button was drawn.
            Self::Roster(_) | Self::MoveUp(_) | Self::Dismiss(_) | Self::Enlist(_) | Self::Forget(_) => {}
        }
        Say::Nothing
    }
}

/// Takes out of a save the hero who has the name of `known`, with the orders that the player gave.
fn take_namesake(saved: &mut Vec<Hero>, known: &Hero) -> Option<Hero> {
    let place = saved.iter().position(|hero| hero.name == known.name)?;
    Some(Hero { tactic: known.tactic, spell: known.spell, heal_below: known.heal_below, ..saved.remove(place) })
}

fn gold_of(heroes: &[Hero]) -> f64 {
    heroes.iter().map(|hero| hero.purse).sum()
}

fn inn_is_full() -> Say {
    say!("The inn is full: it holds {0}.", MAX_BENCH)
}

impl Party {
    /// A save holds neither the marching order nor anybody's tactic, so those stay as they are.
    fn take_roster(&mut self, heroes: Vec<Hero>) -> Say {
        let changes = changes::between(&[self.members(), &self.bench].concat(), &heroes);
        let mut saved: Vec<Hero> = heroes.into_iter().map(|hero| Hero { tactic: Action::Auto, ..hero }).collect();
        let (mut members, mut choice) = (Vec::new(), None);
        for (place, member) in self.members().iter().enumerate() {
            if let Some(hero) = take_namesake(&mut saved, member) {
                if self.chosen() == Some(place) {
                    choice = Some(members.len());
                }
                members.push(hero);
            }
        }
        let mut bench = Vec::new();
        for waiting in &self.bench {
            bench.extend(take_namesake(&mut saved, waiting));
        }
        bench.extend(saved);

        let is_new_party = members.is_empty();
        if is_new_party {
            members.extend(bench.drain(..bench.len().min(MAX_MEMBERS)));
        }
        let has_lost_the_chosen = self.chosen().is_some() && choice.is_none();
        if is_new_party || has_lost_the_chosen {
            (choice, self.what_if) = (Some(0), None);
        }
        if let Some(place) = self.chosen_at_inn() {
            self.what_if = bench.iter().find(|hero| hero.name == self.bench[place].name).cloned();
        }
        self.choice = choice;
        self.bench = bench;
        self.gold = Some(0.0);
        self.add_gold(gold_of(&members));
        self.seat(members);
        self.rules = Rules::DOS;
        if changes.is_nothing() { self.introduce_members() } else { changes }
    }

    fn make_typical(&mut self, level: i32) -> Say {
        let made: Vec<Hero> = self.members().iter().filter(|hero| !hero.is_stock()).cloned().collect();
        if self.bench.len() + made.len() > MAX_BENCH {
            return inn_is_full();
        }
        let names = Say::list(", ", made.iter().map(Hero::title).collect());
        self.add_gold(-gold_of(&made));
        self.bench.extend(made);
        self.seat(Hero::typical_party(level, self.rules));
        self.typical = Some(level);
        let told = say!("Your party is now an example: one of each class at level {0}.", level);
        Say::list(" ", row![told, say!("Waiting at the inn: {0}.", names).only_if(!names.is_nothing())])
    }

    /// They keep their order, and whoever is chosen stays so if taken.
    fn take_veterans(&mut self) -> Say {
        let everyone = [self.members(), &self.bench].concat();
        let ranked = odds::sorted_by_key((0..everyone.len()).collect(), |&index| Reverse(everyone[index].standing()));
        let taken = &ranked[..ranked.len().min(MAX_MEMBERS)];
        let (mut members, mut bench, mut new_place) = (Vec::new(), Vec::new(), 0);
        for (index, hero) in everyone.into_iter().enumerate() {
            if !taken.contains(&index) {
                bench.push(hero);
                continue;
            }
            if self.chosen() == Some(index) {
                new_place = members.len();
            }
            members.push(hero);
        }
        self.add_gold(gold_of(&members) - gold_of(self.members()));
        self.choice = self.chosen().map(|_| new_place);
        self.bench = bench;
        self.seat(members);
        self.introduce_members()
    }

    fn seat(&mut self, members: Vec<Hero>) {
        self.size = members.len();
        self.places = std::array::from_fn(|place| members.get(place).cloned().unwrap_or_default());
        self.typical = None;
    }

    fn introduce_members(&self) -> Say {
        say!("Your party is now {0}.", Say::list(", ", self.members().iter().map(Hero::title).collect()))
    }

    fn add_gold(&mut self, amount: f64) {
        self.gold = self.gold.map(|gold| (gold + amount).clamp(0.0, i32::MAX.into()));
    }

    fn add(&mut self, hero: Hero) -> Say {
        let name = hero.title();
        if self.size < MAX_MEMBERS {
            self.add_gold(hero.purse);
            self.places[self.size] = hero;
            self.size += 1;
            say!("{0} has joined the party.", name)
        } else if self.bench.len() < MAX_BENCH {
            self.bench.push(hero);
            say!("The party is full, so {0} waits at the inn.", name)
        } else {
            inn_is_full()
        }
    }

    fn move_up(&mut self, place: usize) {
        self.places.swap(place - 1, place);
        if self.choice == Some(place) {
            self.choice = Some(place - 1);
        } else if self.choice == Some(place - 1) {
            self.choice = Some(place);
        }
    }

    fn dismiss(&mut self, place: usize) -> Say {
        if self.bench.len() >= MAX_BENCH {
            return inn_is_full();
        }
        for behind in place + 1..self.size {
            self.move_up(behind);
        }
        self.size -= 1;
        if self.choice == Some(self.size) {
            self.choice = Some(0);
        }
        let hero = std::mem::take(&mut self.places[self.size]);
        self.add_gold(-hero.purse);
        let told = say!("{0} waits at the inn.", hero.title());
        self.bench.push(hero);
        told
    }
}
