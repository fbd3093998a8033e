//! Random encounters: the groups that a map sends against a party, and the ways out of a fight.

use super::map::Map;
use crate::combat::battle::Member;
use crate::combat::monster::{Entry, PER_LEVEL};
use crate::rules::Rules;
use odds::{Chance, Dice, Distribution, Mass};

/// The percent chance that 0, 1, 2, 3 or 4 is added to the size of a group's level die.
pub const BOOST_PERCENTS: [i32; 5] = [50, 20, 15, 10, 5];
/// No random group is of a higher level.
pub const TOP_GROUP_LEVEL: usize = 10;

/// A kind of monster, and how many.
pub type Pack = (&'static Entry, i32);

/// A party on a map, as far as the encounters depend on it.
#[derive(Clone, Copy, Debug)]
pub struct Expedition {
    pub map: &'static Map,
    pub characters: usize,
    /// Groups are added until the monsters' levels sum to this.
    pub budget: usize,
    /// The level die, before its boost.
    pub half_highest: i32,
}

/// The chance of each way out, given that the party may choose. A failed one starts the fight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Escapes {
    pub retreat: Chance,
    pub surrender: Chance,
    pub bribe: Chance,
}

/// One kind of monster in a map's encounters.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    pub entry: &'static Entry,
    /// That an encounter has one or more.
    pub chance: Chance,
    /// How many an encounter has on average, counting those that have none.
    pub mean: f64,
}

/// The exact figures of one encounter.
#[derive(Clone, Debug)]
pub struct Forecast {
    pub monsters: Distribution,
    /// The whole group's.
    pub xp_mean: f64,
    pub escapes: Escapes,
    /// Every monster that can appear, in the bestiary's order.
    pub sightings: Vec<Sighting>,
}

impl Escapes {
    /// `lenient` is the chance that the leader lets the party go. `runs` is the same for a retreat, which a leader
    /// cannot stop if the party has the numbers.
    fn new(map: &Map, lenient: Chance, runs: Chance) -> Self {
        let percent = |percent| Chance::ratio(percent, 100);
        // Of a d110, 100 and above always gets away, and the map's number gives a try.
        let (free, tries) = (11.0, f64::from(map.retreat.min(99)));
        Self {
            retreat: Chance::weighed(free + tries * runs.value(), 110.0 - free - tries + tries * (!runs).value()),
            surrender: percent(map.surrender).and(lenient),
            bribe: lenient.and(Chance::ratio(1, 7).or(percent(map.bribe))),
        }
    }

    /// Against one known group.
    pub fn against(packs: &[Pack], characters: usize, map: &Map, rules: Rules) -> Self {
        let lenient = Chance::ratio(leader(packs, rules).map_or(0, |leader| leader.retreat_percent), 100);
        let outnumbered = packs.iter().map(|(_, count)| *count as usize).sum::<usize>() < characters;
        Self::new(map, lenient, if outnumbered { Chance::ALWAYS } else { lenient })
    }
}

/// The first monster of the highest level, whose temper decides whether the party may go.
pub fn leader(packs: &[Pack], rules: Rules) -> Option<&'static Entry> {
    packs.iter().rev().map(|(entry, _)| *entry).max_by_key(|entry| entry.monster(rules).level)
}

pub fn party_sees_first(map: &Map) -> Chance {
    Chance::ratio(map.party_first, 100)
}

pub fn surprised(map: &Map, guard_dog: bool) -> Chance {
    (!party_sees_first(map)).and(Chance::ratio(map.monsters_first, 100)).and(Chance::when(!guard_dog))
}

/// Groups of one level and one rolled size, taken together.
#[derive(Clone, Copy)]
struct Draw {
    level: usize,
    size: usize,
    chance: f64,
    /// `chance`, weighted by each monster's readiness to let a party go.
    lenient: f64,
}

/// The encounters that have got so far, by the level of their leader.
#[derive(Clone, Copy, Default)]
struct Led {
    chance: [f64; TOP_GROUP_LEVEL + 1],
    lenient: [f64; TOP_GROUP_LEVEL + 1],
}

