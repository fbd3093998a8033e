//! A buff or a class that the sheet tries out, and that leaves the player's build as it is.

use crate::catalogue::{self, skill_name};
use crate::character::build::{self, BuildEdit, buffs};
use crate::names::class_name;
use crate::server::Server;
use engine::input::{Control, Group, Input, Optional, Spelling, Widget};
use engine::{Inputs, Say, fields, formula, say, text};
use leptos::prelude::*;
use lineage2::catalogue::{Catalogue, Class, SkillRef};
use lineage2::character::build::Build;
use ui::{Boxes, Component};

#[derive(Clone, Copy)]
pub enum WhatIf {
    Buff(SkillRef),
    /// A typical build of the class, at the player's level or the class's least.
    Class(&'static Class),
}

pub static WHAT_IF: Optional<WhatIf> = {
    let spelling = Spelling { read, write: spell, describe: |what_if, inputs| what_if.name(inputs.catalogue()) };
    Input::spelled("what_if", text!("What if"), spelling, "")
        .written("`buff:id-level` adds a buff; `class:id` takes a typical build of that class")
        .optional()
        .passing()
        .drawn_by(&Component(entry))
        .when(|inputs| inputs.get(&WHAT_IF).is_some())
};

pub const GROUP: Group = Group::new(WHAT_IF.field.label, fields![WHAT_IF]);

fn read(text: &str, inputs: &Inputs) -> Result<WhatIf, Say> {
    match text.split_once(':') {
        Some(("buff", buff)) => buffs::find(buff, inputs.catalogue()).map(WhatIf::Buff),
        Some(("class", id)) => build::find_class(id, inputs).map(WhatIf::Class),
        _ => Err(catalogue::unknown(text)),
    }
}

fn spell(what_if: &WhatIf) -> String {
    match what_if {
        WhatIf::Buff(buff) => format!("buff:{buff}"),
        WhatIf::Class(class) => format!("class:{}", class.id),
    }
}

impl WhatIf {
    /// The sheet of the player's build, with this tried out.
    pub fn link(self) -> String {
        format!("l2/sheet?{}={}", WHAT_IF.name, spell(&self))
    }

    fn name(self, catalogue: &Catalogue) -> Say {
        match self {
            Self::Buff(buff) => catalogue.rank(buff).map_or(Say::Nothing, |(skill, _)| skill_name(skill, buff.level)),
            Self::Class(class) => class_name(class.id),
        }
    }

    /// What the answer counts. `tried` is the build with this applied.
    pub fn notice(self, tried: &Build) -> Say {
        match self {
            Self::Buff(_) => say!("Counted with {0}. Your build is not changed.", self.name(tried.catalogue)),
            Self::Class(_) => say!("A typical build: {0}. Your build is not changed.", build::introduce(tried)),
        }
    }

    pub fn try_out(self, inputs: &mut Inputs) -> Say {
        match self {
            Self::Buff(buff) => inputs.apply(BuildEdit::Cast(buff)),
            Self::Class(class) => {
                let (buffer, build) = (inputs.thing::<Server>().buffer(), inputs.thing_mut::<Build>());
                let typical = Build::typical(build.catalogue, class, build.level.max(class.min_level), buffer);
                *build = Build { chronicle: build.chronicle, hunt: build.hunt, ..typical };
                say!("Wearing a typical level {0} outfit.", build.level)
            }
        }
    }
}

pub fn make_mine(inputs: &mut Inputs) -> Say {
    let Some(what_if) = inputs.get(&WHAT_IF) else { return Say::Nothing };
    inputs.set(&WHAT_IF, None);
    what_if.try_out(inputs)
}

fn entry() -> AnyView {
    let boxes = Boxes::of_question();
    let name = boxes.watch(|inputs| inputs.described(&WHAT_IF));
    let is_class = boxes.watch(|inputs| matches!(inputs.get(&WHAT_IF), Some(WhatIf::Class(_))));
    let entry = move || {
        Control::new("what_if/clear", &formula!("{0}: {1}", WHAT_IF.label, name.get()), Widget::Entry(Vec::new()), "")
    };
    let remove = |inputs: &mut Inputs, _: &str| {
        inputs.set(&WHAT_IF, None);
        Ok(Say::Nothing)
    };
    let button = move || {
        let label = if is_class.get() { text!("Replace my build with this one") } else { text!("Add it to my build") };
        Control::new("what_if/keep", &label, Widget::Button, "").wide()
    };
    vec![boxes.control(entry, remove), boxes.control(button, |inputs, _| Ok(make_mine(inputs)))].into_any()
}
