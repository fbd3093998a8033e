//! The gear in a build's editor: a tile and a picker for each slot, whole sets, and enchants.

use super::edit::BuildEdit;
use super::gear::{self, ENCHANT_RANGE};
use super::gear_choices::{List, choices};
use super::parameters::ENCHANT;
use crate::names::word;
use crate::server::Server;
use crate::world::outfit_link;
use engine::input::{Control, Widget};
use engine::text::ToSay;
use engine::{Inputs, Say, Text, formula, say, text};
use leptos::prelude::*;
use lineage2::catalogue::{Grade, ItemId, Slot};
use lineage2::character::build::Build;
use lineage2::character::gear::{EquipmentSlot, Gear};
use lineage2::character::outfit::Misfit;
use ui::{Editor, Field, Fold};

/// In rows of three.
const ARMOR: [EquipmentSlot; 6] = {
    use EquipmentSlot::*;
    [Head, Chest, Shield, Gloves, Legs, Feet]
};
const JEWELS: [EquipmentSlot; 6] = {
    use EquipmentSlot::*;
    [LeftEarring, Necklace, RightEarring, LeftRing, Underwear, RightRing]
};

/// The grade that the pickers list, or any.
type ListedGrade = RwSignal<Option<Grade>>;

#[component]
pub fn GearEditor(editor: Editor<Build>) -> impl IntoView {
    let grade: ListedGrade = RwSignal::new(None);
    let (gear, remarks) = (editor.watch(|build| build.gear.clone()), editor.watch(remarks));
    let picker = move |slot: EquipmentSlot| {
        editor.picker(
            move || tile(&gear.read(), slot, &remarks.read()),
            move |inputs: &Inputs| choices(inputs.catalogue(), List::Slot(slot), grade.get_untracked()),
            move |id| Ok(BuildEdit::Wear { slot, item: id.parse().ok() }),
        )
    };
    let weapon_enchant = editor.control(
        move || enchant_box(ENCHANT.name, &text!("Enchant"), Some(gear.read().enchant)).spanning(2),
        |text| Ok(BuildEdit::Enchant { slot: EquipmentSlot::Weapon, level: gear::level(text)? }),
    );
    // The character sheet puts its stats between the two blocks of slots.
    view! {
        <div class="controls slots armor">{picker(EquipmentSlot::Weapon)}{weapon_enchant}{ARMOR.map(picker)}</div>
        <div class="controls slots jewels">{JEWELS.map(picker)}</div>
        <div class="outfit">
            <div class="controls">
                {editor.boxes.control(
                    || Control::new("items/typical", &text!("Typical outfit"), Widget::Button, ""),
                    |inputs, _| Ok(inputs.apply(BuildEdit::TypicalOutfit(inputs.thing::<Server>().buffer()))),
                )}
                {editor.button("items/empty", text!("Start empty"), 3, || BuildEdit::Strip)}
            </div>
            <Fold title=text!("Sets and armor enchant")>
                <WholeSet editor grade jewels=false />
                <WholeSet editor grade jewels=true />
                <PieceEnchants editor />
                <GradeFilter grade />
            </Fold>
            <p class="hint onward" hidden=move || *gear.read() == Gear::default()>
                <a href=move || format!("#/{}", outfit_link(&gear.read()))>{ui::phrase(text!("How to get this gear"))}</a>
            </p>
        </div>
    }
}

fn enchant_box(id: &str, label: &dyn ToSay, level: Option<i32>) -> Control {
    Control::new(id, label, Widget::Number(ENCHANT_RANGE), &level.map_or(String::new(), |level| level.to_string()))
}

/// The items that the build should not wear, and why.
fn remarks(build: &Build) -> Vec<(ItemId, Text)> {
    let remark = |misfit| match misfit {
        Misfit::Kind(id, _) => Some((id, text!("Not for this class"))),
        Misfit::Grade(id, _) => Some((id, text!("Grade too high"))),
        Misfit::SelfBuff(_) => None,
    };
    build.misfits().into_iter().filter_map(remark).collect()
}

