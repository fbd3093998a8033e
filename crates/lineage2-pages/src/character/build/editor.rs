//! The build's editor.

use super::buff_editor::BuffEditor;
use super::gear_editor::GearEditor;
use super::parameters::{self, CHRONICLE, CLASS, LEVEL, NAME, SHELF};
use super::value::{Build, BuildEdit};
use super::{actives, dyes, effects};
use crate::names::word;
use engine::input::{Control, Widget};
use engine::{Inputs, Say, Text, fields, say, text};
use leptos::prelude::*;
use lineage2::catalogue::Active;
use lineage2::fights::rotation::MAX_SKILLS;
use lineage2::stats::bonus::BaseStat;
use lineage2::stats::stat::{Mode, Stat};
use ui::platform::Contents;
use ui::{Editor, EditorCode, FileNote, Fold, Import, ReadFiles, SavedThings, ThingFile, import_saved, use_host};

const FILE_LABEL: Text = text!("Import an exported file");

pub const EDITOR: EditorCode = EditorCode::new(editor).reading(READ);
const READ: ReadFiles = |import| Box::pin(read_export(import));

async fn read_export(import: Import) -> Result<FileNote, Say> {
    let text = Contents::open(&import.files[0], session::MAX_FILE_BYTES, ui::too_large()).await?.text().await?;
    import_saved(import.host, &SHELF, &text)
}

fn editor() -> AnyView {
    let Some(editor) = Editor::<Build>::open(&super::THING) else { return ().into_any() };
    let (host, build) = (use_host(), editor.thing);
    // On the character sheet the class and level stand above the editor.
    let identity = (!host.is_inline.get_untracked())
        .then(|| view! { <div class="controls">{editor.inputs("", fields![CLASS, LEVEL])}</div> });
    let rotation =
        Signal::derive(move || build.read().rotation.clone().map_or(Say::Nothing, |skills| actives::in_words(&skills)));
    view! {
        {identity}
        <Fold title=parameters::GEAR.title open=true><GearEditor editor /></Fold>
        <Fold title=parameters::BUFFS.title open=true><BuffEditor editor /></Fold>
        <Fold title=parameters::DYES_GROUP.title values=Signal::derive(move || dyes::in_words(build.read().dyes))>
            <Dyes editor />
        </Fold>
        <Fold title=parameters::WAY.title values=rotation>
            <Rotation editor />
            {editor.inputs("", parameters::SHOTS.fields)}
        </Fold>
        <Fold title=parameters::SITUATION.title>
            {editor.inputs("", fields![CHRONICLE])}
            {editor.inputs("", parameters::SITUATION.fields)}
        </Fold>
        <Fold title=parameters::OWN_VALUES.title>{editor.inputs("", parameters::OWN_VALUES.fields)}</Fold>
        <Fold title=parameters::OWN_EFFECTS.title><Effects editor /></Fold>
        <SavedThings shelf=&SHELF thing=super::THING.key>
            <div class="controls">{editor.inputs("", fields![NAME])}</div>
            <ThingFile name="shelf" thing=super::THING.key label=FILE_LABEL read=READ />
        </SavedThings>
    }
    .into_any()
}

#[component]
fn Dyes(editor: Editor<Build>) -> impl IntoView {
    let add = |text: &str| Ok(BuildEdit::AddDye((!text.is_empty()).then(|| dyes::parse(text)).transpose()?));
    let net = move |stat: BaseStat| {
        let control = move || {
            let text = Some(*stat.of(&editor.thing.read().dyes))
                .filter(|change| *change != 0)
                .map_or(String::new(), |change| change.to_string());
            let control =
                Control::new(&format!("dyes/{}", stat.key()), &word(stat.key()), Widget::Number(dyes::RANGE), &text);
            Control { placeholder: Say::Number(0.0), ..control }
        };
        editor.control(control, move |text| {
            Ok(BuildEdit::Dye(stat, if text.trim().is_empty() { 0 } else { dyes::RANGE.read(text)? as i32 }))
        })
    };
    let picker = || Control::new("dyes/add", &text!("Add a dye"), Widget::Pick(say!("Choose…")), "");
    (editor.picker(picker, |inputs| dyes::choices(inputs.thing()), add), BaseStat::ALL.map(net))
}

