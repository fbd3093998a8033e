//! All that a build can fight with, and the ways to use it that are worth trying.

use super::combatant::Combatant;
use super::fight::Fighter;
use super::formulas::Formulas;
use super::moves::Move;
use super::rotation::MAX_SKILLS;
use super::servitor::Summoned;
use super::skill::{Exchange, SkillConstants};
use crate::catalogue::{Active, Catalogue, Needs};
use crate::character::setting::Side;
use crate::character::sheet::Sheet;

/// An attack that reaches past this opens a fight from afar.
pub const AFAR: f64 = 150.0;
/// A skill that is ready less often than this is no way to hunt.
const LONGEST_REUSE: f64 = 60.0;
/// The place of the swing among the moves.
pub const SWING: usize = 0;

/// A way to fight.
#[derive(Clone, Debug, PartialEq)]
pub struct Way {
    /// Places among the arsenal's moves, by priority. The last is the swing, unless there is a spell to wait for.
    pub order: Vec<usize>,
    /// A place among its servitors.
    pub servitor: Option<usize>,
}

pub struct Arsenal {
    pub catalogue: &'static Catalogue,
    pub player: Combatant,
    pub moves: Vec<Move>,
    pub servitors: Vec<Summoned>,
    pub side: Side,
    pub formulas: Formulas,
    pub rules: SkillConstants,
    /// Against the living and the undead. The first of each is the one that deals most, on paper.
    ways: [Vec<Way>; 2],
}

/// A move, and what it does on average to a target of the player's level.
#[derive(Clone, Copy)]
struct Rated {
    place: usize,
    per_second: f64,
    per_mp: f64,
}

impl Arsenal {
    /// A build with a rotation has that one way.
    pub fn new(sheet: &Sheet, formulas: Formulas, rules: SkillConstants, is_pvp: bool) -> Self {
        let build = sheet.build;
        let mut skills = build.rotation.clone().unwrap_or_else(|| {
            let known = build.catalogue.actives(build.class, build.level).into_iter();
            known.filter(|active| build.is_armed_for(active)).collect()
        });
        skills.retain(|active| active.is_attack() || (is_pvp && active.holds()));
        let mut arsenal = Self {
            catalogue: build.catalogue,
            player: Combatant::player(sheet),
            moves: Vec::new(),
            servitors: if is_pvp || build.rotation.is_some() { Vec::new() } else { Summoned::best_of(sheet) },
            side: sheet.setting.side,
            formulas,
            rules,
            ways: Default::default(),
        };
        let dummy = arsenal.dummy(is_pvp, false);
        let exchange = arsenal.against(&dummy);
        let moves = [None].into_iter().chain(skills.into_iter().map(Some)).map(|active| exchange.prepare(active));
        arsenal.moves = moves.collect();
        arsenal.ways = [false, true].map(|is_undead| match build.rotation {
            Some(_) => vec![arsenal.way((1..arsenal.moves.len()).collect())],
            None => arsenal.worth_trying(&arsenal.dummy(is_pvp, is_undead), build.class.is_mage()),
        });
        arsenal
    }

    pub fn against<'a>(&'a self, target: &'a Combatant) -> Exchange<'a> {
        Exchange { attacker: &self.player, target, side: self.side, formulas: &self.formulas, rules: &self.rules }
    }

    pub fn ways(&self, target: &Combatant) -> &[Way] {
        &self.ways[usize::from(target.is_undead)]
    }

    /// Empty for swings alone.
    pub fn skills(&self, way: &Way) -> Vec<Active> {
        way.order.iter().filter_map(|&place| self.moves[place].active).collect()
    }

    pub fn opener(&self, way: &Way) -> &Move {
        &self.moves[way.order[0]]
    }

    pub fn can_keep_up(&self, way: &Way) -> bool {
        way.order.iter().all(|&place| self.is_repeatable(place))
    }

    fn is_repeatable(&self, place: usize) -> bool {
        self.moves[place].reuse() <= LONGEST_REUSE
    }

