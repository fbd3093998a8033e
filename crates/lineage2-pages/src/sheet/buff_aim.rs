//! What a set of buffs is judged by.

use crate::fights::matchup::{Clash, Matchup, Offence};
use lineage2::catalogue::{Active, SkillRef};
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
}

impl<'a> Judge<'a> {
    pub fn new(aim: Aim, bare: Build, matchup: &'a Matchup) -> Self {
        let player = Combatant::player(&Sheet::new(&bare, &matchup.setting));
        let (mine, theirs) = (matchup.attack(&player).skills_of(&bare), matchup.enemy_skills(&player));
        let setting = Setting { buff_slots: usize::MAX, ..matchup.setting.clone() };
        Self { aim, bare, setting, matchup, mine, theirs }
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
            Target::Stat(MDef) => defends && casts(&self.theirs),
            target => FIGHT_STATS.contains(&target.key()) || (defends && target.key().ends_with("_wpn_vuln")),
        }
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
        let to_live = || seconds(self.matchup.defence(player), &self.theirs) + self.matchup.head_start;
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
                let mine = Offence::new(self.matchup.attack(&player), self.mine.clone(), Effort::Quick, pace).await;
                let theirs =
                    Offence::new(self.matchup.defence(&player), self.theirs.clone(), Effort::Quick, pace).await;
                self.matchup.decided(mine, theirs).outcome.win.value()
            }
        };
        win / CLOSE_CHANCES + strength / (1.0 + strength)
    }

    /// The fight as its own page works it out.
    pub async fn clash(&self, build: &Build, pace: &Pace) -> Clash {
        self.matchup
            .clash(&Combatant::player(&Sheet::new(build, &self.matchup.setting)), build, Effort::Full, pace)
            .await
    }
}