impl Expedition {
    pub fn new(map: &'static Map, levels: &[i32]) -> Self {
        Self {
            map,
            characters: levels.len(),
            budget: levels.iter().sum::<i32>().min(255) as usize / 2,
            half_highest: levels.iter().max().map_or(0, |highest| highest / 2),
        }
    }

    /// For those who are not lost. `highest` is the level of anyone, even of one who is.
    pub fn of(map: &'static Map, members: &[Member], highest: i32) -> Self {
        let acting = members.iter().filter(|member| member.ailments.can_act());
        let levels: Vec<i32> = acting.map(|member| member.character.level).collect();
        Self { characters: members.len(), half_highest: highest / 2, ..Self::new(map, &levels) }
    }

    fn level_die(&self, boost: i32) -> i32 {
        (self.half_highest + boost).clamp(1, self.map.max_level)
    }

    /// The level of one group.
    pub fn group_level(&self) -> Distribution {
        let mut levels = Mass::default();
        for (boost, percent) in (0..).zip(BOOST_PERCENTS) {
            let sides = self.level_die(boost);
            (1..=sides).for_each(|roll| {
                levels.add_at(roll.max(self.map.min_level) as usize, f64::from(percent) / f64::from(sides))
            });
        }
        levels.normalised().unwrap_or(Distribution::constant(1))
    }

    /// Rolls one encounter, front first.
    pub fn roll(&self, dice: &mut Dice) -> Vec<Pack> {
        self.joining(Vec::new(), 0, dice)
    }

    /// With the random groups that join these, whose levels count as `levels`.
    pub fn joining(&self, mut packs: Vec<Pack>, mut levels: usize, dice: &mut Dice) -> Vec<Pack> {
        let mut count: usize = packs.iter().map(|(_, count)| *count as usize).sum();
        while packs.is_empty() || self.goes_on(count, levels) {
            let mut roll = dice.roll(100);
            let boost = BOOST_PERCENTS.iter().take_while(|&percent| {
                roll -= percent;
                roll > 0
            });
            let die = self.level_die(boost.count() as i32);
            let level = dice.roll(die).max(self.map.min_level);
            let entry = &Entry::of_level(level)[dice.roll(PER_LEVEL as i32) as usize - 1];
            let size = (dice.roll(entry.max_group_size as i32) as usize).min(self.map.max_monsters - count);
            packs.push((entry, size as i32));
            count += size;
            levels += size * level as usize;
        }
        packs
    }

    fn goes_on(&self, count: usize, levels: usize) -> bool {
        count < self.map.max_monsters && levels < self.budget
    }

    /// Every monster that can be picked, with its chance.
    fn picks(&self) -> Vec<(usize, &'static Entry, f64)> {
        let of_level = |(level, chance): (usize, f64)| {
            Entry::of_level(level as i32).iter().map(move |entry| (level, entry, chance / PER_LEVEL as f64))
        };
        self.group_level().iter().flat_map(of_level).collect()
    }

