//! `mm1/duel`: one character against one monster, to the end.

use super::rulesets::{self, Both};
use super::{attack, foe, gear, hero, name};
use crate::job::{Answer, Desk, Run};
use crate::play::{self, Game, Rolled};
use crate::report::Figure;
use crate::text::formula;
use crate::{Calculator, Link, Report, Say, say, text};
use mm1::attack::{Attack, Reach};
use mm1::character::Attribute;
use mm1::duel::{Duel, EXACT, Outcome};
use mm1::party::{Battle, Event, Ground, Member, Tactic};
use mm1::rules::Rule;
use odds::{Chance, Dice, Mass};
use std::rc::Rc;

pub static CALCULATOR: Calculator = Calculator {
    route: "mm1/duel",
    title: text!("Duel", "Дуэль"),
    blurb: text!("The exact chance to beat one monster in melee.", "Точный шанс одолеть одного монстра в ближнем бою."),
    groups: &[
        rulesets::GROUP,
        foe::PICK,
        foe::EDIT,
        hero::MAIN,
        hero::EQUIPMENT,
        hero::DEFENCES,
        hero::PARTY_SPELLS,
        play::GROUP,
    ],
    example: hero::example!("monster=52"),
    needs_catalogue: false,
    run: Run::Paced(|inputs, desk| Box::pin(run(inputs, desk))),
};

const SUSPECTS: [Rule; 9] = {
    use Rule::*;
    [Regeneration, ToHit, NegativeTotals, DamageCap, Might, SpecialLevel, MagicResistanceScope, Resistance, WillSave]
};

fn figures(outcome: &Outcome) -> Vec<Figure> {
    let labels = [
        text!("Chance to win", "Шанс победить"),
        text!("Rounds on average", "Раундов в среднем"),
        text!("HP left after a win", "Хитов после победы"),
    ];
    if outcome.undecided > 0.0 {
        let bounds = formula!("{0} – {1}", outcome.win, Chance::new(outcome.win.value() + outcome.undecided));
        return labels
            .iter()
            .zip([bounds, formula!("{0}", "?"), formula!("{0}", "?")])
            .map(|(label, value)| Figure::new("", label, &value))
            .collect();
    }
    let hp_left = outcome.hp_left.clone().normalised().filter(|_| outcome.win.value() > 1e-9);
    vec![
        Figure::new("win", &labels[0], &outcome.win),
        Figure::new("rounds_mean", &labels[1], &outcome.rounds_mean),
        hp_left
            .map_or(Figure::new("", &labels[2], &"—"), |left| Figure::new("hp_left_mean", &labels[2], &left.mean())),
    ]
}