fn tile(gear: &Gear, slot: EquipmentSlot, remarks: &[(ItemId, Text)]) -> Control {
    let (id, name) = match (gear.weapon, gear.worn_in(slot)) {
        (Some(weapon), _) if slot == EquipmentSlot::Weapon => {
            (Some(weapon.id), Say::Names(weapon.name, weapon.name_ru))
        }
        (_, Some(worn)) => (Some(worn.piece.id), Say::Names(worn.piece.name, worn.piece.name_ru)),
        _ if slot == EquipmentSlot::Legs && gear.worn(Slot::Legs).is_some() => (None, say!("Part of the chest piece")),
        _ => (None, say!("Nothing")),
    };
    let remark = remarks.iter().find(|(misfit, _)| Some(*misfit) == id);
    let control = Control::new(&format!("items/{}", slot as usize), &word(slot.key()), Widget::Pick(name), "");
    Control { idle: id.is_none(), ..control }
        .hinted(remark.map_or(Say::Nothing, |(_, remark)| Say::Text(*remark)))
        .spanning(if slot == EquipmentSlot::Weapon { 4 } else { 2 })
}

/// A picker of armor sets or of jewel sets. Once there is something to enchant, a box beside it enchants it all.
#[component]
fn WholeSet(editor: Editor<Build>, grade: ListedGrade, jewels: bool) -> impl IntoView {
    let (id, enchant_id, label, list) = if jewels {
        ("items/jewels", "items/e_jewels", text!("Jewel set"), List::JewelSets)
    } else {
        ("items/set", "items/e_armor", text!("Armor set"), List::ArmorSets)
    };
    let catalogue = editor.thing.read_untracked().catalogue;
    let is_worn = editor.watch(move |build| build.gear.pieces(jewels).next().is_some());
    let enchant = editor.watch(move |build| build.gear.common_enchant(jewels));
    let wear = move |name: &str| {
        let pieces = if jewels {
            catalogue.jewel_sets.iter().find(|set| set.name == name).map(|set| set.pieces.clone())
        } else {
            catalogue.sets.iter().find(|set| set.name == name).map(|set| set.pieces.clone())
        };
        Ok(BuildEdit::WearSet(pieces.unwrap_or_default()))
    };
    let picker = move || {
        Control::new(id, &label, Widget::Pick(say!("Put on a set…")), "").spanning(if is_worn.get() { 4 } else { 6 })
    };
    let enchant_all = move || {
        editor.control(
            move || enchant_box(enchant_id, &text!("Enchant all"), enchant.get()).spanning(2),
            move |text| Ok(BuildEdit::EnchantAll { jewels, level: gear::level(text)? }),
        )
    };
    view! {
        {editor.picker(picker, move |_| choices(catalogue, list, grade.get_untracked()), wear)}
        <Show when=move || is_worn.get()>{enchant_all()}</Show>
    }
}

#[component]
fn PieceEnchants(editor: Editor<Build>) -> impl IntoView {
    let gear = editor.watch(|build| build.gear.clone());
    let is_asked_for = RwSignal::new(false);
    // Once the pieces have differed, their boxes stay, or one would vanish under the finger.
    let is_shown = Memo::new(move |was_shown: Option<&bool>| {
        let differ =
            |jewels| gear.with(|gear| gear.pieces(jewels).next().is_some() && gear.common_enchant(jewels).is_none());
        was_shown == Some(&true) || is_asked_for.get() || differ(false) || differ(true)
    });
    let filled_slots = move || -> Vec<EquipmentSlot> {
        EquipmentSlot::ALL.into_iter().filter(|&slot| gear.read().worn_in(slot).is_some()).collect()
    };
    let enchant = move |slot: EquipmentSlot| {
        let control = move || {
            let level = gear.read().worn_in(slot).map(|worn| worn.enchant);
            enchant_box(&format!("items/e{}", slot as usize), &formula!("{0}, +", word(slot.key())), level)
        };
        editor.control(control, move |text| Ok(BuildEdit::Enchant { slot, level: gear::level(text)? }))
    };
    let button =
        Memo::new(|_| Control::new("items/each", &text!("Enchant each piece by itself"), Widget::Button, "").wide());
    let ask = Callback::new(move |_| is_asked_for.set(true));
    view! {
        <Show when=move || is_shown.get() fallback=move || view! { <Field control=button on_edit=ask /> }>
            <For each=filled_slots key=|slot| *slot children=enchant />
        </Show>
    }
}

#[component]
fn GradeFilter(grade: ListedGrade) -> impl IntoView {
    let control = Memo::new(move |_| {
        let mut options = vec![(String::new(), say!("Any"))];
        options.extend(Grade::ALL.map(|grade| (grade.key().to_owned(), grade.key().to_say())));
        let chosen = grade.get().map_or("", Grade::key);
        Control::new("items/grade", &text!("List only grade"), Widget::Select(options), chosen).wide()
    });
    view! { <Field control on_edit=Callback::new(move |key: String| grade.set(key.parse().ok())) /> }
}
