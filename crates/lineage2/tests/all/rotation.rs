//! Rotations and PvP against a fight that is rolled die by die.

use crate::common::*;
use lineage2::catalogue::{Active, ClassId, MonsterId, Technique};
use lineage2::character::build::Build;
use lineage2::character::setting::Side;
use lineage2::character::sheet::Sheet;
use lineage2::character::shots::Shots;
use lineage2::character::shots::Spiritshots;
use lineage2::fights::combatant::Combatant;
use lineage2::fights::formulas::{FormulaSet, Formulas};
use lineage2::fights::rotation::{Effort, Kill};
use lineage2::fights::skill::{Exchange, SkillConstants};
use odds::{Accuracy, Chance, Dice, Pace, finish};

/// Lethals are made common, so that a fault in them would show.
const RULES: SkillConstants = SkillConstants {
    debuff_min: 10.0,
    debuff_max: 90.0,
    debuff_magic: 11.0,
    soulshot: 2.0,
    charge_base: 0.8,
    charge_step: 0.2,
    blow_add: 6.0,
    blow_rate_behind: 1.3,
    blow_max: 80.0,
    backstab_max: 100.0,
    backstab_front: 3.0,
    lethal: 3.0,
    resist_base: 1.166,
};
const FIGHTS: usize = 20_000;

fn player(class: i32, level: i32, skills: &[i32]) -> (Combatant, Vec<Active>) {
    let mut build = Build::bare(&CATALOGUE, CATALOGUE.class(ClassId(class)).unwrap(), level);
    build.usual_items().into_iter().for_each(|id| build.gear.wear(id, &CATALOGUE).unwrap());
    let known = CATALOGUE.actives(build.class, level);
    build.shots = Shots { soulshots: true, spiritshots: Spiritshots::Blessed, charges: 5 };
    let skills = skills.iter().map(|id| *known.iter().find(|active| active.skill.id.0 == *id).unwrap());
    (Combatant::player(&Sheet::new(&build, &SETTING)), skills.collect())
}

fn exchange<'a>(attacker: &'a Combatant, target: &'a Combatant, side: Side) -> Exchange<'a> {
    Exchange { attacker, target, side, formulas: &OFFICIAL, rules: &RULES }
}

/// The attacker's effects, as plain numbers.
struct Roller<'a> {
    exchange: Exchange<'a>,
    skills: &'a [Active],
    factors: std::collections::HashMap<&'static str, f64>,
    weakness: f64,
}

impl<'a> Roller<'a> {
    fn new(exchange: Exchange<'a>, skills: &'a [Active]) -> Self {
        let keys = [
            "pvp_phys_dmg",
            "pvp_phys_skills_dmg",
            "pvp_magical_dmg",
            "crit_damage",
            "crit_damage_pos",
            "blow_rate",
            "p_reuse",
            "m_reuse",
        ];
        let factor = |key: &str| {
            if key.starts_with("pvp") && !exchange.target.is_player {
                1.0
            } else {
                exchange.attacker.product(key).value()
            }
        };
        let weakness = exchange.target.weakness_to(exchange.attacker.weapon).value();
        Self { exchange, skills, factors: keys.into_iter().map(|key| (key, factor(key))).collect(), weakness }
    }

