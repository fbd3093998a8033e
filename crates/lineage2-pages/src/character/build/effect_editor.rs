//! A private server's own effects in a build's editor.

use super::edit::BuildEdit;
use super::effects::{self, EffectEdit, MAX_EFFECTS};
use crate::names::word;
use engine::input::{Control, Widget};
use engine::{Say, Text, say, text};
use leptos::prelude::*;
use lineage2::character::build::Build;
use lineage2::stats::bonus::BaseStat;
use lineage2::stats::stat::Stat;
use ui::Editor;

#[component]
pub fn EffectEditor(editor: Editor<Build>) -> impl IntoView {
    let count = editor.watch(|build| build.custom_effects.len());
    let add = || {
        let hint =
            say!("To compete with a buff, use its type: pa_up for Might, pd_up for Shield, avoid_up for Agility.");
        Control::new("effects/add", &text!("Add an effect"), Widget::Button, "").wide().hinted(hint)
    };
    let has_room = move || count.get() < MAX_EFFECTS;
    view! {
        <For each=move || 0..count.get() key=|index| *index children=move |index| effect(editor, index) />
        <Show when=has_room>{editor.control(add, |_| Ok(BuildEdit::AddEffect))}</Show>
    }
}

fn effect(editor: Editor<Build>, index: usize) -> impl IntoView {
    let custom = editor.watch(move |build| build.custom_effects.get(index).cloned().unwrap_or_else(effects::blank));
    let effect = move || custom.read().effect;
    let range = move || effects::range(effect().target, effect().mode);
    let control = move |number: usize, label: Text, widget: Widget, text: &str| {
        Control::new(&format!("effects/{index}/{number}"), &label, widget, text)
    };
    let change = move |edit| Ok::<_, Say>(BuildEdit::ChangeEffect(index, edit));

    let title = move || {
        Control::new(&format!("effects/{index}"), &say!("Own effect {0}", index + 1), Widget::Entry(Vec::new()), "")
    };
    let stat = move || {
        let keys = Stat::all().map(Stat::key).chain(BaseStat::ALL.map(BaseStat::key));
        let options = keys.map(|key| (key.to_owned(), word(key))).collect();
        control(0, text!("Stat"), Widget::Select(options), effect().target.key()).wide()
    };
    let mode = move || {
        let options =
            effects::modes(effect().target).iter().map(|&mode| (mode.key().to_owned(), effects::mode_name(mode)));
        control(1, text!("Kind"), Widget::Select(options.collect()), effect().mode.key())
    };
    let value = move || control(2, text!("Value"), Widget::Number(range()), &effect().value.to_string());
    let abnormal_type = move || control(3, text!("Abnormal type"), Widget::Line, &custom.read().abnormal_type);
    let abnormal_level = move || {
        let level = effects::spell_level(custom.read().abnormal_level);
        control(4, text!("Abnormal level"), Widget::Number(effects::LEVEL), &level)
    };
    vec![
        editor.control(title, move |_| Ok(BuildEdit::RemoveEffect(index))),
        editor.control(stat, move |key| change(EffectEdit::Target(effects::read_target(key)?))),
        editor.control(mode, move |key| change(EffectEdit::Mode(effects::read_mode(key)?))),
        editor.control(value, move |text| change(EffectEdit::Value(untrack(range).read(text)?))),
        editor.control(abnormal_type, move |text| change(EffectEdit::AbnormalType(text.to_owned()))),
        editor.control(abnormal_level, move |text| change(EffectEdit::AbnormalLevel(effects::read_level(text)?))),
    ]
}
