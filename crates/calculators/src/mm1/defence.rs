//! `mm1/defence`: a monster's ability on the character.

use super::hero::{self, ATTRIBUTES, RESISTANCES};
use super::rulesets::{self, Both};
use super::{foe, funnel, name};
use crate::job::{Answer, Desk, Run};
use crate::report::{Figure, Table};
use crate::text::{formula, row};
use crate::{Calculator, Link, Report, Say, say, text};
use mm1::ability::{ABILITIES, Ability, Effect};
use mm1::attack::PartySpells;
use mm1::character::{Attribute, Character};
use mm1::checks::Resistance;
use mm1::monster::Entry;
use mm1::rules::{Rule, Rules};
use odds::{Distribution, Pace};
use std::rc::Rc;

pub static CALCULATOR: Calculator = Calculator {
    route: "mm1/defence",
    title: text!("Defence", "Защита"),
    blurb: text!(
        "What a monster’s ability does to you, and what more resistance would buy.",
        "Что с вами сделает способность монстра и что даст лишнее сопротивление."
    ),
    groups: &[rulesets::GROUP, foe::PICK, foe::EDIT, hero::MAIN, hero::DEFENCES, hero::EQUIPMENT, hero::PARTY_SPELLS],
    example: hero::example!("monster=82&res_fire=30&res_magic=10"),
    needs_catalogue: false,
    run: Run::Paced(|inputs, desk| Box::pin(run(inputs, desk))),
};

struct Threat {
    entry: Entry,
    spells: PartySpells,
}

/// The resistances that are checked against an ability.
fn resistances(ability: &Ability, hero: &Character, rules: Rules) -> impl Iterator<Item = Resistance> {
    ability.checks(hero, rules).magic.map(|_| Resistance::Magic).into_iter().chain(ability.resisted_by)
}

impl Threat {
    /// About what one ability costs to work out; its dice grow with the monster's level and HP.
    fn work(&self, rules: Rules) -> usize {
        let monster = self.entry.monster(rules);
        500 * (monster.level + monster.base_hp) as usize
    }

    fn damage(&self, ability: &Ability, hero: &Character, rules: Rules) -> Option<Distribution> {
        let monster = self.entry.monster(rules);
        ability.damage(&monster, &monster.fresh_hp(), hero, self.spells, rules)
    }

    /// The mean damage, or the chance that the effect lands.
    fn harm(&self, ability: &Ability, hero: &Character, rules: Rules) -> Say {
        self.damage(ability, hero, rules)
            .map_or(Say::Chance(ability.checks(hero, rules).lands()), |damage| Say::Number(damage.mean()))
    }

    fn figures(&self, ability: &Ability, hero: &Character, rules: Rules) -> Vec<Figure> {
        let (title, lands) = (name("ability", ability.id), ability.checks(hero, rules).lands());
        let Some(damage) = self.damage(ability, hero, rules) else {
            return vec![Figure::new("lands", &say!("{0}: takes effect", "{0}: подействует", title), &lands)];
        };
        vec![
            Figure::new("damage_mean", &say!("{0}: mean damage", "{0}: средний урон", title), &damage.mean()),
            Figure::new("fall", &text!("It brings you down", "Свалит вас"), &damage.at_least(hero.hp as usize)),
            Figure::new("full_damage", &text!("Gets through in full", "Пройдёт в полную силу"), &lands),
        ]
    }
}

async fn run(inputs: Link, desk: Rc<Desk>) -> Answer {
    let (mut both, mut report) = (Both::new(&inputs, &desk), Report::default());
    let (hero, threat) =
        (hero::read(&inputs), Threat { entry: foe::read(&inputs), spells: hero::party_spells(&inputs) });
    let monster = threat.entry.monster(both.rules);
    report.tell(foe::summary(&inputs));
    super::character::explain_will_save(&hero, both.rules, &mut report);
    match monster.ability {
        Some(ability) => {
            describe(ability, &threat, &hero, &mut both, &mut report);
            what_helps(ability, &threat, &hero, &both, &desk.pace, &mut report).await;
        }
        None => report.warn(say!(
            "This monster has no ability. The table shows what each would do at its level.",
            "У этого монстра нет способности. В таблице — что сделала бы каждая на его уровне."
        )),
    }
    if let Some(touch) = monster.touch {
        let label =
            say!("Touch: {0}, once it has hurt you", "Касание: {0}, если он вас ранил", name("touch", touch.id));
        report.headline.extend(
            both.figures(&[Rule::Resistance], &|rules| vec![Figure::new("touch", &label, &touch.lands(&hero, rules))]),
        );
    }
    let header = row![
        text!("Ability", "Способность"),
        text!("Mean damage", "Средний урон"),
        text!("Takes effect", "Подействует")
    ];
    let mut table = Table::new(
        "abilities",
        &text!(
            "Every ability, from a monster of this level and HP",
            "Все способности от монстра с таким уровнем и хитами"
        ),
        header,
    );
    table.note = both.legend();
    for ability in ABILITIES.iter().filter(|_| !desk.brief) {
        let (harm, damaging) =
            (both.cell(&|rules| threat.harm(ability, &hero, rules)), matches!(ability.effect, Effect::Damage(_)));
        table.push(row![
            name("ability", ability.id).marked_if(monster.ability == Some(ability)),
            harm.clone().only_if(damaging),
            harm.only_if(!damaging)
        ]);
        desk.pace.spend(threat.work(both.rules)).await;
    }
    report.table(table);
    both.explain(&mut report);
    Ok(report)
}