    fn damage(&self, skill: Option<&Active>, dice: &mut Dice) -> Option<f64> {
        let Exchange { attacker, target, side, .. } = self.exchange;
        let (own, other, factors) = (attacker.fighter, target.fighter, &self.factors);
        let spread = 1.0 + f64::from(dice.roll(2 * own.spread + 1) - 1 - own.spread) / 100.0;
        let mut percent = |percent: f64| dice.passes(Chance::percent(percent));
        let (behind, is_official) = (side == Side::Behind, self.exchange.formulas.set == FormulaSet::Official);
        let by_side = |factor: f64| if behind { factor } else { 1.0 };
        let flank = by_side(1.2) - 1.0;
        let shield = if !behind && percent(other.shield_rate) { other.shield_def } else { 0.0 };
        let amount = match (skill.and_then(|active| active.physical), skill.and_then(|active| active.spell)) {
            (Some(skill), _) => {
                let mut attack = 2.0 * own.patk + skill.shot_power * skill.power;
                if skill.technique == Technique::Blow {
                    let rate = 12.0
                        * attacker.dex_bonus
                        * 1.1
                        * (1.0 + skill.blow_bonus / 100.0)
                        * factors["blow_rate"]
                        * if behind { 1.3 } else { 1.0 };
                    percent(if !skill.is_backstab {
                        rate.min(80.0)
                    } else if behind {
                        rate
                    } else {
                        3.0
                    })
                    .then_some(())?;
                    let (critical, added) =
                        (factors["crit_damage"] * (1.0 + factors["crit_damage_pos"]) / 2.0, 6.0 * own.crit_damage_add);
                    attack = if is_official {
                        attack * spread * (critical + flank) + added
                    } else {
                        (attack * critical * by_side(1.1) + added) * spread
                    };
                } else {
                    attack *= if skill.technique == Technique::Charge { 1.8 } else { spread };
                }
                attack *= if percent(skill.crit_rate * attacker.str_bonus) { 2.0 } else { 1.0 };
                70.0 * attack * self.weakness * factors["pvp_phys_skills_dmg"]
                    / (other.pdef + if skill.ignores_shield { 0.0 } else { shield })
            }
            (_, Some(spell)) => {
                let fails = 1.166f64.powi((target.level? - spell.magic_level).max(0)).min(99.0);
                let full =
                    91.0 * f64::from(spell.power) * (4.0 * own.matk).sqrt() / other.mdef * factors["pvp_magical_dmg"];
                match (percent(fails), percent(fails) || target.level? >= attacker.level? + 10) {
                    (true, true) => 1.0,
                    (true, false) => full / 2.0,
                    _ => full * if percent(own.magic_crit / 10.0) { 4.0 } else { 1.0 },
                }
            }
            _ if is_official => {
                let k = if attacker.is_player && target.is_player { 26.0 } else { 29.0 };
                let curve = ((own.accuracy - other.evasion + 0.8006559766763849 * k).max(0.0) * 857375.0 / k).cbrt();
                percent(((curve + 2.63) * by_side(1.3)).clamp(30.0, 98.0)).then_some(())?;
                let attack = own.patk * spread * if own.soulshots { 2.0 } else { 1.0 };
                let attack = if percent((own.crit * 0.11 * by_side(1.3)).clamp(3.0, 97.0)) {
                    attack * (2.0 * own.crit_damage * factors["crit_damage_pos"] + flank) + own.crit_damage_add
                } else {
                    attack * (1.0 + flank)
                };
                70.0 * attack * self.weakness * factors["pvp_phys_dmg"] / (other.pdef + shield)
            }
            _ => {
                percent(
                    ((80.0 + 2.0 * (own.accuracy - other.evasion)) * if behind { 1.1 } else { 1.0 }).clamp(20.0, 98.0),
                )
                .then_some(())?;
                let attack = own.patk * if own.soulshots { 2.0 } else { 1.0 };
                let attack = if percent(own.crit / 10.0) {
                    2.0 * attack * own.crit_damage + own.crit_damage_add
                } else {
                    attack
                };
                70.0 * attack * spread * self.weakness * factors["pvp_phys_dmg"] / (other.pdef + shield)
            }
        };
        Some((amount + 1e-9).floor().max(1.0))
    }

    /// The seconds that a skill takes, and until it is ready again.
    fn times(&self, active: &Active) -> (f64, f64) {
        let own = self.exchange.attacker.fighter;
        match (active.physical, active.spell) {
            (Some(skill), _) => {
                let speed = 0.333 / own.atk_spd;
                (
                    f64::from(skill.usage.cast_ms + skill.cool_ms) * speed,
                    f64::from(skill.usage.reuse_ms) * speed * self.factors["p_reuse"],
                )
            }
            (_, spell) => {
                let (spell, speed) = (spell.unwrap(), 0.333 / own.cast_spd);
                (f64::from(spell.cast_ms) * speed * 0.7, f64::from(spell.reuse_ms) * speed * self.factors["m_reuse"])
            }
        }
    }

