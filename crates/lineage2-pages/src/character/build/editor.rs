//! The build's editor.

use super::buff_editor::BuffEditor;
use super::edit::BuildEdit;
use super::effect_editor::EffectEditor;
use super::gear_editor::GearEditor;
use super::parameters::{
    BUFFS, CLASS, DYES_GROUP, ENCHANT, HUNT, IDENTITY, LEVEL, NAME, OWN_EFFECTS, OWN_VALUES, PART, ROTATION, SHELF,
    SHOTS, SITUATION, WAY,
};
use super::thing::THING;
use super::{actives, dyes};
use crate::character::dye_goal::GOAL;
use crate::names::word;
use engine::input::{Control, Group, Kind, Parameter, Widget};
use engine::{Inputs, Say, Text, fields, say, text};
use leptos::prelude::*;
use lineage2::catalogue::{Active, Technique};
use lineage2::character::build::Build;
use lineage2::character::shots::Spiritshots;
use lineage2::fights::rotation::MAX_SKILLS;
use lineage2::stats::bonus::BaseStat;
use ui::{
    Boxes, Editor, EditorCode, FileNote, Fold, Import, ReadFiles, SavedThings, ThingFile, Words, import_saved, phrase,
    platform, use_host,
};

const FILE_LABEL: Text = text!("Import an exported file");

pub const EDITOR: EditorCode = EditorCode::new(editor).reading(READ);
const READ: ReadFiles = |import| Box::pin(read_export(import));

async fn read_export(import: Import) -> Result<FileNote, Say> {
    let text = ui::read_export(&import.files[0]).await?;
    import_saved(import.host, &SHELF, &text)
}

fn editor() -> AnyView {
    let Some(editor) = Editor::<Build>::open(&THING) else { return ().into_any() };
    // On the character sheet the class and level stand above the editor.
    let is_inline = use_host().is_inline.get_untracked();
    let boxes = move |group: Group| plain_boxes(editor, group);
    let dyes = editor.watch(|build| dyes::in_words(build.dyes));
    let rotation = editor.watch(|build| build.rotation.as_deref().map_or(Say::Nothing, actives::in_words));
    let idle = editor.boxes.watch(|inputs| idle_shots(inputs.thing()).only_if(inputs.uses(PART)));
    view! {
        <Show when=move || !is_inline>
            <div class="controls">{editor.inputs("", fields![CLASS, LEVEL])}</div>
        </Show>
        <GearEditor editor />
        <div class="buffs">
            <Fold title=BUFFS.title open=true><BuffEditor editor />{boxes(BUFFS)}</Fold>
        </div>
        <div class="dyes">
            <Fold title=DYES_GROUP.title open=true values=dyes><Dyes editor /><BestDyes is_inline /></Fold>
        </div>
        <div class="folds">
            <Fold title=WAY.title values=rotation>
                <Rotation editor />
                {[WAY, SHOTS].map(boxes)}
                <Show when=move || !idle.read().is_nothing()>
                    <p class="caption"><Words say=idle /></p>
                </Show>
                {boxes(HUNT)}
            </Fold>
            <Fold title=SITUATION.title>{[IDENTITY, SITUATION].map(boxes)}</Fold>
            <Fold title=OWN_VALUES.title>{boxes(OWN_VALUES)}</Fold>
            <Fold title=OWN_EFFECTS.title><EffectEditor editor />{boxes(OWN_EFFECTS)}</Fold>
            <SavedThings shelf=&SHELF thing=THING.key>
                <div class="controls">{editor.inputs("", fields![NAME])}</div>
                <ThingFile name="shelf" thing=THING.key label=FILE_LABEL read=READ />
            </SavedThings>
        </div>
    }
    .into_any()
}

/// A box for each input of a group, but for lists, which have components, and the few boxes that stand elsewhere.
fn plain_boxes(editor: Editor<Build>, group: Group) -> Vec<AnyView> {
    let elsewhere = [CLASS.name, LEVEL.name, NAME.name, ENCHANT.name];
    let plain =
        group.fields.iter().filter(|input| !matches!(input.kind, Kind::Text) && !elsewhere.contains(&input.name));
    plain.map(|input| editor.inputs("", std::slice::from_ref(input))).collect()
}

