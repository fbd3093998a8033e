//! `mm1/attack`: one action by each side.

use super::character::plus;
use super::hero::{self, MISSILE_DIE};
use super::rulesets::{self, Both};
use super::{foe, gear, name};
use crate::input::{Field, Group, fields};
use crate::job::{Answer, Desk, Run};
use crate::report::{Figure, Table, add_to_axis};
use crate::text::{formula, row};
use crate::{Calculator, Link, Report, Say, Text, say, text};
use mm1::ability::Affliction;
use mm1::attack::{Attack, PartySpells, Reach};
use mm1::character::{Attribute, Character};
use mm1::monster::{Entry, Monster};
use mm1::rules::{Rule, Rules};
use odds::{Chance, Distribution};
use std::cell::RefCell;

static SHOOT: Field = Field::flag("shoot", text!("You shoot", "Вы стреляете"));
static HELPLESS: Field = Field::flag(
    "helpless",
    text!("It is webbed, paralysed, held or asleep (+4)", "Он опутан, парализован, удержан или спит (+4)"),
);
static EXPOSED: Field = Field::flag(
    "exposed",
    text!("You are paralysed, asleep or blind (+5)", "Вы парализованы, спите или ослеплены (+5)"),
);

pub static CALCULATOR: Calculator = Calculator {
    route: "mm1/attack",
    title: text!("Attack", "Атака"),
    blurb: text!("The chance to hit and the damage, both ways.", "Шанс попасть и урон — ваш и монстра."),
    groups: &[
        rulesets::GROUP,
        foe::PICK,
        Group::new(text!("Situation", "Обстановка"), fields![SHOOT, HELPLESS, EXPOSED]),
        foe::EDIT,
        hero::MAIN,
        hero::EQUIPMENT,
        hero::DEFENCES,
        hero::PARTY_SPELLS,
    ],
    example: hero::example!("monster=40"),
    needs_catalogue: false,
    run: Run::Quick(run),
};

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
    fn own(&self, hero: &Character, monster: &Monster, rules: Rules) -> Attack {
        Attack::by_character(hero, monster, self.reach, self.helpless, self.spells, rules)
    }

    fn theirs(&self, reach: Reach, rules: Rules) -> Attack {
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

    fn own_figures(&self, rules: Rules) -> Vec<Figure> {
        let monster = self.entry.monster(rules);
        let attack = self.own(&self.hero, &monster, rules);
        let damage = self.damage(attack);
        vec![
            Figure::new("hit", &text!("You hit", "Вы попадаете"), &attack.hit()),
            Figure::new("damage_mean", &text!("Mean damage of your action", "Средний урон за ваш ход"), &damage.mean()),
            Figure::new(
                "kill",
                &text!("Kill in one action", "Убить за один ход"),
                &damage.reaches(&monster.fresh_hp()),
            ),
        ]
    }

    fn their_figures(&self, reach: Reach, rules: Rules) -> Vec<Figure> {
        let (attack, prefix) =
            (self.theirs(reach, rules), if reach == Reach::Melee { "monster_" } else { "monster_shot_" });
        let (damage, hp, touch) = (self.damage(attack), self.hero.hp as usize, self.entry.monster(rules).touch);
        let mut falls = damage.at_least(hp);
        let touched = touch.map(|touch| {
            let lands =
                touch.lands(&self.hero, rules).and(Chance::when(reach == Reach::Melee || rules.shot_carries_touch()));
            let disables =
                matches!(touch.affliction, Affliction::Paralyzed | Affliction::Unconscious | Affliction::Destroyed);
            let if_touched = damage.at_least(if disables { 1 } else { hp.saturating_sub(touch.extra_damage).max(1) });
            falls = Chance::weighed(
                lands.and(if_touched).value() + (!lands).and(falls).value(),
                lands.and(!if_touched).value() + (!lands).and(!falls).value(),
            );
            let extra =
                say!("and {0} more damage", "и ещё {0} урона", touch.extra_damage).only_if(touch.extra_damage > 0);
            Figure::new(
                &[prefix, "touch"].concat(),
                &say!("Touch: {0}", "Касание: {0}", name("touch", touch.id)),
                &damage.at_least(1).and(lands),
            )
            .noted(extra)
        });
        let figures = [
            Figure::new(&[prefix, "hit"].concat(), &text!("It hits", "Он попадает"), &attack.hit()),
            Figure::new(&[prefix, "damage_mean"].concat(), &text!("Mean damage", "Средний урон"), &damage.mean()),
            Figure::new(&[prefix, "kill"].concat(), &text!("You fall in one action", "Свалит вас за один ход"), &falls),
        ];
        figures.into_iter().chain(touched).collect()
    }
}

