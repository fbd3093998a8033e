//! `mm1/party`: a simulated fight between a party and a group of monsters.

use super::hero::{self, ATTRIBUTES as A, RESISTANCES as R};
use super::packs::{self, MONSTERS};
use super::rulesets::{self, Both, beside};
use super::{name, spell};

use crate::input::{Editor, Field, Group, Kind, Widget, fields};
use crate::job::{Answer, Desk, Run};
use crate::play::{self, SEED_RANGE};
use crate::report::{Figure, Table};
use crate::shelf::{NAME, Shelf};
use crate::text::{ToSay, formula, row};
use crate::{Calculator, Link, Report, Say, Text, say, text};

use mm1::party::{Battle, Ground, MAX_MEMBERS, Member, Tactic};
use mm1::rules::Rules;
use mm1::spell::Spell;
use odds::{Chance, Dice, Mass, wilson_interval};
use std::rc::Rc;

const MOST_ROUNDS: usize = 5000;
const PREFIXES: [&str; MAX_MEMBERS] = ["c1_", "c2_", "c3_", "c4_", "c5_", "c6_"];

static SIZE: Field = Field::whole("size", text!("Characters", "Персонажей"), 1, MAX_MEMBERS as i32, "1");
static GROUND: Field = Field::choice(
    "ground",
    text!("Ground", "Место"),
    &[
        ("corridor", text!("Corridor", "Коридор")),
        ("room", text!("Open room", "Зал")),
        ("outdoors", text!("Outdoors", "Поверхность")),
    ],
);
static SURPRISED: Field = Field::flag("surprised", text!("The party is surprised", "Отряд застигнут врасплох"));
static FIGHTS: Field = Field::whole("fights", text!("Fights to play", "Сколько боёв"), 1, 1_000_000, "20000");
static SEED: Field = Field::new(
    "seed",
    text!("Seed", "Зерно"),
    Kind::Custom(Editor {
        check: |text| SEED_RANGE.read(text).map(|seed| seed.to_string()),
        controls: |field, link| {
            vec![
                field.control(link, Widget::Line),
                field.part("new", &text!("Roll again", "Перебросить"), Widget::Roll, "").wide(),
            ]
        },
        edit: |field, link, _, seed| link.set(field.name, seed),
        ..Editor::PLAIN
    }),
    "1",
);
static TACTIC: Field = Field::choice(
    "tactic",
    text!("Tactic", "Тактика"),
    &[
        ("melee", text!("Melee", "Ближний бой")),
        ("shoot", text!("Shoot", "Стрелять")),
        ("cast", text!("Cast", "Колдовать")),
    ],
);
static SPELL: Field = Field::new("spell", text!("Spell", "Заклинание"), Kind::Pick(spell::PICKER), "50")
    .when(|link| link.is(&TACTIC, "cast"));

static MEMBER: [&Field; 27] = [
    &NAME,
    &hero::CLASS,
    &TACTIC,
    &SPELL,
    &hero::LEVEL,
    &hero::HP,
    &hero::ARMOR,
    &hero::SPELL_POINTS,
    &hero::DIE,
    &hero::BONUS,
    &hero::MISSILE_DIE,
    &hero::MISSILE_BONUS,
    &A[1],
    &A[5],
    &A[4],
    &A[3],
    &A[0],
    &A[2],
    &A[6],
    &R[0],
    &R[1],
    &R[2],
    &R[3],
    &R[4],
    &R[5],
    &R[6],
    &R[7],
];

const fn member(place: usize, title: Text) -> Group {
    let in_party = |group: &Group, link: &Link| place_of(group.prefix) <= link.count(&SIZE);
    Group { prefix: PREFIXES[place], ..Group::new(title, &MEMBER).folded().when(in_party) }
}

