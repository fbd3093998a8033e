//! Where the party saves, what it has for the road, and how its player plays.

use super::value::Party;
use crate::names;
use engine::input::number::quoted;
use engine::input::{Control, Group, Input, Optional, Spelling, Widget, entries, joined};
use engine::{Say, Text, fields, home, options, say, text};
use leptos::prelude::*;
use mm1::dungeons::way::{Need, Town};
use ui::{Boxes, Component};

pub static TOWN: Input<Town> = Input::choice(
    "town",
    text!("My inn"),
    options![
        ("SORPIGAL", Town::Sorpigal, text!(map: "Sorpigal")),
        ("PORTSMIT", Town::Portsmith, text!(map: "Portsmith")),
        ("ALGARY", Town::Algary, text!(map: "Algary")),
        ("DUSK", Town::Dusk, text!(map: "Dusk")),
        ("ERLIQUIN", Town::Erliquin, text!(map: "Erliquin")),
    ],
)
.at(home!(Party.outings.town));

pub static HAS: Input<Vec<Need>> = {
    let spelling = Spelling::<Vec<Need>> {
        read: |text, _| entries(text).into_iter().map(need).collect(),
        write: |needs| joined(needs.iter().map(|need| <&str>::from(need).to_owned())),
        describe: |needs, _| names::needs(needs),
    };
    Input::spelled("has", text!("Keys and passes"), spelling, "")
        .written(
            "any of `bronze_key`, `silver_key`, `coral_key`, `diamond_key`, `merchants_pass`, `kings_pass`, `map_of_desert`, \
             `ruby_whistle`, `eye_of_goros`, `harpers_password`",
        )
        .drawn_by(&Component(keys))
        .at(home!(Party.outings.has))
};

fn need(key: &str) -> Result<Need, Say> {
    key.parse().map_err(|_| say!("there is no key or pass “{0}”.", quoted(key)))
}

fn keys() -> AnyView {
    let boxes = Boxes::of_question();
    let toggle = move |&need: &Need| {
        let is_had = boxes.watch(move |inputs| inputs.get(&HAS).contains(&need));
        let id = format!("has/{}", <&str>::from(need));
        boxes.control(
            move || Control::new(&id, &names::needs(&[need]), Widget::Toggle, if is_had.get() { "1" } else { "0" }),
            move |inputs, _| {
                let had = inputs.get(&HAS);
                inputs.set(&HAS, Need::ALL.iter().copied().filter(|own| had.contains(own) != (*own == need)).collect());
                Ok(Say::Nothing)
            },
        )
    };
    Need::ALL.iter().filter(|need| need.spell().is_none()).map(toggle).collect_view().into_any()
}

const AUTOMATIC: Text = text!("the best");

static FIGHTS: Optional<usize> = Input::count("outing_fights", text!("Fights before saving"), 1, 200, "")
    .or(|_, _| Say::Text(AUTOMATIC))
    .at(home!(Party.outings.orders.fights));
static REST_HP: Optional<i32> = Input::whole("rest_below", text!("Rest below HP, %"), 0, 100, "")
    .or(|_, _| Say::Text(AUTOMATIC))
    .at(home!(Party.outings.orders.rest_below_hp));
static REST_SPELL_POINTS: Optional<i32> =
    Input::whole("rest_below_sp", text!("Rest below spell points, %"), 0, 100, "")
        .or(|_, _| Say::Text(AUTOMATIC))
        .at(home!(Party.outings.orders.rest_below_spell_points));
static RETREAT: Optional<i32> = Input::whole("retreat_from", text!("Run from monsters of level"), 1, 12, "")
    .hint(text!("11 means never."))
    .or(|_, _| Say::Text(AUTOMATIC))
    .at(home!(Party.outings.orders.retreat_from));

const fn seconds(name: &'static str, label: Text, default: &'static str) -> Input<f64> {
    Input::decimal(name, label, 0.0, 600.0, default)
}

static STEP: Input<f64> = seconds("step_s", text!("A step, s"), "0.5").at(home!(Party.outings.seconds.step));
static FIGHT: Input<f64> = seconds("fight_s", text!("A fight, s"), "15").at(home!(Party.outings.seconds.fight));
static ROUND: Input<f64> = seconds("round_s", text!("Each round, s"), "8").at(home!(Party.outings.seconds.round));
static REST: Input<f64> = seconds("rest_s", text!("A rest, s"), "5").at(home!(Party.outings.seconds.rest));
static SAVE: Input<f64> =
    Input::decimal("save_s", text!("Saving or reloading, s"), 1.0, 600.0, "30").at(home!(Party.outings.seconds.save));

pub const INN: Group = Group::of("mm1-inn", text!("Where I save"), fields![TOWN]).on_the_page();
pub const KEYS: Group = Group::of("mm1-keys", HAS.field.label, fields![HAS]).folded().long();
pub const POLICY: Group =
    Group::of("mm1-outing", text!("When to save, rest and run"), fields![FIGHTS, REST_HP, REST_SPELL_POINTS, RETREAT])
        .folded();
pub const PACE: Group =
    Group::of("mm1-pace", text!("How long things take me"), fields![STEP, FIGHT, ROUND, REST, SAVE]).folded().long();
