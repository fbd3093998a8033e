//! `mm1/bestiary`: the duel against every monster.

use super::rulesets::{self, Both, label};
use super::{duel, foe, hero};
use crate::job::{Answer, Desk, Run};
use crate::report::{Figure, Table};
use crate::text::{ToSay, row};
use crate::{Calculator, Link, Report, Say, say, text};
use mm1::attack::{Attack, Reach};
use mm1::duel::Duel;
use mm1::monster::BESTIARY;
use mm1::rules::Rule;
use std::rc::Rc;

/// Far finer than the table prints.
const TOLERANCE: f64 = 1e-8;
const SAFE: f64 = 0.95;

pub static CALCULATOR: Calculator = Calculator {
    route: "mm1/bestiary",
    title: text!("Bestiary", "Бестиарий"),
    blurb: text!(
        "What can I safely fight? Your odds against all 195 monsters.",
        "С кем можно драться без риска? Ваши шансы против всех 195 монстров."
    ),
    groups: &[rulesets::GROUP, hero::MAIN, hero::EQUIPMENT, hero::DEFENCES, hero::PARTY_SPELLS],
    example: hero::example!(""),
    needs_catalogue: false,
    run: Run::Paced(|inputs, desk| Box::pin(run(inputs, desk))),
};

async fn run(inputs: Link, desk: Rc<Desk>) -> Answer {
    let (character, spells, both) = (hero::read(&inputs), hero::party_spells(&inputs), Both::new(&inputs, &desk));
    let sets = [both.rules, both.rules.other()];
    let wins = sets.map(|rules| say!("Win: {0}", "Победа: {0}", label(rules)));
    let header = row![
        foe::MONSTER.label,
        wins[0],
        wins[1],
        text!("You hit", "Вы попадаете"),
        text!("It hits", "Он попадает"),
        hero::LEVEL.label
    ];
    let mut table = Table {
        sortable: true,
        note: both.legend(),
        ..Table::new("bestiary", &text!("Every monster, one against one", "Все монстры, один на один"), header)
    };
    let mut duel_link = duel::CALCULATOR.address(&duel::CALCULATOR.complete(&inputs));
    // For each rule set: how many are safe, and how many are more likely beaten than not.
    let mut counts = [[0; 2]; 2];
    for (index, entry) in BESTIARY.iter().enumerate() {
        duel_link.put(&foe::MONSTER, entry.index);
        let own = |rules| Attack::by_character(&character, &entry.monster(rules), Reach::Melee, false, spells, rules);
        let immune = say!("needs a magic weapon", "нужно маг. оружие").only_if(own(both.rules).harmless);
        let mut row = vec![entry.name.to_say().linked(&duel_link.to_string()).aside(immune)];
        for (set, rules) in sets.into_iter().enumerate() {
            desk.pace.stage(2 * index + set, 2 * BESTIARY.len());
            let outcome = Duel { character: &character, monster: &entry.monster(rules), spells, rules }
                .solve(TOLERANCE, &desk.pace)
                .await;
            counts[set][0] += i32::from(outcome.win.value() >= SAFE);
            counts[set][1] += i32::from(outcome.win.value() > 0.5);
            let name = if set == 0 {
                format!("win@{}", entry.index)
            } else {
                format!("win@{},{}", entry.index, rulesets::key(rules))
            };
            // A rare win's digits lie below the tolerance, so it is shown only as rare.
            let win = if outcome.win.value() < 1e3 * TOLERANCE {
                odds::Chance::NEVER.possible_if(!outcome.win.is_never())
            } else {
                outcome.win
            };
            let remark = if outcome.undecided > 0.0 {
                say!("or more", "или больше")
            } else {
                say!("may not end", "может не кончиться").only_if(outcome.stalemate > 0.0)
            };
            row.push(Say::result(&name, &win).marked_if(win.value() >= SAFE).aside(remark));
            desk.pace.spend(50_000).await;
        }
        row.push(both.cell(&|rules| Say::Chance(own(rules).hit())));
        row.push(both.cell(&|rules| {
            Say::Chance(Attack::by_monster(&entry.monster(rules), &character, Reach::Melee, false, spells, rules).hit())
        }));
        row.push(both.cell(&|rules| entry.monster(rules).level.to_say()));
        table.push(row);
        if !desk.brief && index % 4 == 0 {
            desk.publish(report(&table, counts, &inputs, &desk));
        }
    }
    Ok(report(&table, counts, &inputs, &desk))
}

fn report(table: &Table, counts: [[i32; 2]; 2], inputs: &Link, desk: &Desk) -> Report {
    let (mut both, mut report) = (Both::new(inputs, desk), Report::default());
    // The counts have no public name until they are final.
    let done = table.rows.len() == BESTIARY.len();
    let labels = [
        ("safe", text!("Safe: you win 95% or more", "Безопасны: побед от 95\u{a0}%")),
        ("favoured", text!("You win more often than not", "Побеждаете чаще, чем нет")),
    ];
    for (which, (name, label)) in labels.into_iter().enumerate() {
        let [mut own, other] = counts.map(|counts| {
            Figure::new(if done { name } else { "" }, &label, &counts[which]).noted(say!(
                "of {0}",
                "из {0}",
                table.rows.len()
            ))
        });
        both.contrast(&mut own, other, &[]);
        report.lead(own);
    }
    report.tell(say!(
        "Safe fights are marked. Choose a name to open that duel, or a heading to sort.",
        "Безопасные бои выделены. Нажмите на имя, чтобы открыть дуэль, или на заголовок, чтобы отсортировать."
    ));
    report.table(table.clone());
    both.mention(&[Rule::ToHit, Rule::Regeneration, Rule::SpecialLevel]);
    both.explain(&mut report);
    report.step(text!("Each row", "Каждая строка"), say!("the exact duel in melee, with abilities, touch effects and regeneration. Its own page has the steps, and names every rule that differs", "точная дуэль в ближнем бою со способностями, касанием и регенерацией. На её странице есть расчёт и названы все расходящиеся правила"));
    report
}