async fn run(inputs: Link, desk: Rc<Desk>) -> Answer {
    let (mut both, mut report) = (Both::new(&inputs, &desk), Report::default());
    let (character, entry, spells, rules) =
        (hero::read(&inputs), foe::read(&inputs), hero::party_spells(&inputs), both.rules);
    let monsters = [rules, rules.other()].map(|rules| entry.monster(rules));
    let duel = Duel { character: &character, monster: &monsters[0], spells, rules };
    desk.pace.stage(0, 2);
    let own = duel.solve(EXACT, &desk.pace).await;
    desk.pace.stage(1, 2);
    let other = Duel { monster: &monsters[1], rules: rules.other(), ..duel }.solve(EXACT, &desk.pace).await;
    let mut causes = Vec::new();
    for suspect in SUSPECTS.into_iter().filter(|_| !desk.brief) {
        let switched = rules.flipped(suspect);
        if !duel.plays_like(Duel { monster: &entry.monster(switched), rules: switched, ..duel }, &desk.pace).await {
            causes.push(suspect);
        }
    }
    for (mut figure, other) in figures(&own).into_iter().zip(figures(&other)) {
        both.contrast(&mut figure, other, &causes);
        report.lead(figure);
    }
    report.tell(foe::summary(&inputs));
    notices(duel, &own, &other, &mut report);
    gear::notices(&inputs, &mut report);
    let mut chart = |id, title, x_label, pick: fn(&Outcome) -> &Mass| {
        let shown = |outcome| Some(pick(outcome).clone()).filter(|mass| mass.total() > 1e-9).and_then(Mass::normalised);
        if let Some(own) = shown(&own) {
            report.chart(both.chart(id, title, x_label, &own, shown(&other).as_ref().unwrap_or(&own)));
        }
    };
    chart(
        "rounds",
        text!("How long the fight lasts", "Сколько длится бой"),
        text!("Rounds", "Раундов"),
        |outcome| &outcome.rounds,
    );
    chart(
        "hp_left",
        text!("HP left, if you win", "Сколько хитов останется при победе"),
        hero::HP.label,
        |outcome| &outcome.hp_left,
    );
    both.explain(&mut report);
    explain(duel, &mut report);

    let member = Member { character: character.clone(), tactic: Tactic::Melee, spell_points: 0 };
    let battle = Battle {
        members: vec![member],
        monsters: vec![duel.monster.clone()],
        spells,
        ground: Ground::Room,
        surprised: false,
        rules,
    };
    let game = Game {
        roll: &|dice, most, log| roll(&battle, dice, most, log),
        steps_label: text!("Rounds", "Раундов"),
        winning: Some((text!("Won", "Побед"), own.win)),
        mean_steps: own.rounds_mean,
        over_within: &|rounds| {
            own.rounds.iter().take_while(|(round, _)| *round as f64 <= rounds).map(|(_, chance)| chance).sum()
        },
        longest: own.rounds.clone().normalised().map_or(1, |rounds| rounds.percentile(0.999)) as f64,
    };
    desk.pace.stage(0, 1);
    play::play(&mut report, game, &inputs, &desk).await;
    Ok(report)
}

fn notices(duel: Duel, outcome: &Outcome, other: &Outcome, report: &mut Report) {
    let attack = Attack::by_character(duel.character, duel.monster, Reach::Melee, false, duel.spells, duel.rules);
    report.warn(foe::immunity().only_if(attack.harmless));
    let endless = Chance::weighed(outcome.stalemate, outcome.rounds.total() + outcome.hp_left.total());
    report.warn(match endless {
        _ if outcome.stalemate == 0.0 => Say::Nothing,
        _ if endless.is_certain() => say!(
            "This fight cannot end: neither side is able to bring the other down.",
            "Этот бой не может закончиться: ни одна сторона не способна свалить другую."
        ),
        _ => say!(
            "With chance {0} this fight never ends, because neither side can any longer bring the other down.",
            "С шансом {0} этот бой не закончится никогда: ни одна сторона уже не сможет свалить другую.",
            Chance::new(outcome.stalemate)
        ),
    });
    report.warn(say!("This fight has too many states to follow to its end, so only bounds are given. Lower the HP or the uses for an exact answer.", "В этом бою слишком много состояний, чтобы досчитать его до конца, поэтому даны только границы. Для точного ответа уменьшите хиты или число применений.").only_if(outcome.undecided + other.undecided > 0.0));
    let late = 1.0 - outcome.stalemate - outcome.undecided - outcome.rounds.total();
    report.warn(
        say!(
            "{0} of fights outlast the chart of rounds. The figures include them.",
            "{0} боёв длятся дольше, чем показано на графике раундов. В числах они учтены.",
            Chance::new(late)
        )
        .only_if(late > 1e-4),
    );
    if let Some(touch) = duel.monster.touch.filter(|touch| touch.drains()) {
        report.warn(say!(
            "Left out: the levels, attributes or years that “{0}” takes. Any extra damage is counted.",
            "Не учтено: уровни, характеристики или годы, которые отнимает эффект «{0}». Дополнительный урон учтён.",
            name("touch", touch.id)
        ));
    }
}