fn describe(ability: &Ability, threat: &Threat, hero: &Character, both: &mut Both, report: &mut Report) {
    let (rules, monster) = (both.rules, threat.entry.monster(both.rules));
    let suspects = [Rule::Resistance, Rule::WillSave, Rule::MagicResistanceScope, Rule::SpecialLevel, Rule::DamageCap];
    report.headline = both.figures(&suspects, &|rules| threat.figures(ability, hero, rules));
    report.warn(
        say!(
            "This monster never uses its ability: it has no uses, or no chance to.",
            "Этот монстр никогда не применяет способность: у него нет применений или шанса."
        )
        .only_if(monster.usable_ability().is_none()),
    );
    let whom = if ability.strikes_party(&monster) {
        say!("It strikes the whole party.", "Бьёт по всему отряду.")
    } else {
        say!("It strikes one character at random.", "Бьёт по одному случайному персонажу.")
    };
    report.tell(say!(
        "{0} The figures are for when it is used on you.",
        "{0} Числа даны для случая, когда она направлена на вас.",
        whom
    ));
    for resistance in resistances(ability, hero, rules) {
        let value = hero.resistance(resistance);
        report.step(
            funnel::resistance_name(resistance),
            formula!(
                "({0} − {1}) / 120 → {2}",
                value,
                2 + i32::from(rules.dos(Rule::Resistance)),
                rules.resistance(value)
            ),
        );
    }
    funnel::add(
        both,
        &|rules| ability.checks(hero, rules),
        ability.resisted_by,
        matches!(ability.effect, Effect::Damage(_)),
        report,
    );
    if let (Effect::Damage(damage), Some(own), Some(other)) =
        (ability.effect, threat.damage(ability, hero, rules), threat.damage(ability, hero, rules.other()))
    {
        report.chart(funnel::damage_chart(both, &own, &other));
        let throw = damage.at(monster.level, monster.base_hp + 1);
        let follows_hp =
            say!(", at its least HP; it follows the monster’s HP", " при наименьших хитах; зависит от хитов монстра")
                .only_if(damage.uses_hp());
        report.step(
            text!("Damage", "Урон"),
            formula!("{0}{1}", hero::dice(throw.count, throw.sides, throw.plus), follows_hp),
        );
    }
}

async fn what_helps(
    ability: &Ability,
    threat: &Threat,
    hero: &Character,
    both: &Both,
    pace: &Pace,
    report: &mut Report,
) {
    const RAISES: [i32; 4] = [0, 10, 30, 60];
    let checks = ability.checks(hero, both.rules);
    let header = [say!("If you raise", "Если поднять"), say!("Now", "Сейчас")]
        .into_iter()
        .chain(RAISES[1..].iter().map(|&raise| Say::signed(raise)));
    let title = if matches!(ability.effect, Effect::Damage(_)) {
        text!("Mean damage with more resistance or Luck", "Средний урон при большем сопротивлении или удаче")
    } else {
        text!("Its chance with more resistance or Luck", "Его шанс при большем сопротивлении или удаче")
    };
    let mut table = Table { note: both.legend(), ..Table::new("what_helps", &title, header.collect()) };
    for resistance in resistances(ability, hero, both.rules).map(Some).chain(checks.will.map(|_| None)) {
        pace.spend(threat.work(both.rules)).await;
        let field =
            resistance.map_or(&ATTRIBUTES[Attribute::Luck as usize], |resistance| &RESISTANCES[resistance as usize]);
        let cells = RAISES.map(|raise| {
            let mut raised = hero.clone();
            *resistance.map_or(&mut raised.attributes[Attribute::Luck as usize], |resistance| {
                &mut raised.resistances[resistance as usize]
            }) += raise;
            both.cell(&|rules| threat.harm(ability, &raised, rules))
        });
        table.push([Say::Text(field.label)].into_iter().chain(cells).collect());
    }
    if table.rows.is_empty() {
        report.tell(say!(
            "No resistance or Luck helps against it.",
            "Против неё не помогают ни сопротивления, ни удача."
        ));
    } else {
        report.table(table);
    }
}
