//! One hero's form, in the party's editor.

use super::edit::PartyEdit;
use super::gear::{self, SLOTS};
use super::hero::Hero;
use super::members::{HEAL_BELOW, SPELL, TACTIC};
use super::stats::*;
use super::value::{Party, Who};
use crate::dice::dice;
use engine::input::{Control, Widget};
use engine::text::ToSay;
use engine::{Inputs, Say, Text, fields, say, text};
use leptos::prelude::*;
use mm1::character::Weapon;
use mm1::character::items::{Item, Slot};
use ui::{Editor, Fold};

/// What a slot's picker says.
fn holding(hero: &Hero, slot: Slot) -> Say {
    let typed = |numbers: Say, shown: bool| if shown { say!("As typed: {0}", numbers) } else { say!("Nothing") };
    let weapon = |weapon: Weapon| dice(1, weapon.die, weapon.bonus);
    match (slot, hero.held(slot)) {
        (Slot::Accessory, _) => say!("Choose…"),
        (_, Some(item)) => item.name.to_say(),
        (Slot::Melee, None) => typed(weapon(hero.melee), hero.melee != Weapon::BARE_HANDS),
        (Slot::Missile, None) => typed(weapon(hero.character().missile), hero.missile_die > Some(0)),
        (Slot::Armor, None) => typed(say!("AC {0}", hero.armor), hero.armor != hero.armor_from_gear()),
        (Slot::Shield, None) => say!("Nothing"),
    }
}

/// `scope` is the hero's prefix.
#[component]
pub fn HeroEditor(editor: Editor<Party>, scope: &'static str) -> impl IntoView {
    let (who, rules) = (Who::under(scope), editor.watch(|party| party.rules));
    let hero = Memo::new(move |_| editor.thing.read().hero(who).clone());
    let picker = move |(index, (slot, label)): (usize, (Slot, Text))| {
        let control = move || {
            let detail = hero.read().held(slot).filter(|_| slot != Slot::Accessory).map_or(Say::Nothing, gear::detail);
            Control::new(&format!("{scope}gear/{index}"), &label, Widget::Pick(holding(&hero.read(), slot)), "")
                .hinted(detail)
        };
        let choices = move |_: &Inputs| gear::choices(&hero.read(), slot, rules.get());
        editor.picker(control, choices, move |index| Ok(PartyEdit::Wear { who, slot, item: gear::find(index) }))
    };
    let accessories = move || {
        let mut worn: Vec<&Item> = hero.get().gear.into_iter().filter(|item| item.slot == Slot::Accessory).collect();
        worn = odds::sorted_by_key(worn, |item| item.index);
        worn.dedup();
        worn
    };
    let accessory = move |item: &'static Item| {
        let control =
            move || Control::new(&format!("{scope}gear/off{}", item.index), &item.name, Widget::Entry(Vec::new()), "");
        editor.control(move || control().hinted(gear::detail(item)), move |_| Ok(PartyEdit::TakeOff(who, item)))
    };
    // Offers to match the class and level. Nothing changes until one is pressed.
    let typical_hp =
        Memo::new(move |_| hero.with(|hero| Some(hero.typical_hp(rules.get())).filter(|hp| *hp != hero.hp)));
    let hp_offer = move |hp: i32| {
        let control = move || {
            Control::new(&format!("{scope}offer/hp"), &say!("Set typical HP: {0}", hp), Widget::Button, "").wide()
        };
        editor.control(control, move |_| Ok(PartyEdit::TypicalHp(who)))
    };
    let swaps = Memo::new(move |_| hero.read().swaps(rules.get()));
    let swap = move |(slot, item): (Slot, Option<&'static Item>)| {
        let label =
            item.map_or(say!("Take off: {0}", gear::slot_name(slot)), |item| say!("Take a legal one: {0}", item.name));
        let control =
            move || Control::new(&format!("{scope}offer/{}", slot as usize), &label, Widget::Button, "").wide();
        editor.control(control, move |_| Ok(PartyEdit::Wear { who, slot, item }))
    };
    view! {
        <div class="controls">
            {editor.inputs(scope, fields![CLASS, LEVEL, HP, ARMOR])}
            {move || typical_hp.get().map(hp_offer)}
            {move || swaps.get().into_iter().map(swap).collect_view()}
            {editor.inputs(scope, fields![NAME, XP, CONDITION])}
            {matches!(who, Who::Member(_)).then(|| editor.inputs(scope, fields![TACTIC, SPELL, HEAL_BELOW]))}
            {editor.inputs(scope, fields![MIGHT, ACCURACY, SPEED, ENDURANCE, INTELLECT, PERSONALITY, LUCK])}
        </div>
        <Fold title=text!("Gear and more") open=true>
            {SLOTS.into_iter().enumerate().map(picker).collect_view()}
            <For each=accessories key=|item| item.index children=accessory />
            {editor.inputs(scope, fields![DIE, BONUS, MISSILE_DIE, MISSILE_BONUS, SPELL_POINTS, THIEVERY, FULL_HP, FULL_SPELL_POINTS])}
        </Fold>
        <Fold title=text!("Resistances")>
            {editor.inputs(scope, fields![RES_MAGIC, RES_FIRE, RES_COLD, RES_ELECTRICITY, RES_ACID, RES_FEAR, RES_POISON, RES_SLEEP])}
        </Fold>
    }
}
