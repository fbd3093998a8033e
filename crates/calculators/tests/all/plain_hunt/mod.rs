//! Hours of a hunt, kill by kill. Of the app it takes only the tables, the sheet, and the way that it names.

mod fight;

use crate::common::*;
use fight::{Body, fight};
use lineage2::catalogue::{ItemId, Monster, WeaponKind};
use lineage2::character::build::{Build, Posture};
use lineage2::character::sheet::Sheet;
use lineage2::fights::combatant::Combatant;
use lineage2::fights::servitor::Summoned;
use lineage2::hunting::zones::{Ground, Quarry};
use lineage2::hunting::{Aim, Fight};
use lineage2::items::world::{Heal, shot_items};
use lineage2::stats::stat::Stat;
use lineage2_pages::hunting::question::Hunting;
use odds::{Dice, Pace, finish};

const HOURS: f64 = 30.0;
const PAUSE: f64 = 10.0;

/// The player's state, and the sums so far.
struct Hunt<'a> {
    hunting: &'a Hunting,
    sheet: Sheet<'a>,
    player: Combatant,
    /// HP and MP a second, standing and then sitting.
    regen: [[f64; 2]; 2],
    /// The rules go by means, so what a lucky fight leaves over makes up for an unlucky one.
    missing: [f64; 2],
    dice: Dice,
    seconds: f64,
    exp: f64,
    shots_cost: f64,
}

impl<'a> Hunt<'a> {
    fn new(hunting: &'a Hunting) -> Self {
        let regen = [Posture::Stand, Posture::Sit].map(|posture| {
            let build = Build { posture, ..hunting.build.clone() };
            let sheet = Sheet::new(&build, &hunting.conditions.setting);
            [Stat::HpRegen, Stat::MpRegen].map(|stat| sheet.value(stat) / 3.0)
        });
        let (sheet, dice) = (hunting.sheet(), Dice::new(7));
        let player = Combatant::player(&sheet);
        Self { hunting, sheet, player, regen, missing: [0.0; 2], dice, seconds: 0.0, exp: 0.0, shots_cost: 0.0 }
    }

    fn pass(&mut self, seconds: f64, posture: usize) {
        self.seconds += seconds;
        self.missing = [0, 1].map(|pool| self.missing[pool] - seconds * self.regen[posture][pool]);
    }

    fn heal_amount(&self, heal: &Heal) -> f64 {
        heal.power + self.player.fighter.matk.sqrt()
    }

    fn cast(&mut self, heal: &Heal, casts: f64) {
        self.missing[1] += casts * heal.mp;
        self.pass(casts * heal.cast_ms * 0.333 / self.player.fighter.cast_spd, 0);
    }

    /// Once half of the HP or MP is gone: heals while HP would take longer to come back, and then sits until full.
    fn recover(&mut self, heal: Option<&Heal>) {
        if self.missing[0] < self.player.fighter.hp / 2.0 && self.missing[1] < self.player.mp / 2.0 {
            return;
        }
        let wait = |hunt: &Self, pool: usize| hunt.missing[pool] / hunt.regen[1][pool];
        while let Some(heal) = heal.filter(|heal| wait(self, 0) > wait(self, 1) + heal.mp / self.regen[1][1]) {
            self.missing[0] -= self.heal_amount(heal);
            self.cast(heal, 1.0);
        }
        self.pass(wait(self, 0).max(wait(self, 1)), 1);
    }

