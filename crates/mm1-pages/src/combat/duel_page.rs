//! `mm1/duel`: one character against one monster, to the end.

use super::matchup::Matchup;
use super::steps::explain_attack;
use super::{gauges, notes, target};
use crate::names;
use crate::party::{self, character, party_spells, rule_set, stats};
use crate::rules::comparison::RuleSets;
use engine::play::{self, Playing, Rolled, Simulation};
use engine::report::Figure;
use engine::{Answer, Calculator, Context, Inputs, Report, Say, fields, formula, paced, say, text};
use mm1::attribute::Attribute;
use mm1::character::Reach;
use mm1::combat::attack::Attack;
use mm1::combat::battle::{Battle, Event};
use mm1::combat::duel::{Duel, EXACT, Outcome};
use odds::{Chance, Dice, Mass};
use std::rc::Rc;

pub static CALCULATOR: Calculator = Calculator {
    route: "mm1/duel",
    title: text!("Duel"),
    blurb: text!("The exact chance to beat one monster in melee."),
    things: &[&party::THING, &target::THING],
    groups: &[
        rule_set::GROUP,
        target::PICK,
        target::STATS,
        character::CHOICE,
        character::MAIN,
        character::EQUIPMENT,
        character::DEFENCES,
        party_spells::GROUP,
        play::GROUP,
    ],
    key_inputs: fields![target::MONSTER, stats::CLASS, stats::LEVEL],
    example: "",
    run: paced!(run),
};

fn figures(outcome: &Outcome) -> [Figure; 3] {
    let win = text!("Chance to win");
    let rounds = text!("Rounds on average");
    let hp_left = text!("HP left after a win");
    if outcome.undecided > 0.0 {
        let bounds = formula!("{0} – {1}", outcome.win, Chance::new(outcome.win.value() + outcome.undecided));
        return [Figure::new("", &win, &bounds), Figure::new("", &rounds, &"?"), Figure::new("", &hp_left, &"?")];
    }
    let left = outcome.hp_left.clone().normalised().filter(|_| outcome.win.value() > 1e-9);
    [
        Figure::new("win", &win, &outcome.win).judged(),
        Figure::new("rounds_mean", &rounds, &outcome.rounds_mean),
        left.map_or(Figure::new("", &hp_left, &"—"), |left| Figure::new("hp_left_mean", &hp_left, &left.mean())),
    ]
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let matchup = Matchup::read(&inputs);
    if context.gauging {
        return Ok(gauges::against_monster(&matchup, &context.pace).await);
    }
    let mut sets = RuleSets::new(matchup.rules, &context);
    let mut report = Report::default();
    let character = matchup.hero.character();
    let entry = matchup.target.entry();
    let rules = sets.rules;
    let duel = Duel { character: &character, monster: &entry.monster(rules), spells: matchup.spells, rules };
    context.pace.stage(0, 2);
    let chosen = duel.solve(EXACT, &context.pace).await;
    context.pace.stage(1, 2);
    let other =
        Duel { monster: &entry.monster(rules.other()), rules: rules.other(), ..duel }.solve(EXACT, &context.pace).await;
    let causes = if context.brief { Vec::new() } else { duel.differing_rules(&entry, &context.pace).await };
    for (mut figure, other) in figures(&chosen).into_iter().zip(figures(&other)) {
        sets.contrast(&mut figure, other, &causes);
        report.lead(figure);
    }
    notes::monster(&matchup, &mut report);
    notices(duel, &chosen, &other, &mut report);
    notes::gear(&matchup.hero, rules, &mut report);
    let mut chart = |id, title, x_label, pick: fn(&Outcome) -> &Mass| {
        if let Some(shown) = Some(pick(&chosen).clone()).filter(|mass| mass.total() > 1e-9).and_then(Mass::normalised) {
            report.chart(sets.chart(id, title, x_label, &shown));
        }
    };
    chart("rounds", text!("How long the fight lasts"), text!("Rounds"), |outcome| &outcome.rounds);
    chart("hp_left", text!("HP left, if you win"), stats::HP.label, |outcome| &outcome.hp_left);
    sets.explain(&mut report);
    explain(duel, &mut report);

    let battle = duel.as_battle();
    let game = Simulation {
        roll: &|dice, most, log| roll(&battle, dice, most, log),
        steps_label: text!("Rounds"),
        winning: Some((text!("Won"), chosen.win)),
        mean_steps: chosen.rounds_mean,
        over_within: &|rounds| {
            chosen.rounds.iter().take_while(|(round, _)| *round as f64 <= rounds).map(|(_, chance)| chance).sum()
        },
        longest: chosen.rounds.clone().normalised().map_or(1, |rounds| rounds.percentile(0.999)) as f64,
    };
    context.pace.stage(0, 1);
    play::play(&mut report, game, Playing::read(&inputs), &context).await;
    Ok(report)
}