    fn dummy(&self, is_player: bool, is_undead: bool) -> Combatant {
        let fighter = Fighter { evasion: self.player.fighter.accuracy, ..Fighter::new([1.0; 10].into()) };
        Combatant { level: self.player.level, is_player, is_undead, ..Combatant::typed(fighter) }
    }

    fn way(&self, mut order: Vec<usize>) -> Way {
        if !order.iter().any(|&place| self.moves[place].active.is_some_and(|active| active.spell.is_some())) {
            order.push(SWING);
        }
        Way { order, servitor: None }
    }

    /// The strongest skills together, each skill alone, and swings; and each of those with a servitor, or after a hold.
    fn worth_trying(&self, dummy: &Combatant, is_mage: bool) -> Vec<Way> {
        let exchange = self.against(dummy);
        let attacks: Vec<_> = self.moves.iter().map(|prepared| exchange.aim(prepared)).collect();
        let rated = |place: usize| {
            let damage = attacks[place].damage?.mean();
            Some(Rated { place, per_second: damage / attacks[place].seconds, per_mp: damage / self.moves[place].mp })
        };
        let skills = odds::sorted_by((1..attacks.len()).filter_map(rated).collect(), |one: &Rated, other| {
            other.per_second.total_cmp(&one.per_second)
        });
        let (spells, mut strikes): (Vec<Rated>, Vec<Rated>) =
            skills.iter().partition(|skill| self.moves[skill.place].is_spell());
        let swing = rated(SWING).map_or(0.0, |swing| swing.per_second);
        strikes.retain(|skill| skill.per_second > swing);

        // A hunt cannot count on a skill of long reuse, so it needs rotations without one.
        let [strikes, spells] = [strikes, spells].map(|skills| {
            let repeatable: Vec<Rated> =
                skills.iter().copied().filter(|skill| self.is_repeatable(skill.place)).collect();
            [self.together(&repeatable), self.together(&skills)].concat()
        });
        let mut orders = if is_mage { [spells, strikes] } else { [strikes, vec![Vec::new()]] }.concat();
        orders.push(Vec::new());
        orders.extend(skills.iter().map(|skill| vec![skill.place]));
        let strongest = orders[0].clone();
        for hold in (1..attacks.len()).filter(|&place| attacks[place].affliction.is_some()) {
            let rest = strongest.iter().copied().filter(|&place| place != hold);
            orders.push([hold].into_iter().chain(rest).take(MAX_SKILLS).collect());
        }
        let mut ways: Vec<Way> = Vec::new();
        for servitor in [None].into_iter().chain((0..self.servitors.len()).map(Some)) {
            for order in &orders {
                let way = Way { servitor, ..self.way(order.clone()) };
                if !ways.contains(&way) {
                    ways.push(way);
                }
            }
        }
        ways
    }

    /// Rotations of skills of one kind, which come strongest first: as they are, led by one that reaches far, and the
    /// two that cost least MP.
    fn together(&self, skills: &[Rated]) -> Vec<Vec<usize>> {
        let strongest: Vec<usize> = skills.iter().map(|skill| skill.place).collect();
        let mut from_afar = strongest.clone();
        if let Some(far) = from_afar.iter().position(|&place| self.moves[place].range > AFAR) {
            from_afar[..=far].rotate_right(1);
        }
        let mut orders = Vec::new();
        for count in (1..=MAX_SKILLS.min(skills.len())).rev() {
            orders.extend([strongest[..count].to_vec(), from_afar[..count].to_vec()]);
        }
        let cheapest = odds::sorted_by(skills.to_vec(), |one, other| other.per_mp.total_cmp(&one.per_mp));
        if let [first, second, ..] = cheapest[..] {
            orders.push(vec![first.place, second.place]);
        }
        orders
    }
}

impl Exchange<'_> {
    /// Whether the target is of the kind that the skill needs.
    pub fn can_affect(&self, active: &Active) -> bool {
        match active.reach.needs {
            Some(Needs::Undead) => self.target.is_undead,
            Some(Needs::Monster) => !self.target.is_player,
            Some(Needs::Corpse) | None => true,
        }
    }
}
