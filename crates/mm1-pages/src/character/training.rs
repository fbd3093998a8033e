//! A character's next level, and how the classes advance.

use crate::combat::gauges::{peers, peers_level};
use crate::names::class_name;
use crate::party::Hero;
use engine::report::{Chart, Figure, Style, Table};
use engine::text::ToSay;
use engine::{Report, Say, row, say, text};
use mm1::character::training::TOP_LEVEL;
use mm1::character::{Character, Class, Reach};
use mm1::combat::attack::Attack;
use mm1::party::spells::PartySpells;
use mm1::rules::Rules;
use odds::Chance;

pub fn describe(hero: &Hero, rules: Rules, report: &mut Report) {
    let Hero { class, level, .. } = *hero;
    if level >= TOP_LEVEL {
        return report.tell(say!("Training stops at level {0}.", TOP_LEVEL));
    }
    let (total, xp) = (class.xp_to_leave(level), hero.experience());
    let state = match hero.xp {
        None => say!("from the start of this level"),
        _ if xp > total => say!("ready to train"),
        _ if xp == total => say!("the game wants one point more"),
        _ => Say::Nothing,
    };
    let needed = Figure::new("xp_needed", &say!("Experience to level {0}", level + 1), &(total - xp).max(0.0));
    let cost = Figure::new("training_cost", &text!("Gold to train"), &class.training_cost(level));
    report.headline.splice(..0, [needed.noted(state), cost]);
    report.table(next_level(hero, rules));
    report.chart(chart(class, level, xp));
    report.table(classes(hero, xp));
    report.step(
        text!("Training"),
        say!(
            "level {0} ends at {1} in all. That doubles up to level 8, and then grows by 100 times the \
             first level’s. The game trains only one who has more, and is in good condition",
            level,
            total
        ),
    );
}

fn next_level(hero: &Hero, rules: Rules) -> Table {
    let (now, monsters) = (hero.rested().character(), peers_level(hero.level));
    let next = Character { level: now.level + 1, ..now.clone() };
    let header = row![text!("Figure"), text!("Now"), say!("Level {0}", next.level)];
    let mut table = Table::new("next_level", &text!("What the next level brings"), header).narrow();
    let mut line = |label: Say, value: &dyn Fn(&Character, Rules) -> Say| {
        let [before, after] = [&now, &next].map(|character| value(character, rules));
        let is_new = before != after;
        table.push(vec![label, before, after.marked_if(is_new)]);
    };
    line(say!("Attacks a round"), &|character, _| character.class.attacks(character.level).to_say());
    line(say!("HP"), &|character, rules| {
        Say::Rounded(f64::from(character.hp) + f64::from(character.level - now.level) * character.hp_gain(rules).mean())
    });
    line(say!("Hit, on monsters of level {0}", monsters), &|character, rules| {
        let monsters = peers(monsters, rules);
        let hit = |monster| {
            Attack::by_character(character, monster, Reach::Melee, false, PartySpells::default(), rules).hit().value()
        };
        Say::Chance(Chance::new(monsters.iter().map(hit).sum::<f64>() / monsters.len() as f64))
    });
    if now.class.school().is_some() {
        line(say!("Spell level"), &|character, _| character.class.spell_level(character.level).to_say());
        line(say!("Spell points"), &|character, rules| character.spell_points(rules).to_say());
    }
    table
}

/// The six classes follow two curves.
fn chart(hero_class: Class, level: i32, xp: f64) -> Chart {
    let last = hero_class.xp_to_leave((level + 2).min(TOP_LEVEL)) * 1.1;
    let mut chart = Chart::spanning("advancement", text!("How the classes advance"), text!("Experience"), 0.0, last);
    (chart.y_label, chart.marker) = (text!("Level"), Some(xp));
    for is_slow in [hero_class.is_slow(), !hero_class.is_slow()] {
        let alike: Vec<Class> = Class::ALL.into_iter().filter(|class| class.is_slow() == is_slow).collect();
        let names = Say::list(", ", alike.iter().map(|&class| Say::Text(class_name(class))).collect());
        chart.add(&names, Style::Steps, &|xp| alike[0].level_with(xp).to_say());
    }
    chart
}

fn classes(hero: &Hero, xp: f64) -> Table {
    let xp = xp.max(hero.class.xp_at_start(hero.level) + 1.0);
    let header =
        row![text!("Class"), text!("Level"), text!("Attacks"), text!("To hit"), text!("HP"), text!("Spell level")];
    let mut table = Table::new("classes", &text!("Each class, with your experience and Endurance"), header);
    for class in Class::ALL {
        let level = class.level_with(xp);
        let hp = Character { class, level, ..hero.character() }.typical_hp(Rules::DOS);
        table.push(row![
            class_name(class),
            level,
            class.attacks(level),
            Say::signed(class.attack_share(level)),
            hp,
            class.spell_level(level)
        ]);
        table.mark_row(class == hero.class, false);
    }
    table
}
