//! `mm1/party`: a simulated fight between a party and a group of monsters.

use crate::inputs::packs::{self, MONSTERS};
use crate::inputs::party::{self, SIZE, TACTIC, member};
use crate::inputs::rule_set::{self, RULES};
use crate::inputs::{character, party_spells, stats};
use crate::names;
use crate::working::notes;
use crate::working::rule_sets::{RuleSets, beside};
use engine::input::{Editor, Group, Input, Widget};
use engine::play::{self, SEED_RANGE};
use engine::report::{Figure, Table};
use engine::shelf::NAME;
use engine::text::ToSay;
use engine::{Answer, Calculator, Context, Inputs, Report, Say, fields, formula, on_demand, options, row, say, text};
use mm1::party::{Battle, Ground, MAX_MEMBERS, Tactic};
use mm1::rules::Rules;
use odds::{Chance, Dice, Distribution, Mass, wilson_interval};
use std::rc::Rc;

const MOST_ROUNDS: usize = 5000;
/// About how long a stalemate takes to show.
const STALEMATE_ROUNDS: usize = 30;
/// Fights that were rolled to the limit. Each costs as much as a thousand usual ones, so the series stops at this many.
const MOST_ENDLESS: usize = 500;
/// The work between partial reports.
const DRAFT_WORK: usize = 20_000_000;

static GROUND: Input<Ground> = Input::choice(
    "ground",
    text!("Ground"),
    options![
        ("corridor", Ground::Corridor, text!("Corridor")),
        ("room", Ground::Room, text!("Open room")),
        ("outdoors", Ground::Outdoors, text!("Outdoors")),
    ],
);
static SURPRISED: Input<bool> = Input::flag("surprised", text!("The party is surprised"));
static FIGHTS: Input<usize> = Input::count("fights", text!("Fights to play"), 1, 1_000_000, "20000");
static SEED: Input<u64> = {
    let editor = Editor {
        check: |text| seed(text).map(|seed| seed.to_string()),
        controls: |field, link| {
            vec![field.control(link, Widget::Line), field.part("new", &text!("Roll again"), Widget::Roll, "").wide()]
        },
        edit: |field, link, _, seed| link.set(field.name, seed),
        ..Editor::PLAIN
    };
    Input::custom("seed", text!("Dice number"), editor, seed, "1").written("0 to 4294967295").hint(play::SEED_HINT)
};

fn seed(text: &str) -> Result<u64, Say> {
    SEED_RANGE.read(text).map(|seed| seed as u64)
}

pub static CALCULATOR: Calculator = Calculator {
    route: "mm1/party",
    title: text!("Party fight"),
    blurb: text!("Up to six characters against up to fifteen monsters, simulated."),
    groups: &[
        rule_set::GROUP,
        Group::new(text!("Opponents, front first"), fields![MONSTERS]),
        Group::new(text!("Party"), fields![SIZE, GROUND, SURPRISED]).shelf(&character::SHELF),
        member(1, text!("Character 1")),
        member(2, text!("Character 2")),
        member(3, text!("Character 3")),
        member(4, text!("Character 4")),
        member(5, text!("Character 5")),
        member(6, text!("Character 6")),
        party_spells::GROUP,
        Group::new(text!("Simulation"), fields![FIGHTS, SEED]).folded(),
    ],
    key_inputs: fields![MONSTERS, SIZE, GROUND],
    example: "size=6&c1_might=16&c1_hp=13&c1_die=3&c1_armor=1&c2_class=paladin&c2_might=15&c2_hp=11&c2_die=3&\
              c3_class=archer&c3_accuracy=16&c3_hp=10&c3_die=3&c3_tactic=shoot&c4_class=robber&c4_speed=15&c4_hp=8&\
              c4_die=3&c5_class=cleric&c5_personality=15&c5_hp=8&c5_die=3&c6_class=sorcerer&c6_intellect=17&c6_hp=6&\
              c6_die=3&c6_tactic=cast&c6_spell=54&c1_missile_die=0&c2_missile_die=0&c3_missile_die=4&c4_missile_die=0&\
              c5_missile_die=0&c6_missile_die=0",
    needs_catalogue: false,
    run: on_demand!(mm1, Paced(run)),
};

fn battle(inputs: &Inputs, rules: Rules) -> Battle {
    Battle {
        members: party::members(inputs).iter().map(|own| party::read_member(own, rules)).collect(),
        monsters: packs::read(inputs, rules),
        spells: party_spells::read(inputs),
        ground: inputs.get(&GROUND),
        surprised: inputs.get(&SURPRISED),
        rules,
    }
}

/// One rule set's fights so far.
struct Series {
    battle: Battle,
    dice: Dice,
    wins: usize,
    unfinished: usize,
    /// Those of the unfinished that were rolled all the way.
    endless: usize,
    fallen: [i32; MAX_MEMBERS],
    died: [i32; MAX_MEMBERS],
    rounds: Mass,
}

impl Series {
    fn new(inputs: &Inputs, rules: Rules) -> Self {
        Self {
            battle: battle(inputs, rules),
            dice: Dice::new(inputs.get(&SEED)),
            wins: 0,
            unfinished: 0,
            endless: 0,
            fallen: [0; MAX_MEMBERS],
            died: [0; MAX_MEMBERS],
            rounds: Mass::default(),
        }
    }

    fn lengths(&self) -> Distribution {
        self.rounds.clone().normalised().unwrap_or(Distribution::constant(0))
    }