    /// Gives how many of the monster were killed.
    fn meet(&mut self, way: &Fight) -> f64 {
        let (build, monster) = (&self.hunting.build, way.monster);
        let range = way.skills.first().map_or(self.player.range, |spell| spell.reach.range);
        let is_joined = self.dice.happens(monster.habits.helpers.min(1.0) / if range > 150.0 { 2.0 } else { 1.0 });
        let mut monsters: Vec<&'static Monster> = vec![monster];
        for &(id, count) in &monster.habits.minions {
            monsters.extend(vec![build.catalogue.monster(id).unwrap(); count as usize]);
        }
        monsters.extend(is_joined.then_some(monster));
        let stats: Vec<_> = monsters.iter().map(|monster| Combatant::monster(monster)).collect();
        let mut theirs: Vec<_> = stats.iter().zip(&monsters).map(|(stats, own)| Body::new(stats, Some(own))).collect();
        let (player, servitor) =
            (self.player.clone(), way.servitor.map(|own| Summoned::new(own, &self.sheet).combatant));
        let mut ours: Vec<_> = servitor.iter().chain([&player]).map(|stats| Body::new(stats, None)).collect();
        let Some(seconds) = fight(&mut ours, &mut theirs, &way.skills, build.catalogue, &mut self.dice) else {
            return 0.0;
        };

        let me = ours.pop().unwrap();
        let has_bow = player.weapon == Some(WeaponKind::Bow);
        let vampirism = if has_bow { 0.0 } else { me.swung_damage * self.sheet.value(Stat::Vampiric) / 100.0 };
        let herbs = monsters.iter().filter(|monster| monster.habits.drops_herbs).count() as f64;
        self.missing[0] += player.fighter.hp * (1.0 - herbs * 0.1073) - me.hp + me.poison - vampirism - me.drained;
        self.missing[1] += me.mp_spent - herbs * 0.0259 * player.mp;
        self.pass(seconds + PAUSE, 0);
        if let Some((pet, stats)) = ours.pop().zip(servitor.as_ref()) {
            let learnt = build.catalogue.learnt(build.class, build.level);
            let mut heals = self.hunting.world.upkeep.heals.iter();
            let heal = heals.find(|heal| heal.is_for_servitor && learnt.contains(&heal.skill)).unwrap();
            let regained = pet.swung_damage * way.servitor.unwrap().vampirism / 100.0;
            let wounds = stats.fighter.hp - pet.hp.max(0.0) + pet.poison - regained;
            self.cast(heal, wounds.max(0.0) / self.heal_amount(heal));
        }
        self.recover(way.toll.unwrap().rest.heal.map(|(heal, _)| heal));

        let kept = 1.0 - way.servitor.map_or(0.0, |servitor| servitor.exp_penalty / 100.0);
        for monster in monsters {
            self.exp += kept * monster.details.exp * (5.0f64 / 6.0).powi((build.level - monster.level - 5).max(0));
        }
        let weapon = build.gear.weapon.unwrap();
        let price = |item: ItemId| self.hunting.prices().when_used(item);
        let [soulshot, spiritshot] = shot_items(build.gear.weapon_grade(), build.shots.spiritshots).map(price);
        self.shots_cost += me.swings * f64::from(weapon.soulshots) * soulshot * f64::from(build.shots.soulshots);
        self.shots_cost += me.spells * f64::from(weapon.spiritshots) * spiritshot;
        1.0 + f64::from(is_joined)
    }

    /// Always goes for the monster that is furthest behind its share of the kills.
    fn roam(&mut self, prey: &[Quarry]) {
        let (mut kills, mut missing) = (vec![0.0; prey.len()], vec![[0.0; 2]; prey.len()]);
        while self.seconds < HOURS * 3600.0 {
            let share = |place: &usize| kills[*place] / f64::from(prey[*place].spawn.count);
            let next = (0..prey.len()).min_by(|one, other| share(one).total_cmp(&share(other))).unwrap();
            // By the rules, what one kind of monster gives back never heals the wounds of another.
            self.missing = missing[next];
            kills[next] += self.meet(&prey[next].fight);
            missing[next] = self.missing;
        }
    }
}

/// In the best zone where respawn is no limit.
fn assert_agrees(build: &str, rotation: &str) -> Ground {
    let link = format!("{}&rotation={rotation}", applied(&format!("l2/farm?{build}"), [TYPICAL_OUTFIT]));
    let hunting = Hunting::read(&open(&link)).unwrap();
    let grounds = finish(hunting.hunter(Aim::Experience).grounds(|_| {}, &Pace::default()));
    let ground = grounds.into_iter().find(|ground| ground.waiting < 1e-6).unwrap();
    let mut hunt = Hunt::new(&hunting);
    hunt.roam(&ground.prey);
    let shots_cost = ground.per_hour(|fight| fight.toll.unwrap().costs.shots);
    for (told, played) in
        [(result(&link, &format!("zone_exp@{}", ground.zone.id)), hunt.exp), (shots_cost, hunt.shots_cost)]
    {
        let played = played * 3600.0 / hunt.seconds;
        assert!((told - played).abs() <= 0.03 * played, "{build} in {}: {told} against {played}", ground.zone.name);
    }
    ground
}

#[test]
fn a_fighters_hour_agrees() {
    assert_agrees("class=2&level=60", "swings");
}

#[test]
fn an_archers_hour_agrees() {
    assert_agrees("class=9&level=61", "swings");
}

#[test]
fn a_mages_hour_agrees() {
    assert!(!assert_agrees("class=27&level=60", "").usual_fight().unwrap().skills.is_empty());
}

#[test]
fn a_summoners_hour_agrees() {
    assert!(assert_agrees("class=14&level=60", "").usual_fight().unwrap().servitor.is_some());
}