fn notices(duel: Duel, outcome: &Outcome, other: &Outcome, report: &mut Report) {
    let attack = Attack::by_character(duel.character, duel.monster, Reach::Melee, false, duel.spells, duel.rules);
    report.warn(notes::immunity().only_if(attack.harmless));
    let endless = Chance::weighed(outcome.stalemate, outcome.rounds.total() + outcome.hp_left.total());
    report.warn(match endless {
        _ if outcome.stalemate == 0.0 => Say::Nothing,
        _ if endless.is_certain() => say!("This fight cannot end: neither side is able to bring the other down."),
        _ => say!(
            "With chance {0} this fight never ends, because neither side can any longer bring the other down.",
            Chance::new(outcome.stalemate)
        ),
    });
    report.warn(
        say!(
            "This fight has too many states to follow to its end, so only bounds are given. Lower the HP or the uses \
             for an exact answer."
        )
        .only_if(outcome.undecided + other.undecided > 0.0),
    );
    let late = 1.0 - outcome.stalemate - outcome.undecided - outcome.rounds.total();
    report.warn(
        say!("{0} of fights outlast the chart of rounds. The figures include them.", Chance::new(late))
            .only_if(late > 1e-4),
    );
    if let Some(touch) = duel.monster.touch.filter(|touch| touch.drains()) {
        report.warn(say!(
            "Left out: the levels, attributes or years that “{0}” takes. Any extra damage is counted.",
            names::touch(touch.id)
        ));
    }
}

fn explain(duel: Duel, report: &mut Report) {
    let Duel { character, monster, spells, rules } = duel;
    explain_attack(
        text!("Your action"),
        &Attack::by_character(character, monster, Reach::Melee, false, spells, rules),
        rules,
        report,
    );
    explain_attack(
        text!("Its action"),
        &Attack::by_monster(monster, character, Reach::Melee, false, spells, rules),
        rules,
        report,
    );
    report.step(
        text!("You act first"),
        formula!(
            "{0} + d7 − d7 ≥ {1} → {2}",
            character.attribute(Attribute::Speed),
            monster.speed,
            character.acts_first(monster.speed)
        ),
    );
    if let Some(ability) = monster.usable_ability() {
        report.step(
            text!("Ability"),
            say!(
                "{0} has its full effect with chance {1}",
                names::ability(ability.id),
                ability.checks(character, rules).lands()
            ),
        );
    }
    if let Some(touch) = monster.touch {
        report.step(
            text!("Touch effect"),
            say!("{0} follows {1} of the actions that hurt you", names::touch(touch.id), touch.lands(character, rules)),
        );
    }
    report.step(
        text!("The fight"),
        say!(
            "every state is followed round by round, with no sampling. Paralysis, stone, unconsciousness and death \
             lose; sleep costs turns until you are hurt; blindness lasts"
        ),
    );
    report.step(
        text!("Left out"),
        say!(
            "fleeing, and lost levels and attributes. Poison, disease, silence and thefts change nothing within a \
             fight"
        ),
    );
}

fn roll(battle: &Battle, dice: &mut Dice, most: usize, log: Option<&mut Vec<Say>>) -> Rolled {
    let mut events = Vec::new();
    let ending = battle.fight(dice, most, log.is_some().then_some(&mut events));
    if let Some(log) = log {
        let monster = &battle.monsters[0];
        let ability = monster.ability.map_or(Say::Nothing, |ability| names::ability(ability.id));
        let touch = monster.touch.map_or(Say::Nothing, |touch| names::touch(touch.id));
        let retell = |event: &Event| match *event {
            Event::Round => Say::Nothing,
            Event::Sleeps => say!("You sleep."),
            Event::Strikes { hits: 0, .. } => say!("You miss."),
            Event::Strikes { damage, hp_left, .. } => {
                say!("You deal {0}; it has {1} left.", damage, hp_left)
            }
            Event::IsStruck { hits: 0, .. } => say!("It misses."),
            Event::IsStruck { damage, hp_left, .. } => {
                say!("It deals {0}; you have {1} left.", damage, hp_left)
            }
            Event::AbilityDamage { damage, hp_left } => {
                say!("{0} deals {1}; you have {2} left.", ability, damage, hp_left)
            }
            Event::AbilityEffect { landed: true } => say!("{0} takes effect.", ability),
            Event::AbilityEffect { landed: false } => say!("You withstand {0}.", ability),
            Event::Touched { hp_left } => {
                say!("Its touch: {0}; you have {1} left.", touch, hp_left)
            }
            Event::Regenerates { hp } => say!("It regenerates to {0}.", hp),
        };
        log.extend(
            events
                .split(|event| *event == Event::Round)
                .skip(1)
                .map(|round| Say::list(" ", round.iter().map(retell).collect())),
        );
    }
    Rolled { steps: ending.rounds, won: ending.won }
}