    fn figures(&self, played: usize) -> [Figure; 2] {
        let length = Figure::new("rounds_mean", &text!("Rounds on average"), &self.lengths().mean());
        [play::simulated("win", text!("Chance to win"), played, self.wins).judged(), length.noted(say!("simulated"))]
    }
    /// Returns the work done.
    fn play(&mut self) -> usize {
        let ending = self.battle.fight(&mut self.dice, MOST_ROUNDS, None);
        self.wins += usize::from(ending.won == Some(true));
        self.unfinished += usize::from(ending.won.is_none());
        self.endless += usize::from(ending.won.is_none() && !ending.stalemate);
        self.rounds.add_at(ending.rounds, 1.0);
        for place in 0..MAX_MEMBERS {
            self.fallen[place] += i32::from(ending.fallen[place]);
            self.died[place] += i32::from(ending.died[place]);
        }
        let rolled = if ending.stalemate { STALEMATE_ROUNDS } else { ending.rounds };
        300 * (rolled + 1) * (self.battle.members.len() + self.battle.monsters.len())
    }
}

async fn run(inputs: Inputs, context: Rc<Context>) -> Answer {
    let rules = inputs.get(&RULES);
    let fights = inputs.get(&FIGHTS);
    let mut own = Series::new(&inputs, rules);
    let mut other = Series::new(&inputs, rules.other());
    let mut since_draft = 0;
    for played in 1..=fights {
        let work = own.play() + other.play();
        if own.endless + other.endless >= MOST_ENDLESS && played < fights {
            let mut report = report(&own, &other, played, &inputs, &context);
            report.warn(say!("Too many fights never end, so only {0} were played.", played));
            return Ok(report);
        }
        since_draft += work;
        if since_draft > DRAFT_WORK && !context.brief {
            since_draft = 0;
            context.publish(report(&own, &other, played, &inputs, &context));
        }
        context.pace.reach(played as f64 / fights as f64);
        context.pace.spend(work).await;
    }
    Ok(report(&own, &other, fights, &inputs, &context))
}

fn report(own: &Series, other: &Series, played: usize, inputs: &Inputs, context: &Context) -> Report {
    let mut sets = RuleSets::new(inputs, context);
    let mut report = Report::default();
    let differing = own.battle.differing_rules(&other.battle);
    for (mut figure, other) in own.figures(played).into_iter().zip(other.figures(played)) {
        sets.contrast(&mut figure, other, &differing);
        report.lead(figure);
    }
    report.lead(Figure::new("fights", &text!("Fights under each rule set"), &played));
    let (low, high) = wilson_interval(played as u32, own.wins as u32);
    report.warn(
        say!("{0} of the fights were still going after {1} rounds, and count as not won.", own.unfinished, MOST_ROUNDS)
            .only_if(own.unfinished > 0),
    );
    report.tell(say!("Against: {0}.", inputs.described(&MONSTERS)));

    let header = row![text!("Character"), TACTIC.label, text!("Falls"), text!("Dies")];
    let mut table = Table { note: sets.legend(), ..Table::new("party", &text!("Who falls (simulated)"), header) };
    for (place, (typed, member)) in party::members(inputs).iter().zip(&own.battle.members).enumerate() {
        let name = typed.described(if typed.get(&NAME).is_empty() { &stats::CLASS } else { &NAME });
        let title = formula!("{0}. {1}", place + 1, name);
        let share = |key: &str, count: fn(&Series) -> [i32; MAX_MEMBERS]| {
            let [own, other] = [own, other].map(|series| Chance::ratio(count(series)[place], played as i32));
            beside(Say::result(&format!("{key}@{}", place + 1), &own), other.to_say())
        };
        report.warn(notes::borrowed_dice(typed, title.clone()).only_if(member.tactic != Tactic::Melee));
        let mut tactic = typed.described(&TACTIC);
        if let Tactic::Cast(spell) = member.tactic {
            tactic = names::spell(spell.index);
            let barred = !member.can_cast(spell, own.battle.ground);
            report.warn(
                say!("{0} cannot cast {1} (class, level, points or place), and uses a weapon.", title, tactic)
                    .only_if(barred),
            );
        }
        table.push(row![title, tactic, share("falls", |series| series.fallen), share("dies", |series| series.died)]);
    }
    report.table(table.narrow());
    report.chart(sets.chart(
        "rounds",
        text!("How long the fight lasts"),
        text!("Rounds"),
        &own.lengths(),
        &other.lengths(),
    ));
    report.figures(
        text!("The 95% interval of the chance to win"),
        vec![Figure::new("win_low", &text!("From"), &low), Figure::new("win_high", &text!("To"), &high)],
    );
    sets.explain(&mut report);
    report.step(
        text!("Chance to win"),
        say!(
            "{0} wins in {1} rolled fights, with dice number {2}; Wilson’s interval",
            own.wins,
            played,
            inputs.described(&SEED)
        ),
    );
    report.step(
        text!("Ranks"),
        say!(
            "characters 1 and 2 are in melee, and the rest as the ground allows. With n of them, n + d(n + 1) − 1 \
             monsters are, and strike them in rotation"
        ),
    );
    report.step(
        text!("Tactics"),
        say!(
            "everyone aims at the first monster that the action can affect. A caster without points shoots, and one \
             who cannot shoot strikes in melee or waits. Nobody heals or flees; drained levels and attributes are \
             left out"
        ),
    );
    report
}