    fn seconds_to_kill(&self, dice: &mut Dice) -> f64 {
        let Exchange { attacker, target, .. } = self.exchange;
        let (mut hp, mut cp) = (target.fighter.hp, if attacker.is_player { target.cp } else { 0.0 });
        let (mut now, mut ready) = (0.0, vec![0.0; self.skills.len()]);
        while hp > 0.0 {
            let next = ready.iter().position(|&at| at <= now + 1e-9);
            if next.is_none() && self.skills.iter().any(|active| active.spell.is_some()) {
                now = ready.iter().copied().fold(f64::MAX, f64::min);
                continue;
            }
            let skill = next.map(|index| &self.skills[index]);
            let swing = (500.0 + attacker.fighter.reuse_ms * 0.345) / attacker.fighter.atk_spd;
            let (takes, reuse) = skill.map_or((swing, 0.0), |active| self.times(active));
            next.into_iter().for_each(|index| ready[index] = now + reuse);
            now += takes;
            let Some(damage) = self.damage(skill, dice) else { continue };
            let physical = skill.and_then(|active| active.physical);
            let absorbed = if physical.is_some_and(|skill| skill.ignores_cp) { 0.0 } else { damage.min(cp) };
            (hp, cp) = (hp - damage + absorbed, cp - absorbed);
            let Some(skill) = physical.filter(|_| hp > 0.0) else { continue };
            let (level, other) = attacker.levels(target);
            let behind = f64::from(other + 1 - (skill.usage.magic_level + level) / 2);
            let factor = RULES.lethal
                * if behind <= 3.0 {
                    f64::from(level) / f64::from(other)
                } else if behind <= 9.0 {
                    3.0 / behind
                } else {
                    1.0 / 15.0
                };
            if dice.passes(Chance::percent(skill.full_lethal * factor)) {
                (hp, cp) = (1.0, cp.min(1.0));
            } else if dice.passes(Chance::percent(skill.half_lethal * factor)) {
                (hp, cp) = if target.is_player { (hp, cp.min(1.0)) } else { ((hp / 2.0).ceil(), 0.0) };
            }
        }
        now
    }
}

fn solved(exchange: Exchange, skills: &[Active], effort: Effort) -> Kill {
    finish(exchange.kill(&exchange.rotation(skills), effort, &Pace::default()))
}

fn assert_near(count: usize, chance: Chance, what: &str) {
    let error = (chance.value() * (!chance).value() / FIGHTS as f64).sqrt();
    assert!(
        (count as f64 / FIGHTS as f64 - chance.value()).abs() <= 4.0 * error + 1e-4,
        "{what}: {count} against {chance:?}"
    );
}

fn assert_agrees(own: &(Combatant, Vec<Active>), other: &(Combatant, Vec<Active>), side: Side) {
    [L2J, OFFICIAL].iter().for_each(|formulas| assert_agrees_under(formulas, own, other, side));
}

fn assert_agrees_under(
    formulas: &Formulas,
    own: &(Combatant, Vec<Active>),
    other: &(Combatant, Vec<Active>),
    side: Side,
) {
    let mut dice = Dice::new(21);
    let sides = [(exchange(&own.0, &other.0, side), &own.1), (exchange(&other.0, &own.0, Side::Front), &other.1)];
    let [(kill, times), (death, their_times)] = sides.map(|(exchange, skills)| {
        let exchange = Exchange { formulas, ..exchange };
        let (kill, roller) = (solved(exchange, skills, Effort::Full), Roller::new(exchange, skills));
        let times: Vec<f64> = (0..FIGHTS).map(|_| roller.seconds_to_kill(&mut dice)).collect();
        assert_eq!(kill.seconds.accuracy, Accuracy::Exact);
        for moment in [0.05, 0.25, 0.5, 0.75, 0.95].map(|share| kill.seconds.percentile(share) + 1e-6) {
            assert_near(times.iter().filter(|&&time| time <= moment).count(), kill.within(moment), "time");
        }
        assert!((solved(exchange, skills, Effort::Quick).seconds.mean / kill.seconds.mean - 1.0).abs() < 0.02);
        (kill, times)
    });
    let outcome = kill.against(&death, other.0.is_player);
    let count =
        |holds: fn(f64) -> bool| times.iter().zip(&their_times).filter(|(own, other)| holds(*own - *other)).count();
    assert_near(count(|ahead| ahead > 1e-6), outcome.lose, "lose");
    if !other.0.is_player {
        let late = death.delayed(4.0);
        assert_near(count(|ahead| ahead > 4.0 + 1e-6), kill.against(&late, false).lose, "lose with a head start");
    } else {
        assert_near(count(|ahead| ahead < -1e-6), outcome.win, "win");
        assert_near(count(|ahead| ahead.abs() <= 1e-6), outcome.draw, "draw");
    }
}

