//! What a set of buffs is judged by.

use crate::fights::clash::Clash;
use crate::fights::matchup::Matchup;
use crate::fights::sides::Sides;
use lineage2::catalogue::{Active, MonsterSkill, SkillRef};
use lineage2::character::build::Build;
use lineage2::character::setting::Setting;
use lineage2::character::sheet::Sheet;
use lineage2::fights::combatant::{Combatant, FIGHT_STATS};
use lineage2::fights::rotation::Effort;
use lineage2::fights::skill::Exchange;
use lineage2::stats::stat::{Effect, Stat, Target};
use odds::Pace;

/// Beyond this ratio of the two sides' times, a fight counts as decided.
const DECIDED: f64 = 4.0;
/// Among sets whose chances to win are closer than this, the wider margin is better.
const CLOSE_CHANCES: f64 = 1e-3;
/// Where the exact solver does not hold, each set plays so many fights with the same dice.
const FIGHTS: usize = 400;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Damage,
    Survival,
    Fight,
}

/// An aim, with the skills that each side keeps to whatever the buffs.
pub struct Judge<'a> {
    pub aim: Aim,
    /// With what is no buff's to replace: toggles, debuffs and the Olympiad's gifts.
    bare: Build,
    /// With room for any number of buffs, as the search counts the slots itself.
    setting: Setting,
    matchup: &'a Matchup,
    mine: Vec<Active>,
    theirs: Vec<Active>,
    /// The seconds before the target begins.
    head_start: f64,
    /// A monster's, which count only for a fight.
    its_skills: Vec<&'static MonsterSkill>,
}

impl<'a> Judge<'a> {
    /// `sides` are those of the build as it is now.
    pub fn new(aim: Aim, bare: Build, sides: &Sides<'a>) -> Self {
        let (matchup, mine) = (sides.matchup, sides.skills());
        let its_skills =
            matchup.monster.filter(|_| aim == Aim::Fight).map(|monster| monster.skills_in_order(bare.catalogue));
        Self {
            aim,
            setting: Setting { buff_slots: usize::MAX, ..matchup.setting.clone() },
            matchup,
            theirs: sides.enemy_skills(),
            head_start: sides.approach().foe_begins,
            its_skills: its_skills.into_iter().flatten().map(|(_, skill)| skill).collect(),
            bare,
            mine,
        }
    }

    /// False if the effect surely does nothing for the aim.
    pub fn counts(&self, effect: &Effect) -> bool {
        use Stat::*;
        let casts = |skills: &[Active]| skills.iter().any(|active| active.spell.is_some());
        let strikes = |skills: &[Active]| !casts(skills) || skills.iter().any(|active| active.physical.is_some());
        let (attacks, defends) = (self.aim != Aim::Survival, self.aim != Aim::Damage);
        match effect.target {
            _ if !self.bare.meets(effect.condition, self.setting.side) => false,
            Target::Base(_) => true,
            Target::Stat(PAtk | AtkSpd | Crit | Accuracy | CritDamage | CritDamageAdd) => {
                attacks && strikes(&self.mine)
            }
            Target::Stat(MAtk | CastSpd | MagicCrit) => attacks && casts(&self.mine),
            Target::Stat(Hp | Cp) => defends,
            Target::Stat(PDef | Evasion | ShieldRate | ShieldDef) => defends && strikes(&self.theirs),
            Target::Stat(MDef) => {
                defends && (casts(&self.theirs) || self.its_skills.iter().any(|skill| skill.is_magic))
            }
            Target::Stat(Vulnerability(key)) if self.is_exposed_to(key) => true,
            target => FIGHT_STATS.contains(&target.key()) || (defends && target.key().ends_with("_wpn_vuln")),
        }
    }

    /// Whether a monster has an effect that this `_vuln` stat resists.
    fn is_exposed_to(&self, key: &str) -> bool {
        let mut effects = self.its_skills.iter().filter(|skill| skill.base_rate > 0.0);
        effects.any(|skill| key == "debuff_vuln" || key.strip_suffix("_vuln") == Some(skill.kind.into()))
    }

    pub fn wearing(&self, buffs: &[SkillRef]) -> Build {
        Build { buffs: [&self.bare.buffs, buffs].concat(), ..self.bare.clone() }
    }

    fn player(&self, buffs: &[SkillRef]) -> Combatant {
        Combatant::player(&Sheet::new(&self.wearing(buffs), &self.setting))
    }

    /// In proportion to the aim's figure. For a fight it is how many times longer the player lasts than it needs.
    fn strength_of(&self, player: &Combatant) -> f64 {
        let seconds = |exchange: Exchange, skills| {
            let total = exchange.target.fighter.hp + exchange.target.cp_against(exchange.attacker);
            (total / exchange.rotation(skills).damage_per_second()).min(f64::from(f32::MAX))
        };
        let to_kill = || seconds(self.matchup.attack(player), &self.mine);
        let to_live = || seconds(self.matchup.defence(player), &self.theirs) + self.head_start;
        match self.aim {
            Aim::Damage => 1.0 / to_kill(),
            Aim::Survival => to_live(),
            Aim::Fight => to_live() / to_kill(),
        }
    }

    pub async fn strength(&self, buffs: &[SkillRef], pace: &Pace) -> f64 {
        pace.spend(200_000).await;
        self.strength_of(&self.player(buffs))
    }

    pub async fn merit(&self, buffs: &[SkillRef], pace: &Pace) -> f64 {
        pace.spend(200_000).await;
        let player = self.player(buffs);
        let strength = self.strength_of(&player);
        let win = match strength {
            _ if self.aim != Aim::Fight => return strength.ln(),
            DECIDED.. => 1.0,
            _ if strength < 1.0 / DECIDED => 0.0,
            _ => {
                let build = Build { rotation: Some(self.mine.clone()), ..self.wearing(buffs) };
                let sides = Sides::on_paper(&Sheet::new(&build, &self.setting), self.matchup);
                let (mine, theirs) = sides.offences(Effort::Quick, pace).await;
                sides.decided(mine, theirs, FIGHTS, pace).await.win().number().unwrap_or(0.0)
            }
        };
        win / CLOSE_CHANCES + strength / (1.0 + strength)
    }

    /// The fight as its own page works it out.
    pub async fn clash(&self, build: &Build, pace: &Pace) -> Clash {
        Sides::at_their_best(&Sheet::new(build, &self.matchup.setting), self.matchup, pace).await.clash(pace).await
    }
}
