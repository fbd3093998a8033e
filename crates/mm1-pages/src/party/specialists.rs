//! The player's casters or robbers, offered on a page that is for one of them.

use super::edit::PartyEdit;
use super::hero::Hero;
use super::members;
use super::value::{Party, Who};
use engine::input::{Control, Input, Widget};
use engine::{Inputs, Say, say, text};
use leptos::prelude::*;
use mm1::character::Class;
use mm1::party::MAX_MEMBERS;
use ui::{Boxes, Component};

pub static CASTERS: Input<String> =
    offer().when(|inputs| !offered(inputs, is_caster).is_empty()).drawn_by(&Component(|| buttons(is_caster)));
pub static ROBBERS: Input<String> =
    offer().when(|inputs| !offered(inputs, is_robber).is_empty()).drawn_by(&Component(|| buttons(is_robber)));

/// It holds nothing, and only gives the buttons their place in the form.
const fn offer() -> Input<String> {
    Input::text("specialist", text!("Character")).written("form only: chooses one of the party").used_on(&[])
}

pub fn is_caster(hero: &Hero) -> bool {
    hero.class.spell_level(hero.level) > 0
}

fn is_robber(hero: &Hero) -> bool {
    hero.class == Class::Robber
}

/// Each who suits the page and is not on show, with a place among the members or, from six on, at the inn.
pub fn offered(inputs: &Inputs, suits: fn(&Hero) -> bool) -> Vec<(usize, Say)> {
    if !members::is_given(inputs) {
        return Vec::new();
    }
    let party = inputs.thing::<Party>();
    let everyone = (0..).zip(party.members()).chain((MAX_MEMBERS..).zip(&party.bench));
    let suiting = everyone.filter(|(_, hero)| suits(hero) && *hero != party.hero(Who::Chosen));
    suiting.map(|(place, hero)| (place, hero.introduce())).collect()
}

pub fn choose(place: usize) -> PartyEdit {
    place.checked_sub(MAX_MEMBERS).map_or(PartyEdit::Choose(Some(place)), PartyEdit::ChooseWaiting)
}

fn buttons(suits: fn(&Hero) -> bool) -> AnyView {
    let boxes = Boxes::of_question();
    let offers = boxes.watch(move |inputs| offered(inputs, suits));
    let button = move |(place, name): (usize, Say)| {
        let control = move || {
            Control::new(&format!("specialist/{place}"), &say!("Switch to {0}", name), Widget::Button, "").wide()
        };
        boxes.control(control, move |inputs, _| Ok(inputs.apply(choose(place))))
    };
    (move || offers.get().into_iter().map(button).collect_view()).into_any()
}