/// What is filled in, and of no use to any skill that the build has.
fn idle_shots(build: &Build) -> Say {
    let mut skills = build.catalogue.actives(build.class, build.level);
    skills.extend(build.rotation.iter().flatten());
    let is_magic = |active: &Active| active.spell.is_some() || active.debuff.is_some_and(|debuff| debuff.is_magic);
    let is_charged = |active: &Active| active.physical.is_some_and(|skill| skill.technique == Technique::Charge);
    let spiritshots = say!("Spiritshots do not count: this class has no spells.")
        .only_if(build.shots.spiritshots != Spiritshots::None && !skills.iter().any(is_magic));
    let charges = say!("Charges do not count: this class has no skill that uses them.")
        .only_if(build.shots.charges > 0 && !skills.iter().any(is_charged));
    Say::list(" ", vec![spiritshots, charges])
}

/// The sheet's list of goals. Any other page has a link to it.
#[component]
fn BestDyes(is_inline: bool) -> impl IntoView {
    let boxes = Boxes::of_question();
    if untrack(|| use_host().read(|inputs| inputs.slot(GOAL.name).is_none())) {
        let link = say!("Best dyes").linked("l2/sheet?dye_goal=kill");
        return view! { <p class="caption"><Words say=link /></p> }.into_any();
    }
    let control = boxes.watch(|inputs| (&GOAL as &dyn Parameter).control(inputs));
    view! {
        {boxes.parameter(control.into())}
        // On a phone the table comes next. On a desktop it is at the top of the other column.
        <Show when=move || is_inline && !control.read().text.is_empty()>
            <button type="button" class="to-dyes on-desks" on:click=|_| platform::reveal("title", true)>
                {phrase(text!("Show the best dyes"))}
            </button>
        </Show>
    }
    .into_any()
}

#[component]
fn Dyes(editor: Editor<Build>) -> impl IntoView {
    let add = |text: &str| Ok(if text.is_empty() { BuildEdit::NoDyes } else { BuildEdit::AddDye(dyes::parse(text)?) });
    let net = move |stat: BaseStat| {
        let control = move || {
            let change = *stat.of(&editor.thing.read().dyes);
            let text = if change == 0 { String::new() } else { change.to_string() };
            let control =
                Control::new(&format!("dyes/{}", stat.key()), &word(stat.key()), Widget::Number(dyes::RANGE), &text);
            Control { placeholder: Say::Number(0.0), ..control }.spanning(2)
        };
        editor.control(control, move |text| {
            Ok(BuildEdit::Dye(stat, if text.trim().is_empty() { 0 } else { dyes::RANGE.read(text)? as i32 }))
        })
    };
    let picker = || Control::new("dyes/add", &text!("Add a dye"), Widget::Pick(say!("Choose…")), "").wide();
    (editor.picker(picker, |inputs| dyes::choices(inputs.thing()), add), BaseStat::ALL.map(net))
}

#[component]
fn Rotation(editor: Editor<Build>) -> impl IntoView {
    let (build, catalogue) = (editor.thing, editor.thing.read_untracked().catalogue);
    let skills = move || build.read().rotation.clone().unwrap_or_default();
    let row = move |skill: Active| {
        let control = move || {
            Control::new(&format!("rotation/{}", skill.skill.id), &actives::name(&skill), Widget::Entry(Vec::new()), "")
        };
        editor.control(control, move |_| Ok(BuildEdit::StopUsing(skill.skill)))
    };
    let picker = move || {
        let hint = say!("With none, the app chooses for each monster.").only_if(build.read().rotation.is_none());
        Control::new("rotation/add", &ROTATION.label, Widget::Pick(say!("Add a skill…")), "").hinted(hint)
    };
    let choices = move |inputs: &Inputs| {
        actives::choices(catalogue, inputs.get(&CLASS), inputs.get(&LEVEL), &|active| {
            active.is_attack() || active.holds()
        })
    };
    let has_room = Memo::new(move |_| skills().len() < MAX_SKILLS);
    let may_swing = Memo::new(move |_| skills().is_empty());
    let swings =
        move || Control::check("rotation/swings", &text!("Only swing the weapon"), build.read().rotation.is_some());
    view! {
        <For each=skills key=|skill| skill.skill children=row />
        <Show when=move || has_room.get()>
            {editor.picker(picker, choices, move |key| actives::find(key, catalogue).map(BuildEdit::Use))}
        </Show>
        <Show when=move || may_swing.get()>{editor.control(swings, |on| Ok(BuildEdit::OnlySwing(on == "1")))}</Show>
    }
}
