//! Monsters by what each gives an hour, hunted alone.

use super::question::Hunting;
use engine::report::{Figure, Table};
use engine::{Say, Text, row, say, text};
use lineage2::hunting::{Aim, Fight};
use std::rc::Rc;

/// Over twice what the usual levels have. A longer table would hold the page up.
const MOST_ROWS: usize = 600;

pub struct Prey {
    pub fight: Rc<Fight>,
    /// What its respawn allows in an hour.
    pub most_kills: f64,
}

impl Prey {
    fn hourly(&self, amount: f64) -> f64 {
        amount * self.fight.kills_an_hour(self.most_kills)
    }

    fn row(&self, hunting: &Hunting) -> Vec<Say> {
        let Fight { monster, win, fights, toll, lacks_mp, gain, .. } = *self.fight;
        let remarks = row![
            say!("aggressive").only_if(monster.details.aggressive),
            say!("with minions").only_if(!monster.habits.minions.is_empty()),
            say!("not enough MP").only_if(lacks_mp),
            say!("limited by respawn").only_if(self.most_kills < 3600.0 / self.fight.cycle())
        ];
        let named = |name: &str, value: Say| Say::result(&format!("{name}@{}", monster.id), &value);
        let hourly = |name: &str, amount: f64| named(name, Say::Money(self.hourly(amount)));
        row![
            hunting.fight_link(monster).aside(Say::list(", ", remarks)),
            hourly("exp", gain.exp),
            hourly("income", self.fight.income()),
            named("win", Say::Sampled(win, fights)),
            Say::Money(self.hourly(gain.spoil)).only_if(gain.spoil > 0.0),
            hourly("adena", gain.adena),
            toll.map_or(Say::Nothing, |toll| named("seconds", Say::Rounded(toll.seconds))),
            toll.map_or(Say::Nothing, |toll| Say::Rounded(toll.rest.sitting)),
            monster.level,
            Say::Money(self.hourly(gain.sp))
        ]
    }
}

/// The safe ones first, by what they give, and then the rest by the chance to win.
pub fn ranked(prey: Vec<Prey>, aim: Aim) -> Vec<Prey> {
    let merit =
        |prey: &Prey| if prey.fight.is_safe() { prey.hourly(prey.fight.gives(aim)) } else { prey.fight.win.value() };
    odds::sorted_by(prey, |one, other| {
        other.fight.is_safe().cmp(&one.fight.is_safe()).then(merit(other).total_cmp(&merit(one)))
    })
}

pub fn table(ranked: &[Prey], title: Say, hunting: &Hunting) -> Table {
    let header = row![
        text!("Monster"),
        text!("Exp. an hour"),
        text!("Income an hour"),
        text!("Win"),
        text!("Spoil an hour"),
        text!("Adena an hour"),
        text!("Kill, s"),
        text!("Sit, s"),
        text!("Level"),
        text!("SP an hour")
    ];
    let order = say!("Those that you beat in 99% of fights, with their company, come first. Adena is before costs.");
    let cut = say!("Only the best {0} are listed. Narrow the levels to see others.", MOST_ROWS);
    Table {
        rows: ranked.iter().take(MOST_ROWS).map(|prey| prey.row(hunting)).collect(),
        sortable: true,
        note: Say::list(" ", row![order, cut.only_if(ranked.len() > MOST_ROWS)]),
        ..Table::new("farm", &title, header)
    }
    .without_empty_columns()
}

pub fn best(ranked: &[Prey], hunting: &Hunting) -> Vec<Figure> {
    let safe = || ranked.iter().filter(|prey| prey.fight.is_safe());
    let best = |name: &str, label: Text, each: fn(&Fight) -> f64| {
        let hourly = |prey: &Prey| prey.hourly(each(&prey.fight));
        let best = safe().min_by(|one, other| hourly(other).total_cmp(&hourly(one)))?;
        Some(Figure::new(name, &label, &Say::Money(hourly(best))).noted(hunting.fight_link(best.fight.monster)))
    };
    let count = Figure::new("safe", &text!("Monsters that are safe for you"), &safe().count())
        .noted(say!("of {0}; safe is 99 wins in 100", ranked.len()));
    let figures = [
        best("best_exp", text!("Most experience an hour"), |fight| fight.gain.exp),
        best("best_income", text!("Most income an hour"), Fight::income),
        best("best_adena", text!("Most adena an hour"), |fight| fight.gain.adena),
        Some(count),
    ];
    figures.into_iter().flatten().collect()
}
