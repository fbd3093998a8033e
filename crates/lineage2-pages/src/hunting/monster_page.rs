//! `l2/monster`: a stat block, with no character.

use super::loot_table;
use crate::catalogue::monster_name;
use crate::character::build;
use crate::fights::target::{self, LISTED_MONSTER};
use crate::fights::{hit_curve, monster_skills};
use crate::names::word;
use crate::server::{self, Server, constants, multipliers};
use crate::world::{self, zone_link, zone_name};
use engine::input::Problem;
use engine::report::{Figure, Table};
use engine::text::ToSay;
use engine::{Answer, Calculator, Context, Inputs, Report, Say, Text, fields, formula, row, say, text};
use lineage2::catalogue::{Access, Catalogue, Monster, Style};
use lineage2::character::setting::Side;
use lineage2::fights::formulas::Formulas;
use lineage2::items::loot_rates::LootRates;
use lineage2::items::reward::Reward;
use lineage2::items::world::{Spawn, World, Zone};
use odds::Chance;

pub static CALCULATOR: Calculator = Calculator {
    route: "l2/monster",
    title: text!("Monster"),
    blurb: text!("A monster’s stats, drops, spoil and places, ready for a wiki."),
    things: &[&build::THING, &target::THING, &server::THING],
    groups: &[
        crate::edition::GROUP,
        target::ONLY_MONSTER,
        multipliers::REWARDS,
        multipliers::DROPS,
        multipliers::LOOT,
        constants::RULES,
        constants::GROUP,
        constants::OF_SKILLS,
    ],
    key_inputs: fields![LISTED_MONSTER],
    example: "",
    run: engine::Run::Quick(run),
};

struct Question {
    monster: &'static Monster,
    catalogue: &'static Catalogue,
    world: &'static World,
    formulas: Formulas,
    rates: LootRates,
    reward_rates: Reward,
}

impl Question {
    fn read(inputs: &Inputs) -> Result<Self, Problem> {
        constants::check(inputs.thing())?;
        let server = inputs.thing::<Server>();
        let (world, listed) = (world::checked(inputs)?, inputs.get(&LISTED_MONSTER));
        Ok(Self {
            monster: world.monster(listed.id).unwrap_or(listed),
            catalogue: inputs.catalogue(),
            world,
            formulas: server.formulas,
            rates: server.loot_rates.clone(),
            reward_rates: server.reward_rates,
        })
    }
}

fn run(inputs: &Inputs, _: &Context) -> Answer {
    let question = Question::read(inputs)?;
    let mut report = Report::default();
    describe(&question, &mut report);
    let (monster, stock) = (question.monster, inputs.get(&LISTED_MONSTER));
    let is_renamed = (monster.name, monster.level) != (stock.name, stock.level);
    report.tell(
        say!("On your server it is {0}, of level {1}.", monster_name(monster), monster.level).only_if(is_renamed),
    );
    for is_spoil in [false, true] {
        let table = loot_table::of(question.monster, is_spoil, &question.rates, question.world);
        if !table.rows.is_empty() {
            report.table(table);
        }
    }
    if !question.monster.habits.skills.is_empty() {
        report.table(monster_skills::listed(question.monster, question.catalogue));
    }
    hit_chances(&question, &mut report);
    Ok(report)
}

/// At the server's rates, each of which it names.
fn reward(monster: &Monster, rates: Reward) -> Vec<Say> {
    let Reward { exp, sp, adena, ancient_adena } = Reward::of(monster, monster.level, rates);
    let at_rate =
        |words: Say, amount: f64, rate: f64| words.aside(times(rate).only_if(rate != 1.0)).only_if(amount > 0.0);
    row![
        at_rate(say!("{0} experience", exp), exp, rates.exp),
        at_rate(formula!("{0}\u{a0}SP", sp), sp, rates.sp),
        at_rate(say!("{0} adena on average", Say::Money(adena)), adena, rates.adena),
        at_rate(say!("seal stones worth {0}", Say::Money(ancient_adena)), ancient_adena, rates.ancient_adena),
    ]
}

pub fn access(access: Access) -> Say {
    Say::Text(match access {
        Access::Feeding => text!("grown by feeding at the Beast Farm"),
        Access::Rift => text!("in the Dimensional Rift, with a party"),
        Access::RaidEvent => text!("only during a raid"),
    })
}

fn duration(seconds: f64) -> Say {
    match seconds {
        ..120.0 => say!("{0} s", seconds),
        ..7200.0 => say!("{0} min", (seconds / 60.0).round()),
        _ => say!("{0} h", (seconds / 3600.0).round()),
    }
}

