//! The gear in a build's editor: a tile and a picker for each place, whole sets, and enchants.

use super::gear::{self, ENCHANT_RANGE, PLACES};
use super::gear_choices::{List, choices};
use super::parameters::ENCHANT;
use super::value::{Build, BuildEdit};
use crate::names::word;
use engine::input::{Control, Widget};
use engine::text::ToSay;
use engine::{Say, Text, formula, say, text};
use leptos::prelude::*;
use lineage2::catalogue::{GRADES, Slot};
use lineage2::character::build::Gear;
use lineage2::character::outfit::Misfit;
use ui::{Editor, Field};

/// The enchant that the armor, or the jewels, all have, if they agree.
fn common_enchant(gear: &Gear, jewels: bool) -> Option<i32> {
    let mut levels = gear.armor.iter().filter(|(piece, _)| piece.slot.is_jewel() == jewels).map(|(_, level)| *level);
    let first = levels.next().unwrap_or(0);
    levels.all(|level| level == first).then_some(first)
}

fn enchant_box(id: &str, label: &dyn ToSay, level: Option<i32>) -> Control {
    Control::new(id, label, Widget::Number(ENCHANT_RANGE), &level.map_or(String::new(), |level| level.to_string()))
}

/// An item's tile. `misfits` are the ids of what the class should not wear, and why.
fn tile(gear: &Gear, place: usize, misfits: &[(i32, Text)]) -> Control {
    let piece = gear::occupant(gear, place)
        .map(|index| gear.armor[index].0)
        .map(|piece| (piece.id, Say::Names(piece.name, piece.name_ru)));
    let held =
        if place == 0 { gear.weapon.map(|weapon| (weapon.id, Say::Names(weapon.name, weapon.name_ru))) } else { piece };
    let is_covered = PLACES[place] == "legs" && gear.armor.iter().any(|(piece, _)| piece.slot == Slot::FullArmor);
    let empty = if is_covered { say!("Part of the chest piece") } else { say!("Nothing") };
    let remark = misfits.iter().find(|(id, _)| held.as_ref().is_some_and(|(own, _)| *own == *id));
    let name = Widget::Pick(held.clone().map_or(empty, |(_, name)| name));
    Control { idle: held.is_none(), ..Control::new(&format!("items/{place}"), &word(PLACES[place]), name, "") }
        .hinted(remark.map_or(Say::Nothing, |(_, remark)| Say::Text(*remark)))
        .spanning(if place == 0 { 4 } else { 2 })
}

#[component]
pub fn GearEditor(editor: Editor<Build>) -> impl IntoView {
    let (gear, catalogue) = (editor.watch(|build| build.gear.clone()), editor.thing.read_untracked().catalogue);
    let (grade, each) = (RwSignal::new(None::<usize>), RwSignal::new(false));
    let misfits = Memo::new(move |_| {
        let remark = |misfit| match misfit {
            Misfit::Kind(id, _) => Some((id, text!("Not for this class"))),
            Misfit::Grade(id, _) => Some((id, text!("Grade too high"))),
            Misfit::SelfBuff(_) => None,
        };
        editor.thing.read().alone().misfits().into_iter().filter_map(remark).collect::<Vec<_>>()
    });
    let listed = move |list| move |_: &_| choices(catalogue, list, grade.get_untracked());
    let place = move |place: usize| {
        let wear = move |id: &str| Ok(BuildEdit::Wear { place, item: id.parse().ok() });
        editor.picker(move || tile(&gear.read(), place, &misfits.read()), listed(List::Place(PLACES[place])), wear)
    };
    let set = move |id: &'static str, enchant_id: &'static str, label: Text, list: List| {
        let jewels = list == List::JewelSets;
        let wear = move |name: &str| {
            let armor = catalogue.sets.iter().filter(|set| set.name == name && !jewels).flat_map(|set| &set.pieces);
            let others =
                catalogue.jewel_sets.iter().filter(|set| set.name == name && jewels).flat_map(|set| &set.pieces);
            Ok(BuildEdit::WearSet(armor.chain(others).copied().collect()))
        };
        let enchant =
            move || enchant_box(enchant_id, &text!("Enchant all"), common_enchant(&gear.read(), jewels)).spanning(2);
        (
            editor.picker(
                move || Control::new(id, &label, Widget::Pick(say!("Put on a set…")), "").spanning(4),
                listed(list),
                wear,
            ),
            editor.control(enchant, move |text| Ok(BuildEdit::EnchantAll { jewels, level: gear::level(text)? })),
        )
    };
    let weapon_enchant = move || enchant_box(ENCHANT.name, &text!("Enchant"), Some(gear.read().enchant)).spanning(2);
    // Once the pieces have differed, their boxes stay, or one would vanish under the finger.
    let by_piece = Memo::new(move |was: Option<&bool>| {
        was == Some(&true)
            || each.get()
            || [false, true].iter().any(|&jewels| common_enchant(&gear.read(), jewels).is_none())
    });
    let occupied = move || {
        (1..PLACES.len())
            .filter(|&place| by_piece.get() && gear::occupant(&gear.read(), place).is_some())
            .collect::<Vec<_>>()
    };
    let piece_enchant = move |place: usize| {
        let level = move || gear.with(|gear| gear::occupant(gear, place).map(|index| gear.armor[index].1));
        let control =
            move || enchant_box(&format!("items/e{place}"), &formula!("{0}, +", word(PLACES[place])), level());
        editor.control(control, move |text| Ok(BuildEdit::Enchant { place, level: gear::level(text)? }))
    };
    let each_button =
        Memo::new(|_| Control::new("items/each", &text!("Enchant each piece by itself"), Widget::Button, "").wide());
    let grades = Memo::new(move |_| {
        let options =
            [(String::new(), say!("Any"))].into_iter().chain(GRADES.map(|grade| (grade.to_owned(), grade.to_say())));
        let chosen = grade.get().map_or("", |grade| GRADES[grade]);
        Control::new("items/grade", &text!("List only grade"), Widget::Select(options.collect()), chosen).wide()
    });
    view! {
        {editor.button("items/typical", text!("Typical outfit"), 3, || BuildEdit::TypicalOutfit)}
        {editor.button("items/empty", text!("Start empty"), 3, || BuildEdit::Strip)}
        {place(0)}
        {editor.control(weapon_enchant, |text| Ok(BuildEdit::Enchant { place: 0, level: gear::level(text)? }))}
        {set("items/set", "items/e_armor", text!("Armor set"), List::ArmorSets)}
        {set("items/jewels", "items/e_jewels", text!("Jewel set"), List::JewelSets)}
        {(1..PLACES.len()).map(place).collect_view()}
        {move || (!by_piece.get()).then(|| view! { <Field control=each_button on_edit=Callback::new(move |_| each.set(true)) /> })}
        <For each=occupied key=|place| *place children=piece_enchant />
        <Field control=grades on_edit=Callback::new(move |name: String| grade.set(GRADES.iter().position(|own| *own == name))) />
    }
}