fn monster(id: i32) -> (Combatant, Vec<Active>) {
    (Combatant::monster(CATALOGUE.monster(MonsterId(id)).unwrap()), Vec::new())
}

const BACKSTAB: i32 = 30;
const DEADLY_BLOW: i32 = 263;
const LETHAL_BLOW: i32 = 344;

#[test]
fn blows_and_lethals_on_a_monster() {
    assert_agrees(&player(93, 78, &[LETHAL_BLOW, BACKSTAB, DEADLY_BLOW]), &monster(21348), Side::Behind);
}

#[test]
fn a_mage_waits_for_spells_that_are_often_resisted() {
    assert_agrees(&player(12, 58, &[1230, 1231]), &monster(21321), Side::Front);
    assert_agrees(&player(12, 64, &[1230]), &monster(20651), Side::Front);
}

#[test]
fn backstab_skips_the_cp_of_a_gladiator_who_answers_with_charges() {
    assert_agrees(&player(93, 78, &[BACKSTAB, DEADLY_BLOW]), &player(88, 78, &[261, 5, 1]), Side::Behind);
}

#[test]
fn a_shield_blocks_an_archer_and_a_mirror_can_draw() {
    assert_agrees(&player(92, 78, &[343, 19]), &player(90, 78, &[]), Side::Front);
    let archer = player(92, 78, &[19]);
    assert_agrees(&archer, &archer, Side::Front);
    let kill = solved(exchange(&archer.0, &archer.0, Side::Front), &archer.1, Effort::Full);
    let outcome = kill.against(&kill, true);
    assert!(outcome.draw.value() > 0.01 && (outcome.win.value() - outcome.lose.value()).abs() < 1e-12);
}

#[test]
fn a_raid_boss_is_approximated_and_says_so() {
    let (mage, boss) = (player(94, 80, &[1230]), monster(29020));
    let exchange = exchange(&mage.0, &boss.0, Side::Front);
    let kill = solved(exchange, &mage.1, Effort::Full);
    let rolled = Roller::new(exchange, &mage.1).seconds_to_kill(&mut Dice::new(1));
    assert!(kill.seconds.accuracy != Accuracy::Exact && (rolled / kill.seconds.mean - 1.0).abs() < 0.02);
}

#[test]
fn every_action_that_is_learnt_is_in_the_tables() {
    assert_eq!([CATALOGUE.debuffs.len(), CATALOGUE.physical.len()], [1188, 1028]);
    let mut learnt = CATALOGUE.classes.iter().flat_map(|class| &class.learns_actions);
    let upkeep = lineage2::items::world::World::read(&CATALOGUE).unwrap().upkeep;
    let heals = upkeep.heals.iter().map(|heal| heal.skill);
    let charging = upkeep.charging.iter().map(|charging| charging.skill);
    let between_fights: Vec<_> = heals.chain(charging).chain(upkeep.spoil.iter().map(|spoil| spoil.skill)).collect();
    let is_known = |skill| {
        CATALOGUE.active(skill).is_some() || CATALOGUE.servitor(skill).is_some() || between_fights.contains(&skill)
    };
    assert_eq!(learnt.find(|lesson| !is_known(lesson.skill)).map(|lesson| lesson.skill), None);
}

#[test]
fn every_class_has_a_legal_outfit_that_fits_it() {
    for (class, level) in CATALOGUE.classes.iter().flat_map(|class| [1, 20, 40, 52, 61, 76].map(|level| (class, level)))
    {
        let mut build = Build::bare(&CATALOGUE, class, level);
        build.usual_items().into_iter().for_each(|id| build.gear.wear(id, &CATALOGUE).unwrap());
        assert!(build.gear.weapon.is_some() && build.gear.armor.len() >= 9);
        assert!(level < class.min_level || build.misfits().is_empty(), "{} {level}: {:?}", class.name, build.misfits());
    }
}
