//! The buffs in a build's editor. The class's usual ones are toggles; any other, or one below its top level, has a row.

use super::buffs;
use super::edit::BuildEdit;
use engine::input::{Control, Widget};
use engine::{Say, say, text};
use leptos::prelude::*;
use lineage2::catalogue::{Skill, SkillRef};
use lineage2::character::build::Build;
use lineage2::character::outfit::usual_skills;
use ui::{Editor, Field, Words};

#[component]
pub fn BuffEditor(editor: Editor<Build>) -> impl IntoView {
    let (cast, catalogue) = (editor.watch(|build| build.buffs.clone()), editor.thing.read_untracked().catalogue);
    let is_listed = RwSignal::new(false);
    let toggled = move || {
        if is_listed.get() { Vec::new() } else { usual_skills(catalogue, editor.thing.read().class.is_mage()) }
    };
    let level_of = move |skill: &Skill| cast.read().iter().rfind(|buff| buff.id == skill.id).map(|buff| buff.level);
    let toggle = move |skill: &'static Skill| {
        let control = move || {
            let is_on = if level_of(skill).is_some() { "1" } else { "0" };
            Control::new(&format!("skills/t{}", skill.id), &Say::Name(skill.name, skill.name_ru), Widget::Toggle, is_on)
                .spanning(2)
        };
        editor.control(control, move |on| {
            Ok(if on == "1" { BuildEdit::Cast(skill.at_top_level()) } else { BuildEdit::Dispel(skill.id) })
        })
    };
    let rows = move || {
        let on_toggles: Vec<SkillRef> = toggled().into_iter().map(Skill::at_top_level).collect();
        let mut rows: Vec<&'static Skill> = Vec::new();
        for buff in cast.get() {
            if !on_toggles.contains(&buff) && rows.iter().all(|row| row.id != buff.id) {
                rows.extend(catalogue.skill(buff.id));
            }
        }
        rows
    };
    let row = move |skill: &'static Skill| {
        let control = move || {
            let levels = Widget::Entry(skill.ranks.iter().map(|rank| rank.level).collect());
            let level = level_of(skill).unwrap_or_default().to_string();
            Control::new(&format!("skills/{}", skill.id), &Say::Name(skill.name, skill.name_ru), levels, &level)
        };
        editor.control(control, move |level| {
            Ok(level
                .parse()
                .map_or(BuildEdit::Dispel(skill.id), |level| BuildEdit::BuffLevel(SkillRef { id: skill.id, level })))
        })
    };
    let add =
        || Control::new("skills/add", &text!("Add a buff"), Widget::Pick(say!("Search in English or Russian…")), "");
    let listed =
        Memo::new(move |_| Control::check("skills/listed", &text!("List all, with their levels"), is_listed.get()));
    view! {
        {editor.button("skills/fighter", text!("Fighter"), 2, || BuildEdit::UsualBuffs { is_mage: false })}
        {editor.button("skills/mage", text!("Mage"), 2, || BuildEdit::UsualBuffs { is_mage: true })}
        {editor.button("skills/none", text!(buffs: "None"), 2, || BuildEdit::NoBuffs)}
        <p class="caption" role="status">
            <Words say=Signal::derive(move || say!("Buffs on: {0}", cast.read().len())) />
        </p>
        <For each=toggled key=|skill| skill.id children=toggle />
        {editor.picker(add, move |_| buffs::choices(catalogue), move |key| buffs::find(key, catalogue).map(BuildEdit::Cast))}
        <Field control=listed on_edit=Callback::new(move |on: String| is_listed.set(on == "1")) />
        <For each=rows key=|skill| skill.id children=row />
    }
}
