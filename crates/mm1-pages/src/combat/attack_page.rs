//! `mm1/attack`: one action by each side.

use super::matchup::Matchup;
use super::steps::explain_attack;
use super::{gauges, notes, target};
use crate::dice::plus;
use crate::names;
use crate::party::stats::{self, MISSILE_DIE};
use crate::party::{self, character, party_spells, rule_set};
use crate::rules::comparison::RuleSets;
use engine::input::{Group, Input};
use engine::report::{Figure, Table, add_to_axis};
use engine::{Answer, Calculator, Context, Inputs, Report, Say, fields, paced, row, say, text};
use mm1::character::{Character, Reach};
use mm1::combat::attack::{Aim, Attack, MonsterAim};
use mm1::combat::harm::Harm;
use mm1::combat::monster::{Entry, Monster};
use mm1::party::spells::PartySpells;
use mm1::rules::Rules;
use odds::Distribution;
use std::cell::RefCell;
use std::rc::Rc;

static SHOOT: Input<bool> = Input::flag("shoot", text!("You shoot"));
static HELPLESS: Input<bool> = Input::flag("helpless", text!("It is webbed, paralysed, held or asleep (+4)"));
static EXPOSED: Input<bool> = Input::flag("exposed", text!("You are paralysed, asleep or blind (+5)"));

pub static CALCULATOR: Calculator = Calculator {
    route: "mm1/attack",
    title: text!("Attack"),
    blurb: text!("The chance to hit and the damage, both ways."),
    things: &[&party::THING, &target::THING],
    groups: &[
        rule_set::GROUP,
        target::PICK,
        Group::new(text!("Situation"), fields![SHOOT, HELPLESS, EXPOSED]),
        target::STATS,
        character::CHOICE,
        character::MAIN,
        character::EQUIPMENT,
        character::DEFENCES,
        party_spells::GROUP,
    ],
    key_inputs: fields![target::MONSTER, stats::CLASS, stats::LEVEL],
    example: "",
    run: paced!(run),
};

struct Question {
    matchup: Matchup,
    reach: Reach,
    helpless: bool,
    exposed: bool,
}

impl Question {
    fn read(inputs: &Inputs) -> Self {
        Self {
            matchup: Matchup::read(inputs),
            reach: if inputs.get(&SHOOT) { Reach::Missile } else { Reach::Melee },
            helpless: inputs.get(&HELPLESS),
            exposed: inputs.get(&EXPOSED),
        }
    }
}

struct Exchange {
    hero: Character,
    entry: Entry,
    spells: PartySpells,
    reach: Reach,
    helpless: bool,
    exposed: bool,
    /// Most rules change neither side's dice, so their sums are worked out once.
    sums: RefCell<Vec<(Attack, Distribution)>>,
}

impl Exchange {
    fn by_hero(&self, hero: &Character, monster: &Monster, rules: Rules) -> Attack {
        Attack::by_character(hero, monster, self.reach, self.helpless, self.spells, rules)
    }

    fn by_monster(&self, reach: Reach, rules: Rules) -> Attack {
        Attack::by_monster(&self.entry.monster(rules), &self.hero, reach, self.exposed, self.spells, rules)
    }

    fn damage(&self, attack: Attack) -> Distribution {
        let known =
            self.sums.borrow().iter().find(|(known, _)| known.deals_like(&attack)).map(|(_, damage)| damage.clone());
        known.unwrap_or_else(|| {
            let damage = attack.damage();
            self.sums.borrow_mut().push((attack, damage.clone()));
            damage
        })
    }

    fn hero_figures(&self, rules: Rules) -> Vec<Figure> {
        let monster = self.entry.monster(rules);
        let attack = self.by_hero(&self.hero, &monster, rules);
        let damage = self.damage(attack);
        vec![
            Figure::new("hit", &text!("You hit"), &attack.hit()),
            Figure::new("damage_mean", &text!("Mean damage of your action"), &damage.mean()),
            Figure::new("kill", &text!("Kill in one action"), &damage.reaches(&monster.fresh_hp())),
        ]
    }

    fn monster_figures(&self, reach: Reach, rules: Rules) -> Vec<Figure> {
        let prefix = match reach {
            Reach::Melee => "monster_",
            Reach::Missile => "monster_shot_",
        };
        let monster = self.entry.monster(rules);
        let attack = self.by_monster(reach, rules);
        let damage = self.damage(attack);
        let harm = Harm::of(&damage, &monster, &self.hero, reach, rules);
        let touched = monster.touch.map(|touch| {
            let extra = say!("and {0} more damage", touch.extra_damage).only_if(touch.extra_damage > 0);
            Figure::new(&format!("{prefix}touch"), &say!("Touch: {0}", names::touch(touch.id)), &harm.touched)
                .noted(extra)
        });
        let figures = [
            Figure::new(&format!("{prefix}hit"), &text!("It hits"), &attack.hit()),
            Figure::new(&format!("{prefix}damage_mean"), &text!("Mean damage"), &damage.mean()),
            Figure::new(&format!("{prefix}kill"), &text!("You fall in one action"), &harm.falls),
        ];
        figures.into_iter().chain(touched).collect()
    }
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let question = Question::read(&inputs);
    if context.gauging {
        return Ok(gauges::against_monster(&question.matchup, &context.pace).await);
    }
    answer(&question, &context)
}

