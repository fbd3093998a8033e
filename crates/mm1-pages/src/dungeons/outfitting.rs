//! What would help an outing most, for the party's gold.

use super::outings;
use crate::party::{Hero, Party};
use engine::{Say, say};
use mm1::character::items::{ITEMS, Item, Slot};
use mm1::character::training::TOP_LEVEL;
use mm1::dungeons::search::{MEASURING, Search};
use mm1::dungeons::trial::Trial;
use odds::Pace;

/// So many pieces are played, of those that look best on paper.
const MOST_TRIED: usize = 5;
/// On paper, a point of AC is worth this much damage a round.
const AC_WORTH: f64 = 1.0;

fn training(party: &Party) -> Say {
    let can_train = |hero: &&Hero| hero.level < TOP_LEVEL && hero.experience() > hero.class.xp_to_leave(hero.level);
    let pupils: Vec<&Hero> = party.fighters().into_iter().map(|fighter| fighter.hero).filter(can_train).collect();
    let cost: i32 = pupils.iter().map(|hero| hero.class.training_cost(hero.level)).sum();
    let names = Say::list(", ", pupils.iter().map(|hero| hero.title()).collect());
    let short = party.gold.map_or(0.0, |gold| f64::from(cost) - gold);
    let price = say!("{0} gold", cost).aside(say!("you are {0} short", short).only_if(short > 0.0));
    say!("Train first: {0} can, for {1}.", names, price).only_if(!pupils.is_empty())
}

/// For each member and slot, the piece within the gold that adds most on paper. The best come first.
fn pieces(party: &Party, gold: f64) -> Vec<(usize, &'static Item)> {
    let strength = |hero: &Hero, place: usize| {
        let character = hero.character();
        // Those behind seldom strike, and are seldom struck.
        let in_melee = if place < 2 { 1.0 } else { 0.4 };
        let damage = in_melee * character.melee.mean() + (1.0 - in_melee) * character.missile.mean();
        damage * f64::from(hero.class.attacks(hero.level)) + in_melee * AC_WORTH * f64::from(character.ac(party.rules))
    };
    let mut best = Vec::new();
    for fighter in party.fighters() {
        let (hero, place) = (fighter.hero, fighter.number - 1);
        for slot in [Slot::Melee, Slot::Missile, Slot::Armor, Slot::Shield] {
            let is_for_sale =
                |item: &&Item| item.slot == slot && !item.cursed && item.cost > 0 && f64::from(item.cost) <= gold;
            let gain = |item: &'static Item| {
                let mut armed = hero.clone();
                armed.wear(slot, Some(item));
                (strength(&armed, place) - strength(hero, place), place, item)
            };
            let usable = ITEMS.iter().filter(is_for_sale).filter(|item| item.suits(hero.class, party.rules)).map(gain);
            best.extend(usable.max_by(|one, other| one.0.total_cmp(&other.0).then(other.2.cost.cmp(&one.2.cost))));
        }
    }
    best.retain(|(gain, ..)| *gain > 0.0);
    let best = odds::sorted_by(best, |one, other| other.0.total_cmp(&one.0));
    best.into_iter().take(MOST_TRIED).map(|(_, place, item)| (place, item)).collect()
}

pub async fn advice(trial: &Trial, party: &Party, search: &Search, pace: &Pace) -> Say {
    let training = training(party);
    let Some(gold) = party.gold.filter(|_| training.is_nothing() && trial.xp > 0.0) else { return training };
    // Twice the error of a difference.
    let (mut most, mut advice) =
        (1.0 + 3.0 * trial.error(), say!("No one piece of gear within your gold makes a clear difference here."));
    for (place, item) in pieces(party, gold) {
        let mut armed = party.clone();
        armed.places[place].wear(item.slot, Some(item));
        let gain =
            search.judged(trial, &outings::company(&armed), MEASURING, pace).await.xp_an_hour() / trial.xp_an_hour();
        if gain > most {
            let more = Say::Percent((100.0 * (gain - 1.0)).round());
            most = gain;
            advice = say!(
                "What would help most: {0} for {1}, at {2} gold, if you find it on sale. \
                 It gives about {3} more experience an hour.",
                item.name,
                party.places[place].title(),
                item.cost,
                more
            );
        }
    }
    advice
}