    fn draws(picks: impl Iterator<Item = (usize, &'static Entry, f64)>) -> Vec<Draw> {
        let mut draws: Vec<Draw> = Vec::new();
        for (level, entry, chance) in picks {
            let first = draws.partition_point(|draw| draw.level < level);
            for size in 1..=entry.max_group_size {
                if draws.len() < first + size {
                    draws.push(Draw { level, size, chance: 0.0, lenient: 0.0 });
                }
                let (draw, chance) = (&mut draws[first + size - 1], chance / entry.max_group_size as f64);
                draw.chance += chance;
                draw.lenient += chance * f64::from(entry.retreat_percent) / 100.0;
            }
        }
        draws
    }

    /// For each count of monsters, the chance that a further group is rolled with just so many there, all of them
    /// from `draws`.
    fn openings(&self, draws: &[Draw]) -> Vec<f64> {
        let mut reached = vec![vec![0.0; self.budget.max(1)]; self.map.max_monsters];
        reached[0][0] = 1.0;
        for count in 0..reached.len() {
            for levels in 0..reached[count].len() {
                let here = reached[count][levels];
                for draw in draws.iter().take_while(|_| here > 0.0) {
                    let (count, levels) = (count + draw.size, levels + draw.size * draw.level);
                    if self.goes_on(count, levels) {
                        reached[count][levels] += here * draw.chance;
                    }
                }
            }
        }
        reached.iter().map(|by_levels| by_levels.iter().sum()).collect()
    }

    /// How many of a monster an encounter has on average.
    fn mean_count(&self, entry: &Entry, chance: f64, openings: &[f64]) -> f64 {
        let joining = |room: usize| (1..=entry.max_group_size).map(|size| size.min(room)).sum::<usize>() as f64;
        let joined: f64 =
            openings.iter().enumerate().map(|(count, opens)| opens * joining(self.map.max_monsters - count)).sum();
        chance * joined / entry.max_group_size as f64
    }

    /// The experience of one encounter's monsters together.
    pub fn xp_mean(&self) -> f64 {
        let picks = self.picks();
        let openings = self.openings(&Self::draws(picks.iter().copied()));
        picks.iter().map(|&(_, entry, chance)| f64::from(entry.xp) * self.mean_count(entry, chance, &openings)).sum()
    }

    /// By the number of monsters: the encounters' chance, and the same weighted by the leader's leniency.
    fn endings(&self, draws: &[Draw]) -> (Mass, Mass) {
        let mut reached = vec![vec![Led::default(); self.budget.max(1)]; self.map.max_monsters];
        reached[0][0].chance[0] = 1.0;
        let mut ended = vec![Led::default(); self.map.max_monsters + 1];
        for count in 0..reached.len() {
            for levels in 0..reached[count].len() {
                let here = reached[count][levels];
                for leader in (0..=TOP_GROUP_LEVEL).filter(|&leader| here.chance[leader] > 0.0) {
                    for draw in draws {
                        let count = (count + draw.size).min(self.map.max_monsters);
                        let levels = levels + draw.size * draw.level;
                        let next =
                            if self.goes_on(count, levels) { &mut reached[count][levels] } else { &mut ended[count] };
                        next.chance[leader.max(draw.level)] += here.chance[leader] * draw.chance;
                        next.lenient[leader.max(draw.level)] += if draw.level > leader {
                            here.chance[leader] * draw.lenient
                        } else {
                            here.lenient[leader] * draw.chance
                        };
                    }
                }
            }
        }
        let (mut counts, mut lenient) = (Mass::default(), Mass::default());
        for (count, led) in ended.iter().enumerate().skip(1) {
            counts.add_at(count, led.chance.iter().sum());
            lenient.add_at(count, led.lenient.iter().sum());
        }
        (counts, lenient)
    }

    pub async fn forecast(&self, pace: &odds::Pace) -> Forecast {
        let picks = self.picks();
        let draws = Self::draws(picks.iter().copied());
        let work = self.budget * self.map.max_monsters * draws.len();
        let (counts, lenient) = self.endings(&draws);
        pace.spend(work * TOP_GROUP_LEVEL).await;
        let runs = (1..=self.map.max_monsters)
            .map(|count| if count < self.characters { &counts } else { &lenient }.get(count));
        let escapes = Escapes::new(self.map, Chance::new(lenient.total()), Chance::new(runs.sum()));

        let openings = self.openings(&draws);
        let mut sightings: Vec<Sighting> = Vec::new();
        for (index, &(level, entry, chance)) in picks.iter().enumerate() {
            // Only its level and its groups' size decide how often a monster is met.
            let alike = |&(its_level, other, _): &(usize, &Entry, f64)| {
                its_level == level && other.max_group_size == entry.max_group_size
            };
            if let Some(twin) = picks[..index].iter().position(alike) {
                sightings.push(Sighting { entry, ..sightings[twin] });
                continue;
            }
            let others = Self::draws(picks.iter().copied().filter(|(_, other, _)| other.index != entry.index));
            let first_met = chance * self.openings(&others).iter().sum::<f64>();
            sightings.push(Sighting {
                entry,
                chance: Chance::new(first_met),
                mean: self.mean_count(entry, chance, &openings),
            });
            pace.spend(work).await;
        }
        Forecast {
            monsters: counts.normalised().unwrap_or(Distribution::constant(1)),
            xp_mean: sightings.iter().map(|seen| seen.mean * f64::from(seen.entry.xp)).sum(),
            escapes,
            sightings,
        }
    }
}
