//! `mm1/monster`: a stat block, with no character.

use super::notes;
use super::target::{self, MONSTER, Target};
use crate::dungeons::place_tables;
use crate::names;
use crate::party::stats::{self, CLASS};
use crate::party::{self, Party, rule_set};
use crate::rules::comparison::RuleSets;
use engine::report::{Figure, Table};
use engine::text::ToSay;
use engine::{Answer, Calculator, Context, Inputs, Report, Say, Text, fields, formula, row, say, text};
use mm1::character::{Character, Class, Reach};
use mm1::checks::Resistance;
use mm1::combat::attack::Attack;
use mm1::combat::monster::{Entry, HP_DIE, Monster};
use mm1::party::spells::PartySpells;
use mm1::rules::Rules;

pub static CALCULATOR: Calculator = Calculator {
    route: "mm1/monster",
    title: text!("Monster"),
    blurb: text!("A monster’s stats, abilities and reward, ready for a wiki."),
    things: &[&party::THING, &target::THING],
    groups: &[rule_set::GROUP, target::PICK, target::STATS],
    key_inputs: fields![MONSTER],
    example: "",
    run: engine::Run::Quick(run),
};

struct Question {
    entry: Entry,
    rules: Rules,
}

impl Question {
    fn read(inputs: &Inputs) -> Self {
        Self { entry: inputs.thing::<Target>().entry(), rules: inputs.thing::<Party>().rules }
    }
}

/// The columns of a table, around the middle of what matters against the monster.
const STEPS: [i32; 5] = [-2, -1, 0, 1, 2];
/// Those that gain a point of attack every level, every two and every four.
const TRAININGS: [(Class, Text); 3] = [
    (Class::Knight, text!("Knight, paladin, archer")),
    (Class::Cleric, text!("Cleric, robber")),
    (Class::Sorcerer, text!("Sorcerer")),
];

fn figures(entry: &Entry, rules: Rules) -> Vec<Figure> {
    let monster = entry.monster(rules);
    let hp = formula!("{0}–{1}", monster.base_hp + 1, monster.base_hp + HP_DIE);
    vec![
        Figure::new("", &stats::HP.label, &hp),
        Figure::new("ac", &text!("AC"), &monster.ac),
        Figure::new("level", &text!("Level"), &monster.level),
        Figure::new("", &text!("Attacks"), &formula!("{0}\u{a0}×\u{a0}d{1}", monster.attacks, monster.max_damage)),
        Figure::new("speed", &text!("Speed"), &monster.speed),
        Figure::new("xp", &text!("Experience"), &entry.xp),
    ]
}

fn resistances(monster: &Monster) -> Say {
    let named = |resistance| stats::resistance(resistance).map(|input| input.label);
    let kinds = [
        (Resistance::Fire, named(Resistance::Fire)),
        (Resistance::Cold, named(Resistance::Cold)),
        (Resistance::Electricity, named(Resistance::Electricity)),
        (Resistance::Acid, named(Resistance::Acid)),
        (Resistance::Energy, Some(text!("Energy"))),
        (Resistance::Paralysis, Some(text!(resistance: "Paralysis"))),
        (Resistance::Sleep, named(Resistance::Sleep)),
        (Resistance::Mind, Some(text!("Mind spells"))),
    ];
    let kinds =
        kinds.into_iter().filter(|(kind, _)| monster.resists(*kind)).filter_map(|(_, name)| name.map(Say::Text));
    let magic = formula!("{0}\u{a0}{1}", stats::RES_MAGIC.label, monster.magic_resistance)
        .only_if(monster.magic_resistance > 0);
    Say::list(", ", [magic].into_iter().chain(kinds).collect())
}

fn traits(entry: &Entry, monster: &Monster) -> Say {
    let shots = say!("shoots d{0}, up to {1} {1|time|times}", monster.missile_max_damage, monster.uses);
    Say::list(
        "; ",
        row![
            notes::ability(monster),
            monster.touch.map_or(Say::Nothing, |touch| say!("touch: {0}", names::touch(touch.id))),
            shots.only_if(monster.missile_max_damage > 0 && monster.uses > 0),
            say!("needs a magic weapon").only_if(monster.needs_magic_weapon),
            say!("regenerates").only_if(monster.regenerates),
            say!("undead").only_if(monster.undead),
            say!("comes in groups of up to {0}", entry.max_group_size).only_if(entry.max_group_size > 1),
        ],
    )
}

fn run(inputs: &Inputs, context: &Context) -> Answer {
    let Question { entry, rules } = Question::read(inputs);
    let monster = entry.monster(rules);
    let mut sets = RuleSets::new(rules, context);
    let mut report = Report { headline: sets.figures(&|rules| figures(&entry, rules)), ..Report::default() };
    for (label, words) in [(text!("Resists"), resistances(&monster)), (text!("Traits"), traits(&entry, &monster))] {
        report.tell(formula!("{0}: {1}.", label.to_say().marked_if(true), words).only_if(!words.is_nothing()));
    }
    let spells = PartySpells::default();

    let step = (monster.ac / 4).clamp(2, 10);
    let levels = STEPS.map(|offset| monster.ac.clamp(2 * step + 1, 255 - 2 * step) + offset * step);
    let header = [say!("Your level")].into_iter().chain(levels.map(|level| level.to_say())).collect();
    let mut table = Table { shade: Some(1.0), ..Table::new("you_hit", &text!("You hit it"), header) };
    for (class, name) in TRAININGS {
        let cell = |level| {
            let hero = Character { level, ..Character::recruit(class) };
            let hit = Attack::by_character(&hero, &monster, Reach::Melee, false, spells, rules).hit();
            Say::result(&format!("hit@{},{level}", &CLASS.spell(&class)), &hit)
        };
        table.push([name.to_say()].into_iter().chain(levels.map(cell)).collect());
    }
    table.note = say!("With no bonuses. Each point of weapon or Accuracy bonus adds up to 5%.");
    report.table(table);

    let armors = STEPS.map(|offset| (2 * monster.level + 4).max(8) + 4 * offset);
    let header = [say!("Your AC")].into_iter().chain(armors.map(|armor| armor.to_say())).collect();
    let mut table = Table { shade: Some(1.0), ..Table::new("it_hits", &text!("It hits you"), header) };
    let cell = |armor| {
        let hero = Character { armor, ..Character::recruit(Class::Knight) };
        let hit = Attack::by_monster(&monster, &hero, Reach::Melee, false, spells, rules).hit();
        Say::result(&format!("monster_hit@{armor}"), &hit)
    };
    table.push([say!("Each attack")].into_iter().chain(armors.map(cell)).collect());
    report.table(table);
    report.step(
        text!("You hit it"),
        say!("d20 + your level (half or a quarter of it for the other classes), against 10 + {0}", monster.ac),
    );
    report.step(
        text!("It hits you"),
        say!(
            "d20 + 2 × {0} + 4, against 10 + your AC. The guide needs more than that; in the DOS game as much is \
             enough, a 1 misses and a 20 hits",
            monster.level
        ),
    );
    let homes = place_tables::homes(&entry);
    if !homes.rows.is_empty() {
        report.table(homes);
    }
    Ok(report)
}
