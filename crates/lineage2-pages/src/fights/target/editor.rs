//! The target's editor.

use super::enemy::Enemy;
use super::parameters::{EDITED_STATS, ENEMY, MONSTER, OLYMPIAD, SIDE, faces_player};
use super::value::{Target, TargetEdit};
use crate::character::build::{self, SHELF};
use engine::input::{Choice, Control, Parameter, Widget};
use engine::thing::NAME;
use engine::{Inputs, Link, Say, fields, say, text};
use leptos::prelude::*;
use ui::{Boxes, Editor, EditorCode, Fold};

pub const EDITOR: EditorCode = EditorCode::new(editor);

fn editor() -> AnyView {
    let Some(editor) = Editor::<Target>::open(&super::THING) else { return ().into_any() };
    let boxes = editor.boxes;
    let has_enemy = editor.watch(|target| target.enemy.is_some());
    let has_saved_builds = boxes.watch(|inputs| !inputs.saved(&SHELF).is_empty());
    let faces_monster = boxes.watch(|inputs| !faces_player(inputs));
    view! {
        <div class="controls">
            {editor.inputs("", fields![MONSTER])}
            <Show when=move || has_enemy.get()>{chosen_enemy(editor)}</Show>
            {editor.inputs("", fields![OLYMPIAD, SIDE])}
            {typical_enemies(boxes)}
            <Show when=move || has_saved_builds.get()>{saved_enemies(boxes)}</Show>
            {linked_enemy(editor)}
        </div>
        <Show when=move || faces_monster.get()>
            <Fold title=EDITED_STATS.title>{editor.inputs("", EDITED_STATS.fields)}</Fold>
        </Show>
    }
    .into_any()
}

fn chosen_enemy(editor: Editor<Target>) -> AnyView {
    let name = editor.boxes.watch(|inputs| inputs.described(&ENEMY));
    let hint = editor.boxes.watch(enemy_hint);
    let control = move || Control::new("enemy/clear", &name.get(), Widget::Entry(Vec::new()), "").hinted(hint.get());
    editor.control(control, |_| Ok(TargetEdit::NoEnemy))
}

fn enemy_hint(inputs: &Inputs) -> Say {
    match &inputs.thing::<Target>().enemy {
        Some(_) if !faces_player(inputs) => say!("A player does not count here: only a build can fight one."),
        Some(enemy) if enemy.is_saved => match Enemy::saved(&enemy.build.name, inputs) {
            Ok(_) => say!("To change it, save a build under its name."),
            Err(why_not) => why_not,
        },
        _ => Say::Nothing,
    }
}

fn typical_enemies(boxes: Boxes) -> AnyView {
    let widget = || Widget::Pick(say!("A typical one of a class…"));
    let control = move || Control::new("enemy/typical", &text!("Or another player"), widget(), "");
    boxes.picker(control, build::classes, |inputs, class| {
        let enemy = Enemy::typical(build::find_class(class, inputs)?, inputs);
        Ok(inputs.apply(TargetEdit::Enemy(Box::new(enemy))))
    })
}

fn saved_enemies(boxes: Boxes) -> AnyView {
    let control = || Control::new("enemy/entry", &text!("Or a saved build"), Widget::Pick(say!("Choose…")), "");
    let choices = |inputs: &Inputs| {
        let choice = |entry: &Link| Choice::new(&entry.text(NAME), &entry.text(NAME), (SHELF.summary)(entry, inputs));
        inputs.saved(&SHELF).iter().map(choice).collect()
    };
    boxes.picker(control, choices, |inputs, name| {
        let enemy = Enemy::saved(name, inputs)?;
        Ok(inputs.apply(TargetEdit::Enemy(Box::new(enemy))))
    })
}

/// Unlike `editor.inputs`, it stays in view where a player does not count, as the two lists do.
fn linked_enemy(editor: Editor<Target>) -> AnyView {
    let query = editor.boxes.watch(|inputs| ENEMY.write(inputs));
    let control = move || Control::new(ENEMY.name, &ENEMY.label, Widget::Line, &query.get()).wide();
    editor.boxes.control(control, |inputs, link| ENEMY.edit(inputs, link))
}
