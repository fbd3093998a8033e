//! A page's inputs in words, for a folded form, an export and a picture.

use crate::input::number::quoted;
use crate::input::{Group, Kind, Place};
use crate::thing::Thing;
use crate::{Inputs, Say, Slot, formula};

/// A thing's group with more values than this states only those that are not the default.
const FEW_INPUTS: usize = 3;

impl Slot {
    fn in_words(&self) -> Say {
        self.mistake().map_or_else(|| self.input.describe(&self.scope), |mistake| Say::Plain(quoted(&mistake.text)))
    }

    /// A zero that is the default goes without saying.
    fn is_worth_stating(&self) -> bool {
        self.matters()
            && self.input.used_on != Some(&[])
            && !self.in_words().is_nothing()
            && (self.input.default != "0" || self.value() != "0" || matches!(self.input.kind, Kind::Pick(_)))
    }
}

impl Inputs {
    /// The things that the answer depends on now.
    pub fn things_in_use(&self) -> Vec<&'static Thing> {
        let in_use = |thing: &&Thing| thing.parts.iter().any(|part| self.uses(part.key));
        self.calculator().things.iter().copied().filter(in_use).collect()
    }

    pub fn uses(&self, part: &str) -> bool {
        self.calculator().groups.iter().any(|group| group.part == part && group.matters(self))
    }

    /// Whose odds these are: the party or the build, if the page has one, and the question's key inputs.
    pub fn whose(&self) -> Say {
        let has_name = |thing: &&Thing| thing.shelf.is_some();
        let named = self.things_in_use().into_iter().find(has_name);
        let in_summary =
            |slot: &Slot| named.is_some_and(|thing| thing.parts.iter().any(|part| part.key == slot.group.part));
        let keys = self.calculator().key_inputs.iter().filter_map(|input| self.slot(input.name));
        let stated = keys.filter(|slot| {
            !in_summary(slot) && slot.matters() && slot.input.used_on.is_none() && !slot.in_words().is_nothing()
        });
        let stated = stated.map(|slot| Say::Labelled(slot.input.label, Box::new(slot.in_words())));
        Say::list(" · ", named.map(|thing| (thing.summary)(self)).into_iter().chain(stated).collect())
    }

    /// The other inputs: a line for each group.
    pub fn in_brief(&self) -> Vec<Say> {
        let groups = self.calculator().groups.iter().filter(|group| group.place != Place::Play && group.matters(self));
        let line = |group| {
            Some(self.in_a_line(group))
                .filter(|values| !values.is_nothing())
                .map(|values| if group.prefix.is_empty() { values } else { formula!("{0} ({1})", group.title, values) })
        };
        groups.filter_map(line).collect()
    }

    /// A group's values, but for the key inputs.
    pub fn in_a_line(&self, group: &'static Group) -> Say {
        if let Some(summary) = group.summary {
            return summary(&self.scoped(group.prefix));
        }
        let mut slots = self.slots_of([group]);
        slots.retain(|slot| !self.calculator().is_key(&slot.parameter) && slot.is_worth_stating());
        if group.place == Place::Folded || (group.place != Place::Open && slots.len() > FEW_INPUTS) {
            slots.retain(|slot| slot.value() != slot.input.default || slot.mistake().is_some());
        }
        let line = |slot: &Slot| match slot.input.kind {
            Kind::Flag if slot.value() == "1" => Say::Text(slot.input.label),
            _ => Say::Labelled(slot.input.label, Box::new(slot.in_words())),
        };
        Say::list(" · ", slots.iter().map(line).collect())
    }

    /// Labels and values, for exports.
    pub fn stated(&self) -> Vec<(Say, Say)> {
        let labelled = |slot: Slot| {
            let owner = Say::Text(slot.group.title).only_if(!slot.group.prefix.is_empty());
            (Say::Text(slot.input.label).aside(owner), slot.in_words())
        };
        self.slots_of(self.calculator().groups).into_iter().filter(Slot::is_worth_stating).map(labelled).collect()
    }
}