pub static CALCULATOR: Calculator = Calculator {
    route: "mm1/party",
    title: text!("Party fight", "Бой отрядом"),
    blurb: text!(
        "Up to six characters against up to fifteen monsters, simulated.",
        "До шести персонажей против пятнадцати монстров, симуляция."
    ),
    groups: &[
        rulesets::GROUP,
        Group::new(text!("Opponents, front first", "Противники, начиная с передних"), fields![MONSTERS]),
        Group::new(text!("Party", "Отряд"), fields![SIZE, GROUND, SURPRISED]).shelf(Shelf::Characters),
        member(0, text!("Character 1", "Персонаж 1")),
        member(1, text!("Character 2", "Персонаж 2")),
        member(2, text!("Character 3", "Персонаж 3")),
        member(3, text!("Character 4", "Персонаж 4")),
        member(4, text!("Character 5", "Персонаж 5")),
        member(5, text!("Character 6", "Персонаж 6")),
        hero::PARTY_SPELLS,
        Group::new(text!("Simulation", "Симуляция"), fields![FIGHTS, SEED]).folded(),
    ],
    example: "size=6&c1_might=16&c1_hp=13&c1_die=3&c1_armor=1&c2_class=paladin&c2_might=15&c2_hp=11&c2_die=3&c3_class=archer&c3_accuracy=16&c3_hp=10&c3_die=3&c3_tactic=shoot&c4_class=robber&c4_speed=15&c4_hp=8&c4_die=3&c5_class=cleric&c5_personality=15&c5_hp=8&c5_die=3&c6_class=sorcerer&c6_intellect=17&c6_hp=6&c6_die=3&c6_tactic=cast&c6_spell=54",
    needs_catalogue: false,
    run: Run::Paced(|inputs, desk| Box::pin(run(inputs, desk))),
};

/// From 1; 0 for a prefix that is no member's.
fn place_of(prefix: &str) -> usize {
    PREFIXES.iter().position(|own| *own == prefix).map_or(0, |index| index + 1)
}

/// Grows the party to include the place that a character was just put in.
pub fn make_room(link: &mut Link, prefix: &str) {
    if place_of(prefix) > link.count(&SIZE) {
        link.put(&SIZE, place_of(prefix) as i32);
    }
}

fn battle(inputs: &Link, members: &[Link], rules: Rules) -> Battle {
    let member = |own: &Link| {
        let character = hero::read(own);
        let tactic = Spell::find(own.whole(&SPELL))
            .map_or(Tactic::Melee, |spell| [Tactic::Melee, Tactic::Shoot, Tactic::Cast(spell)][own.chosen(&TACTIC)]);
        Member { spell_points: hero::spell_points(own, &character, rules), character, tactic }
    };
    Battle {
        members: members.iter().map(member).collect(),
        monsters: packs::read(inputs, rules),
        spells: hero::party_spells(inputs),
        ground: [Ground::Corridor, Ground::Room, Ground::Outdoors][inputs.chosen(&GROUND)],
        surprised: inputs.flag(&SURPRISED),
        rules,
    }
}

/// One rule set's fights so far.
struct Series {
    battle: Battle,
    dice: Dice,
    wins: usize,
    unfinished: usize,
    fallen: [i32; MAX_MEMBERS],
    died: [i32; MAX_MEMBERS],
    rounds: Mass,
}

impl Series {
    /// Returns the work done.
    fn play(&mut self) -> usize {
        let ending = self.battle.fight(&mut self.dice, MOST_ROUNDS, None);
        self.wins += usize::from(ending.won == Some(true));
        self.unfinished += usize::from(ending.won.is_none());
        self.rounds.add_at(ending.rounds, 1.0);
        for place in 0..MAX_MEMBERS {
            self.fallen[place] += i32::from(ending.fallen[place]);
            self.died[place] += i32::from(ending.died[place]);
        }
        300 * (ending.rounds + 1) * (self.battle.members.len() + self.battle.monsters.len())
    }
}

async fn run(inputs: Link, desk: Rc<Desk>) -> Answer {
    let members: Vec<Link> = PREFIXES[..inputs.count(&SIZE)].iter().map(|prefix| inputs.scoped(prefix)).collect();
    let (rules, fights) = (rulesets::read(&inputs), inputs.count(&FIGHTS));
    let mut series = [rules, rules.other()].map(|rules| Series {
        battle: battle(&inputs, &members, rules),
        dice: play::dice(&inputs),
        wins: 0,
        unfinished: 0,
        fallen: [0; MAX_MEMBERS],
        died: [0; MAX_MEMBERS],
        rounds: Mass::default(),
    });
    let mut since_draft = 0;
    for played in 1..=fights {
        let work = series[0].play() + series[1].play();
        since_draft += work;
        if since_draft > 20_000_000 && !desk.brief {
            since_draft = 0;
            desk.publish(report(&series, played, &members, &inputs, &desk));
        }
        desk.pace.reach(played as f64 / fights as f64);
        desk.pace.spend(work).await;
    }
    Ok(report(&series, fights, &members, &inputs, &desk))
}