#[component]
fn Rotation(editor: Editor<Build>) -> impl IntoView {
    let (build, catalogue) = (editor.thing, editor.thing.read_untracked().catalogue);
    let skills = move || build.read().rotation.clone().unwrap_or_default();
    let row = move |skill: Active| {
        let control = move || {
            Control::new(&format!("rotation/{}", skill.skill.0), &actives::name(&skill), Widget::Entry(Vec::new()), "")
        };
        editor.control(control, move |_| Ok(BuildEdit::StopUsing(skill.skill)))
    };
    let picker = move || {
        let hint =
            say!("With none, a mage casts its best spell and others swing.").only_if(build.read().rotation.is_none());
        Control::new("rotation/add", &parameters::ROTATION.label, Widget::Pick(say!("Add a skill…")), "").hinted(hint)
    };
    let choices = move |inputs: &Inputs| {
        actives::choices(catalogue, inputs.get(&CLASS), inputs.get(&LEVEL), Active::deals_damage)
    };
    let has_room = Memo::new(move |_| skills().len() < MAX_SKILLS);
    let may_swing =
        Memo::new(move |_| skills().is_empty() && (build.read().rotation.is_some() || build.read().class.is_mage()));
    let swings =
        move || Control::check("rotation/swings", &text!("Only swing the weapon"), build.read().rotation.is_some());
    view! {
        <For each=skills key=|skill| skill.skill children=row />
        {move || has_room.get().then(|| editor.picker(picker, choices, move |key| actives::find(key, catalogue).map(BuildEdit::Use)))}
        {move || may_swing.get().then(|| editor.control(swings, |on| Ok(BuildEdit::OnlySwing(on == "1"))))}
    }
}

fn mode_name(mode: Mode) -> Say {
    match mode {
        Mode::Per => say!("Percent (per)"),
        Mode::Div => say!("Flat (div)"),
        Mode::BasePer => say!("Of base"),
        Mode::Set => say!("Replace"),
    }
}

#[component]
fn Effects(editor: Editor<Build>) -> impl IntoView {
    let list = editor.watch(|build| build.effects.clone());
    let count = Memo::new(move |_| list.read().len());
    let effect = move |index: usize| {
        let parts = move || list.read().get(index).map(effects::parts).unwrap_or_default();
        let stats = Stat::all().map(Stat::key).chain(BaseStat::ALL.map(BaseStat::key));
        let widgets = [
            (text!("Stat"), Widget::Select(stats.map(|key| (key.to_owned(), word(key))).collect()), 6),
            (text!("Kind"), Widget::Select(Mode::ALL.map(|mode| (mode.key().to_owned(), mode_name(mode))).into()), 3),
            (text!("Value"), Widget::Number(effects::VALUE), 3),
            (text!("Abnormal type"), Widget::Line, 3),
            (text!("Abnormal level"), Widget::Number(effects::LEVEL), 3),
        ];
        let part = |(part, (label, widget, span)): (usize, (Text, Widget, u8))| {
            let control = move || {
                Control::new(&format!("effects/{index}/{part}"), &label, widget.clone(), &parts()[part]).spanning(span)
            };
            editor.control(control, move |text| {
                let mut parts = untrack(parts);
                parts[part] = text.to_owned();
                Ok(BuildEdit::Effect(index, Some(effects::from_parts(parts.each_ref().map(String::as_str))?)))
            })
        };
        let title = move || {
            Control::new(&format!("effects/{index}"), &say!("Own effect {0}", index + 1), Widget::Entry(Vec::new()), "")
        };
        (
            editor.control(title, move |_| Ok(BuildEdit::Effect(index, None))),
            widgets.into_iter().enumerate().map(part).collect_view(),
        )
    };
    let add = || {
        let hint =
            say!("To compete with a buff, use its type: pa_up for Might, pd_up for Shield, avoid_up for Agility.");
        Control::new("effects/add", &text!("Add an effect"), Widget::Button, "").wide().hinted(hint)
    };
    let has_room = Memo::new(move |_| count.get() < effects::MAX_EFFECTS);
    view! {
        <For each=move || 0..count.get() key=|index| *index children=effect />
        {move || has_room.get().then(|| editor.control(add, |_| Ok(BuildEdit::AddEffect)))}
    }
}