fn answer(question: &Question, context: &Context) -> Answer {
    let Question { ref matchup, reach, helpless, exposed } = *question;
    let mut sets = RuleSets::new(matchup.rules, context);
    let mut report = Report::default();
    let hero = matchup.hero.character();
    if reach == Reach::Missile && hero.missile.die == 0 {
        return Err(MISSILE_DIE
            .problem(say!("0 means no missile weapon. To shoot, choose one or enter a whole number from 1 to 255.")));
    }
    let exchange = Exchange {
        hero,
        entry: matchup.target.entry(),
        spells: matchup.spells,
        reach,
        helpless,
        exposed,
        sums: RefCell::default(),
    };
    let rules = sets.rules;
    let monster = exchange.entry.monster(rules);
    let by_hero = |rules| exchange.by_hero(&exchange.hero, &monster, rules);

    report.headline = sets.figures(&|rules| exchange.hero_figures(rules));
    notes::monster(matchup, &mut report);
    report.warn(notes::immunity().only_if(by_hero(rules).harmless));
    notes::gear(&matchup.hero, rules, &mut report);
    let class = Say::Text(names::class_name(matchup.hero.class));
    report.warn(notes::borrowed_dice(&matchup.hero, class).only_if(reach == Reach::Missile));

    report.figures(text!("Its action in melee"), sets.figures(&|rules| exchange.monster_figures(Reach::Melee, rules)));
    if monster.missile_max_damage > 0 && monster.uses > 0 {
        report.figures(text!("Its shot"), sets.figures(&|rules| exchange.monster_figures(Reach::Missile, rules)));
    }
    let chart = |id, title, attack: &dyn Fn(Rules) -> Attack| {
        sets.chart(id, title, text!("Damage"), &exchange.damage(attack(rules)))
    };
    report.chart(chart("damage", text!("Damage of your action"), &by_hero));
    report.chart(chart("monster_damage", text!("Damage of its action in melee"), &|rules| {
        exchange.by_monster(Reach::Melee, rules)
    }));
    report.table(hit_table(&exchange, &monster, rules));
    sets.explain(&mut report);

    explain(&exchange, &monster, rules, &mut report);
    Ok(report)
}

fn explain(exchange: &Exchange, monster: &Monster, rules: Rules, report: &mut Report) {
    let aim = Aim::new(&exchange.hero, exchange.reach, exchange.helpless, exchange.spells, rules);
    let terms = say!(
        "{0} for class and level {1} for the weapon {2} for Accuracy {3} for the situation → {4}",
        aim.training,
        plus(aim.weapon),
        plus(aim.accuracy),
        plus(aim.bless + aim.helpless),
        aim.modifier(rules)
    );
    report.step(text!("Your attack modifier"), terms);
    explain_attack(text!("Your action"), &exchange.by_hero(&exchange.hero, monster, rules), rules, report);

    let aim = MonsterAim::new(monster, exchange.exposed, exchange.spells);
    let terms = say!(
        "{0} × level {1} + {2} {3} for the situation = {4}",
        aim.per_level,
        aim.level,
        aim.base,
        plus(aim.situation),
        aim.modifier()
    );
    report.step(text!("Its attack modifier"), terms);
    explain_attack(text!("Its action"), &exchange.by_monster(Reach::Melee, rules), rules, report);
}

fn hit_table(exchange: &Exchange, monster: &Monster, rules: Rules) -> Table {
    let mut levels = vec![1, 4, 8, 12, 16, 20, 30];
    let mut classes = vec![0, 5, 10, 15, 20];
    let added_row = add_to_axis(&mut levels, exchange.hero.level);
    let added_column = add_to_axis(&mut classes, monster.ac);
    let header = [Say::Text(stats::LEVEL.label)].into_iter().chain(classes.iter().map(|ac| say!("AC {0}", *ac)));
    let mut table = Table::new("hit_chance", &text!("Your chance to hit, by level and AC"), header.collect());
    table.shade = Some(1.0);
    table.mark_column(classes.iter().position(|&ac| ac == monster.ac).map(|index| index + 1), added_column);
    for level in levels {
        let hero = Character { level, ..exchange.hero.clone() };
        let mut monster = monster.clone();
        let mut row = row![level];
        for &ac in &classes {
            monster.ac = ac;
            row.push(Say::Chance(exchange.by_hero(&hero, &monster, rules).hit()));
        }
        table.push(row);
        table.mark_row(level == exchange.hero.level, added_row);
    }
    table
}