fn report(series: &[Series; 2], played: usize, members: &[Link], inputs: &Link, desk: &Desk) -> Report {
    let (mut both, mut report) = (Both::new(inputs, desk), Report::default());
    let rounds =
        series.each_ref().map(|series| series.rounds.clone().normalised().unwrap_or(odds::Distribution::constant(0)));
    let [own, other] = [0, 1].map(|set| {
        let length = Figure::new("rounds_mean", &text!("Rounds on average", "Раундов в среднем"), &rounds[set].mean())
            .noted(say!("simulated", "симуляция"));
        [play::simulated("win", text!("Chance to win", "Шанс победить"), played, series[set].wins), length]
    });
    for (mut own, other) in own.into_iter().zip(other) {
        both.contrast(&mut own, other, &series[0].battle.differing_rules(&series[1].battle));
        report.lead(own);
    }
    report.lead(Figure::new("fights", &text!("Fights under each rule set", "Боёв по каждому набору правил"), &played));
    let (low, high) = wilson_interval(played as u32, series[0].wins as u32);
    report.warn(
        say!(
            "{0} of the fights were still going after {1} rounds, and count as not won.",
            "Боёв, не законченных за {1} раундов: {0}. Они не считаются победами.",
            series[0].unfinished,
            MOST_ROUNDS
        )
        .only_if(series[0].unfinished > 0),
    );
    report.tell(say!("Against: {0}.", "Противники: {0}.", inputs.described(&MONSTERS)));

    let header = row![text!("Character", "Персонаж"), TACTIC.label, text!("Falls", "Падёт"), text!("Dies", "Погибнет")];
    let mut table = Table {
        note: both.legend(),
        ..Table::new("party", &text!("Who falls (simulated)", "Кто падёт (симуляция)"), header)
    };
    for (place, (own, member)) in members.iter().zip(&series[0].battle.members).enumerate() {
        let title = formula!(
            "{0}. {1}",
            place + 1,
            if own.is(&NAME, "") { own.described(&hero::CLASS) } else { own.described(&NAME) }
        );
        let share = |key: &str, count: fn(&Series) -> [i32; MAX_MEMBERS]| {
            let [own, other] = series.each_ref().map(|series| Chance::ratio(count(series)[place], played as i32));
            beside(Say::result(&format!("{key}@{}", place + 1), &own), other.to_say())
        };
        let mut tactic = own.described(&TACTIC);
        if let Tactic::Cast(spell) = member.tactic {
            tactic = name("spell", spell.index);
            let barred = !spell.is_known_to(&member.character)
                || member.spell_points < spell.cost(member.character.level)
                || (spell.outdoors_only && series[0].battle.ground != Ground::Outdoors);
            report.warn(
                say!(
                    "{0} cannot cast {1} (class, level, points or place), and uses a weapon.",
                    "{0} не может применить «{1}» (класс, уровень, мана или место) и берётся за оружие.",
                    title,
                    tactic
                )
                .only_if(barred),
            );
        }
        table.push(row![title, tactic, share("falls", |series| series.fallen), share("dies", |series| series.died)]);
    }
    report.table(table.narrow());
    report.chart(both.chart(
        "rounds",
        text!("How long the fight lasts", "Сколько длится бой"),
        text!("Rounds", "Раундов"),
        &rounds[0],
        &rounds[1],
    ));
    report.figures(
        text!("The 95% interval of the chance to win", "95\u{a0}% интервал шанса победы"),
        vec![Figure::new("win_low", &text!("From", "От"), &low), Figure::new("win_high", &text!("To", "До"), &high)],
    );
    both.explain(&mut report);
    report.step(
        text!("Chance to win", "Шанс победить"),
        say!(
            "{0} wins in {1} rolled fights, from seed {2}; Wilson’s interval",
            "побед: {0} из {1} разыгранных боёв, зерно {2}; интервал Уилсона",
            series[0].wins,
            played,
            inputs.value(&SEED)
        ),
    );
    report.step(text!("Ranks", "Ряды"), say!("characters 1 and 2 are in melee, and the rest as the ground allows. With n of them, n + d(n + 1) − 1 monsters are, and strike them in rotation", "персонажи 1 и 2 в ближнем бою, остальные — смотря по месту. Если их n, в ближнем бою n + d(n + 1) − 1 монстров, и бьют они по очереди"));
    report.step(text!("Tactics", "Тактика"), say!("everyone aims at the first monster that the action can affect. A caster without points shoots, and one who cannot shoot strikes in melee or waits. Nobody heals or flees; drained levels and attributes are left out", "все целят в первого монстра, на которого могут подействовать. Маг без маны стреляет, а кто не может стрелять, бьёт вблизи или ждёт. Никто не лечит и не бежит; потеря уровней и характеристик не учтена"));
    report
}
