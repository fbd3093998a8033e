//! Who is there to buff the player.

use crate::character::build;
use crate::fights::target;
use crate::names::class_name;
use engine::input::{Control, Controls, Group, Input, Spelling, Widget, entries, joined};
use engine::{Inputs, Say, fields, options, say, text};
use lineage2::catalogue::Class;
use lineage2::character::best_buffs::Buffers;

/// Over twice a full party.
const MOST: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Who {
    Everything,
    Own,
    Chosen,
}

pub static BUFFERS: Input<Who> = Input::choice(
    "buffers",
    text!("Who buffs me"),
    options![
        ("all", Who::Everything, text!("NPC buffer")),
        ("own", Who::Own, text!("Only me")),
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
        .with(&Controls { draw, press, choices: build::classes })
        .when(|inputs| inputs.get(&BUFFERS) == Who::Chosen && !target::is_olympiad(inputs))
};

pub static RARE: Input<bool> = Input::flag("rare_buffs", text!("Also short buffs, potions and heroes’ skills"));

pub const GROUP: Group = Group::new(CLASSES.field.label, fields![BUFFERS, CLASSES, RARE]);

fn draw(inputs: &Inputs) -> Vec<Control> {
    let entry =
        |class: &Class| CLASSES.part(&class.id.to_string(), &class_name(class.id), Widget::Entry(Vec::new()), "");
    let add = CLASSES.part("add", &text!("Add a buffer"), Widget::Pick(say!("Choose…")), "");
    inputs.get(&CLASSES).into_iter().map(entry).chain([add]).collect()
}

fn press(inputs: &mut Inputs, key: &str, text: &str) {
    let mut classes = inputs.get(&CLASSES);
    classes.retain(|class| ![key, text].contains(&class.id.to_string().as_str()));
    classes.extend(build::find_class(text, inputs).ok().filter(|_| key == "add" && classes.len() < MOST));
    if classes.is_empty() {
        inputs.set(&BUFFERS, Who::Own);
    } else {
        inputs.set(&CLASSES, classes);
    }
}

pub fn read(inputs: &Inputs) -> Buffers {
    match inputs.get(&BUFFERS) {
        Who::Everything => Buffers::Everything,
        Who::Own => Buffers::Classes(Vec::new()),
        Who::Chosen => Buffers::Classes(inputs.get(&CLASSES)),
    }
}