fn explain(duel: Duel, report: &mut Report) {
    let Duel { character, monster, spells, rules } = duel;
    attack::explain(
        text!("Your action", "Ваш ход"),
        &Attack::by_character(character, monster, Reach::Melee, false, spells, rules),
        rules,
        report,
    );
    attack::explain(
        text!("Its action", "Его ход"),
        &Attack::by_monster(monster, character, Reach::Melee, false, spells, rules),
        rules,
        report,
    );
    report.step(
        text!("You act first", "Вы ходите первым"),
        formula!(
            "{0} + d7 − d7 ≥ {1} → {2}",
            character.attribute(Attribute::Speed),
            monster.speed,
            character.acts_first(monster.speed)
        ),
    );
    if let Some(ability) = monster.usable_ability() {
        report.step(
            text!("Ability", "Способность"),
            say!(
                "{0} has its full effect with chance {1}",
                "{0} действует в полную силу с шансом {1}",
                name("ability", ability.id),
                ability.checks(character, rules).lands()
            ),
        );
    }
    if let Some(touch) = monster.touch {
        report.step(
            text!("Touch effect", "Эффект касания"),
            say!(
                "{0} follows {1} of the actions that hurt you",
                "{0}: после {1} ходов, нанёсших вам урон",
                name("touch", touch.id),
                touch.lands(character, rules)
            ),
        );
    }
    report.step(text!("The fight", "Бой"), say!("every state is followed round by round, with no sampling. Paralysis, stone, unconsciousness and death lose; sleep costs turns until you are hurt; blindness lasts", "каждое состояние просчитано раунд за раундом, без случайных проб. Паралич, окаменение, обморок и смерть — поражение; сон отнимает ходы до первой раны; слепота остаётся"));
    report.step(text!("Left out", "Не учтено"), say!("fleeing, and lost levels and attributes. Poison, disease, silence and thefts change nothing within a fight", "бегство и потеря уровней и характеристик. Яд, болезнь, немота и кражи в самом бою ничего не меняют"));
}

fn roll(battle: &Battle, dice: &mut Dice, most: usize, log: Option<&mut Vec<Say>>) -> Rolled {
    let mut events = Vec::new();
    let ending = battle.fight(dice, most, log.is_some().then_some(&mut events));
    if let Some(log) = log {
        let monster = &battle.monsters[0];
        let ability = monster.ability.map_or(Say::Nothing, |ability| name("ability", ability.id));
        let touch = monster.touch.map_or(Say::Nothing, |touch| name("touch", touch.id));
        let retell = |event: &Event| match *event {
            Event::Round => Say::Nothing,
            Event::Sleeps => say!("You sleep.", "Вы спите."),
            Event::Strikes { hits: 0, .. } => say!("You miss.", "Вы промахиваетесь."),
            Event::Strikes { damage, hp_left, .. } => {
                say!("You deal {0}; it has {1} left.", "Вы наносите {0}; у него осталось {1}.", damage, hp_left)
            }
            Event::IsStruck { hits: 0, .. } => say!("It misses.", "Он промахивается."),
            Event::IsStruck { damage, hp_left, .. } => {
                say!("It deals {0}; you have {1} left.", "Он наносит {0}; у вас осталось {1}.", damage, hp_left)
            }
            Event::AbilityDamage { damage, hp_left } => say!(
                "{0} deals {1}; you have {2} left.",
                "{0}: урон {1}; у вас осталось {2}.",
                ability,
                damage,
                hp_left
            ),
            Event::AbilityEffect { landed: true } => say!("{0} takes effect.", "{0}: подействовало.", ability),
            Event::AbilityEffect { landed: false } => say!("You withstand {0}.", "{0}: вы устояли.", ability),
            Event::Touched { hp_left } => {
                say!("Its touch: {0}; you have {1} left.", "Его касание: {0}; у вас осталось {1}.", touch, hp_left)
            }
            Event::Regenerates { hp } => say!("It regenerates to {0}.", "Он восстанавливается до {0}.", hp),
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
