//! Who is there to buff the player.

use crate::character::build;
use crate::fights::target;
use crate::names::class_name;
use engine::input::{Control, Group, Input, Spelling, Widget, entries, joined};
use engine::{Inputs, Say, fields, options, say, text};
use leptos::prelude::*;
use lineage2::catalogue::Class;
use lineage2::character::best_buffs::Buffers;
use ui::{Boxes, Component};

/// Over twice a full party.
const MOST: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Who {
    Everything,
    OnlyMe,
    Chosen,
}

pub static BUFFERS: Input<Who> = Input::choice(
    "buffers",
    text!("Who buffs me"),
    options![
        ("all", Who::Everything, text!("NPC buffer")),
        ("own", Who::OnlyMe, text!("Only me")),
        ("chosen", Who::Chosen, text!("My party")),
    ],
)
.when(|inputs| !target::is_olympiad(inputs));

static CLASSES: Input<Vec<&Class>> = {
    let spelling = Spelling::<Vec<&Class>> {
        read: |text, inputs| match entries(text) {
            list if list.len() > MOST => Err(say!("list at most {0}.", MOST)),
            list => list.into_iter().map(|id| build::find_class(id, inputs)).collect(),
        },
        write: |classes| joined(classes.iter().map(|class| class.id)),
        describe: |classes, _| Say::list(", ", classes.iter().map(|class| class_name(class.id)).collect()),
    };
    // A prophet, a swordsinger and a bladedancer.
    Input::spelled("buffer_classes", text!("Buffers"), spelling, "17,21,34")
        .written("up to 20 class ids")
        .drawn_by(&Component(party))
        .when(|inputs| inputs.get(&BUFFERS) == Who::Chosen && !target::is_olympiad(inputs))
};

pub static RARE: Input<bool> = Input::flag("rare_buffs", text!("Also short buffs, potions and heroes’ skills"));

pub const GROUP: Group = Group::new(CLASSES.field.label, fields![BUFFERS, CLASSES, RARE]);

fn party() -> AnyView {
    let boxes = Boxes::of_question();
    let classes = boxes.watch(|inputs| inputs.get(&CLASSES));
    let entry = move |class: &'static Class| {
        let id = format!("{}/{}", CLASSES.name, class.id);
        boxes.control(
            move || Control::new(&id, &class_name(class.id), Widget::Entry(Vec::new()), ""),
            move |inputs, _| {
                remove(inputs, class);
                Ok(Say::Nothing)
            },
        )
    };
    let picker = || Control::new("buffer_classes/add", &text!("Add a buffer"), Widget::Pick(say!("Choose…")), "");
    view! {
        <For each=move || classes.get() key=|class| class.id children=entry />
        {boxes.picker(picker, build::classes, add)}
    }
    .into_any()
}

fn add(inputs: &mut Inputs, id: &str) -> Result<Say, Say> {
    let (class, mut classes) = (build::find_class(id, inputs)?, inputs.get(&CLASSES));
    if classes.len() >= MOST {
        return Err(say!("list at most {0}.", MOST));
    }
    if !classes.contains(&class) {
        classes.push(class);
    }
    inputs.set(&CLASSES, classes);
    Ok(Say::Nothing)
}

/// A party without its last buffer is the player alone.
fn remove(inputs: &mut Inputs, class: &Class) {
    let mut classes = inputs.get(&CLASSES);
    classes.retain(|listed| *listed != class);
    if classes.is_empty() {
        inputs.set(&BUFFERS, Who::OnlyMe);
    } else {
        inputs.set(&CLASSES, classes);
    }
}

pub fn read(inputs: &Inputs) -> Buffers {
    match inputs.get(&BUFFERS) {
        Who::Everything => Buffers::Everything,
        Who::OnlyMe => Buffers::Classes(Vec::new()),
        Who::Chosen => Buffers::Classes(inputs.get(&CLASSES)),
    }
}