fn run(inputs: &Link, desk: &Desk) -> Answer {
    use Rule::*;
    let (mut both, mut report) = (Both::new(inputs, desk), Report::default());
    let reach = if inputs.flag(&SHOOT) { Reach::Missile } else { Reach::Melee };
    let (hero, entry, spells) = (hero::read(inputs), foe::read(inputs), hero::party_spells(inputs));
    if reach == Reach::Missile && hero.missile.die == 0 {
        return Err(MISSILE_DIE.problem(say!(
            "0 means no missile weapon. To shoot, choose one or enter a whole number from 1 to 255.",
            "0 значит, что стрелять нечем. Выберите стрелковое оружие или введите целое число от 1 до 255."
        )));
    }
    let exchange = Exchange {
        hero,
        entry,
        spells,
        reach,
        helpless: inputs.flag(&HELPLESS),
        exposed: inputs.flag(&EXPOSED),
        sums: RefCell::default(),
    };
    let (rules, monster) = (both.rules, exchange.entry.monster(both.rules));
    let own = |rules| exchange.own(&exchange.hero, &monster, rules);

    report.headline =
        both.figures(&[ToHit, NegativeTotals, DamageCap, Shooting, Might], &|rules| exchange.own_figures(rules));
    report.tell(foe::summary(inputs));
    report.warn(foe::immunity().only_if(own(rules).harmless));
    gear::notices(inputs, &mut report);
    let suspects = [ToHit, NegativeTotals, DamageCap, SpecialLevel, Resistance, MonsterShot];
    report.figures(
        text!("Its action in melee", "Его ход в ближнем бою"),
        both.figures(&suspects, &|rules| exchange.their_figures(Reach::Melee, rules)),
    );
    if monster.missile_max_damage > 0 && monster.uses > 0 {
        report.figures(
            text!("Its shot", "Его выстрел"),
            both.figures(&suspects, &|rules| exchange.their_figures(Reach::Missile, rules)),
        );
    }
    let chart = |id, title, attack: &dyn Fn(Rules) -> Attack| {
        both.chart(
            id,
            title,
            text!("Damage", "Урон"),
            &exchange.damage(attack(rules)),
            &exchange.damage(attack(rules.other())),
        )
    };
    report.chart(chart("damage", text!("Damage of your action", "Урон за ваш ход"), &own));
    report.chart(chart(
        "monster_damage",
        text!("Damage of its action in melee", "Урон за его ход в ближнем бою"),
        &|rules| exchange.theirs(Reach::Melee, rules),
    ));
    report.table(hit_table(&exchange, &monster, &both));
    both.explain(&mut report);

    let (hero, attack, theirs) = (&exchange.hero, own(rules), exchange.theirs(Reach::Melee, rules));
    let weapon = if reach == Reach::Missile { hero.missile } else { hero.melee };
    let modifier = say!(
        "{0} for class and level {1} for the weapon {2} for Accuracy {3} for the situation → {4}",
        "{0} за класс и уровень {1} за оружие {2} за меткость {3} за обстановку → {4}",
        hero.class.attack_share(hero.level),
        plus(weapon.bonus),
        plus(hero.bonus(Attribute::Accuracy, rules)),
        plus(i32::from(spells.bless) + 4 * i32::from(exchange.helpless)),
        attack.modifier
    );
    report.step(text!("Your attack modifier", "Ваш модификатор атаки"), modifier);
    explain(text!("Your action", "Ваш ход"), &attack, rules, &mut report);
    report.step(
        text!("Its attack modifier", "Его модификатор атаки"),
        say!(
            "2 × level {0} + 4 {1} for the situation = {2}",
            "2 × уровень {0} + 4 {1} за обстановку = {2}",
            monster.level,
            plus(theirs.modifier - 2 * monster.level - 4),
            theirs.modifier
        ),
    );
    explain(text!("Its action", "Его ход"), &theirs, rules, &mut report);
    Ok(report)
}

pub fn explain(label: Text, attack: &Attack, rules: Rules, report: &mut Report) {
    let roll = formula!(
        "d20 {0} {1} 10 {2}",
        plus(attack.modifier),
        if rules.dos(Rule::ToHit) { "≥" } else { ">" },
        plus(attack.target_ac)
    );
    let damage = if attack.harmless { Say::Number(0.0) } else { hero::dice(1, attack.die, attack.damage_modifier) };
    report.step(
        label,
        say!(
            "{0} {0|attack|attacks}; each hits on {1}, which is {2}, for {3}",
            "{0} {0|атака|атаки|атак}; каждая попадает при {1}, то есть в {2} случаев, и наносит {3}",
            attack.count,
            roll,
            attack.hit(),
            damage
        ),
    );
}

fn hit_table(exchange: &Exchange, monster: &Monster, both: &Both) -> Table {
    let (mut levels, mut classes) = (vec![1, 4, 8, 12, 16, 20, 30], vec![0, 5, 10, 15, 20]);
    let added_row = add_to_axis(&mut levels, exchange.hero.level);
    let added_column = add_to_axis(&mut classes, monster.ac);
    let header =
        [Say::Text(hero::LEVEL.label)].into_iter().chain(classes.iter().map(|ac| say!("AC {0}", "КБ {0}", *ac)));
    let mut table = Table::new(
        "hit_chance",
        &text!("Your chance to hit, by level and AC", "Ваш шанс попасть по уровню и КБ"),
        header.collect(),
    );
    (table.note, table.shade) = (both.legend(), Some(1.0));
    table.mark_column(classes.iter().position(|&ac| ac == monster.ac).map(|index| index + 1), added_column);
    for level in levels {
        let (hero, mut monster, mut row) = (Character { level, ..exchange.hero.clone() }, monster.clone(), row![level]);
        for &ac in &classes {
            monster.ac = ac;
            row.push(both.cell(&|rules| Say::Chance(exchange.own(&hero, &monster, rules).hit())));
        }
        table.push(row);
        table.mark_row(level == exchange.hero.level, added_row);
    }
    table
}