fn times(rate: f64) -> Say {
    formula!("×{0}", Say::Precise(rate))
}

fn describe(&Question { monster, catalogue, world, reward_rates, .. }: &Question, report: &mut Report) {
    let (stats, details) = (monster.combat_stats(), monster.details);
    let stat = |key, value: i32| Figure::new(key, &word(key), &value);
    report.headline = vec![
        stat("hp", stats.hp),
        stat("patk", stats.patk),
        stat("matk", stats.matk),
        stat("pdef", stats.pdef),
        stat("mdef", stats.mdef),
        stat("atk_spd", stats.atk_spd),
        stat("accuracy", stats.accuracy),
        stat("evasion", stats.evasion),
    ];
    let weakness = |(key, percent): (&'static str, f64)| {
        formula!("{0}\u{a0}×\u{a0}{1}", word(key), (1.0 + percent / 100.0).max(0.0))
    };
    let traits = row![
        say!("raid boss").only_if(monster.boss),
        say!("aggressive").only_if(details.aggressive),
        say!("archer").only_if(monster.habits.style == Style::Archer),
        say!("caster").only_if(monster.habits.style == Style::Caster),
        say!("drops herbs").only_if(monster.habits.drops_herbs),
        say!("undead").only_if(details.undead),
        formula!("CON\u{a0}{0}, MEN\u{a0}{1}", details.con, details.men),
    ];
    let place = |(zone, spawn): (&Zone, Spawn)| {
        let respawn = spawn.respawn_seconds.map_or(Say::Nothing, |seconds| say!("back in {0}", duration(seconds)));
        zone_name(zone).linked(&zone_link(zone)).aside(Say::list(", ", row![say!("about {0}", spawn.count), respawn]))
    };
    let places = world.places_of(monster.id).into_iter().map(place).chain(details.access.map(access));
    for (label, words) in [
        (text!("Reward"), reward(monster, reward_rates)),
        (text!("Resists (below 1) and weaknesses"), details.vulnerabilities().map(weakness).collect()),
        (text!("Traits"), traits),
        (text!("Company"), monster_skills::company(monster, catalogue)),
        (text!("Where"), places.collect()),
    ] {
        let words = Say::list(", ", words);
        report.tell(formula!("{0}: {1}.", label.to_say().marked_if(true), words).only_if(!words.is_nothing()));
    }
    report.warn(
        say!("A second source does not confirm these stats, so they may be off.")
            .only_if(!monster.confirmed || details.disputed),
    );
}

fn hit_chances(&Question { monster, formulas, .. }: &Question, report: &mut Report) {
    let stats = monster.combat_stats();
    let hit = |advantage: i32, side| formulas.hit(advantage.into(), side, false);

    let accuracies = around(stats.evasion);
    let mut table = hit_table("you_hit", text!("You hit it"), text!("Your accuracy"), accuracies);
    for (name, label, side) in
        [("hit", text!("From the front"), Side::Front), ("hit_behind", text!("From behind"), Side::Behind)]
    {
        table.push(hit_row(name, label, accuracies, |accuracy| hit(accuracy - stats.evasion, side).chance()));
    }
    report.table(table);

    let evasions = around(stats.accuracy);
    let mut table = hit_table("it_hits", text!("It hits you"), text!("Your evasion"), evasions);
    let its_chance = |evasion| hit(stats.accuracy - evasion, Side::Front).chance();
    table.push(hit_row("monster_hit", text!("From the front"), evasions, its_chance));
    report.table(table);

    let terms = hit(0, Side::Behind);
    let curve = hit_curve::formula(&formulas, &terms, say!("accuracy − evasion"));
    report.step(
        text!("Chance to hit"),
        say!("{0}, × {1} from behind, kept within {2} to {3} percent", curve, terms.place, terms.least, terms.most),
    );
}

/// The columns of a table, around the monster's accuracy or evasion. None is below 0.
fn around(stat: i32) -> [i32; 5] {
    [-10, -5, 0, 5, 10].map(|offset| stat.max(10) + offset)
}

fn hit_table(id: &'static str, title: Text, corner: Text, columns: [i32; 5]) -> Table {
    let header = [corner.to_say()].into_iter().chain(columns.map(|stat| stat.to_say())).collect();
    Table { shade: Some(1.0), ..Table::new(id, &title, header) }
}

fn hit_row(result: &str, label: Text, columns: [i32; 5], chance: impl Fn(i32) -> Chance) -> Vec<Say> {
    let cells = columns.map(|stat| Say::result(&format!("{result}@{stat}"), &chance(stat)));
    [label.to_say()].into_iter().chain(cells).collect()
}
