//! The form as a page shows it: the key inputs first, and every group with a line of its values.

use crate::input::number::quoted;
use crate::input::{Control, Field, Grid, Group, Kind, Place, Problem, Slot, Widget, each_slot};
use crate::{Calculator, Link, Say, formula, row, say, tabulate};

/// A group with no more values than this states them all. A longer one states those that are not the default.
const FEW_INPUTS: usize = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub key_controls: Vec<Control>,
    /// One for each of the calculator's groups.
    pub folds: Vec<Fold>,
    /// None unless a table of one figure is asked for.
    pub table_controls: Vec<Control>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fold {
    pub in_use: bool,
    pub controls: Vec<Control>,
    /// What is shown while the group is folded.
    pub values: Say,
    /// It has no value to show, so its title is enough.
    pub is_untouched: bool,
}

impl Calculator {
    /// An input's label, with its group's title if another input has the same.
    pub fn label_of(&self, parameter: &str) -> Say {
        let Some((group, field)) = self.owner(parameter) else { return Say::Nothing };
        let namesakes =
            self.groups.iter().flat_map(|group| group.fields).filter(|own| own.label == field.label).count();
        Say::Text(field.label).aside(Say::Text(group.title).only_if(namesakes > 1 && !self.is_key(parameter)))
    }

    /// Whose odds these are: the party or the character, if the page has one, and its other key inputs.
    pub fn whose(&self, link: &Link) -> Say {
        let shelf = self.groups.iter().filter(|group| group.matters(link)).find_map(|group| group.shelf);
        let who = shelf.map_or(Say::Nothing, |shelf| match shelf.team.filter(|team| team.is_on(self)) {
            Some(team) => Say::list(
                ", ",
                (0..team.count(link)).map(|place| shelf.introduce(&link.scoped(team.prefixes[place]))).collect(),
            ),
            None => shelf.introduce(link),
        });
        let in_entry = |field: &Field| {
            let summed_up = ["class", "level"].contains(&field.name);
            summed_up
                && shelf.is_some_and(|shelf| {
                    shelf.groups.iter().flat_map(|group| group.fields).any(|own| std::ptr::eq(*own, field))
                })
        };
        let address = self.address(link);
        let stated =
            self.key_inputs.iter().filter(|field| !in_entry(field)).filter_map(|field| {
                Some(formula!("{0}:\u{a0}{1}", field.label, field.describe(address.get(field.name)?)))
            });
        Say::list(" · ", [who].into_iter().chain(stated).collect())
    }

    /// The other inputs as a folded form shows them: a line for each group, and for each member of a team.
    pub fn in_brief(&self, link: &Link) -> Vec<Say> {
        let mut lines = Vec::new();
        for group in self.groups.iter().filter(|group| group.place != Place::Play && group.prefix.is_empty()) {
            let Some(team) = group.shelf.and_then(|shelf| shelf.team).filter(|team| team.is_on(self)) else {
                lines.push((Say::Text(group.title), self.values(group, link)));
                continue;
            };
            for place in 0..team.count(link) {
                let cells = team.header.iter().zip((team.row)(link, team.prefixes[place]).cells);
                let cells = cells.map(|(title, cell)| formula!("{0}:\u{a0}{1}", *title, cell));
                lines.push((team.name(link, place), Say::list(" · ", cells.collect())));
            }
        }
        lines
            .into_iter()
            .filter(|(_, values)| !values.is_nothing())
            .map(|(title, values)| formula!("{0} ({1})", title, values))
            .collect()
    }

    pub(crate) fn is_key(&self, parameter: &str) -> bool {
        self.key_inputs.iter().any(|field| field.name == parameter)
    }

    pub fn layout(&self, link: &Link, problems: &[Problem]) -> Layout {
        let mut lifted = Vec::new();
        let mut folds = Vec::new();
        for (group, section) in self.groups.iter().zip(self.sections(link, problems)) {
            let (key, mut controls): (Vec<_>, Vec<_>) =
                section.controls.into_iter().partition(|control| self.is_key(control.parameter()));
            if group.examples {
                self.mark_examples(&mut controls);
            }
            lifted.extend(key);
            let values = self.values(group, link);
            folds.push(Fold { in_use: group.matters(link), controls, is_untouched: values.is_nothing(), values });
        }
        let of_field = |field: &&'static Field| {
            lifted.iter().filter(|control| control.parameter() == field.name).cloned().collect::<Vec<_>>()
        };
        let mut key_controls: Vec<Control> = self.key_inputs.iter().flat_map(of_field).collect();
        pair_up(&mut key_controls);
        Layout { key_controls, folds, table_controls: tabulate::controls(self, link, problems) }
    }

    fn mark_examples(&self, controls: &mut [Control]) {
        let example = Link::from_query(self.example);
        for control in controls.iter_mut().filter(|control| !control.text.is_empty()) {
            let default = self.owner(&control.id).map_or("", |(_, field)| field.default);
            if [example.text(&control.id), default].contains(&control.text.as_str()) {
                control.label = control.label.clone().aside(say!("example"));
                control.idle = true;
            }
        }
    }

    fn values(&self, group: &Group, link: &Link) -> Say {
        let mut stated = Vec::new();
        each_slot(std::slice::from_ref(group), link, &mut |Slot { field, parameter, scope, matters, .. }| {
            let typed = field.counted(scope);
            if !matters || typed.trim().is_empty() || self.is_key(parameter) {
                return;
            }
            let (value, is_default) = match field.check(typed) {
                Ok(value) => (field.describe(&value), value == field.default),
                Err(_) => (Say::Plain(quoted(typed)), false),
            };
            let line = match field.kind {
                Kind::Flag | Kind::Number(_) if is_default && field.default == "0" => Say::Nothing,
                Kind::Flag if typed.trim() == "1" => Say::Text(field.label),
                _ if group.fields.len() == 1 || value.is_nothing() => value,
                _ => formula!("{0}:\u{a0}{1}", field.label, value),
            };
            stated.extend((!line.is_nothing()).then_some((line, is_default)));
        });
        let few = stated.len() <= FEW_INPUTS;

        let lines = stated.into_iter().filter(|(_, is_default)| few || !is_default).map(|(line, _)| line);
        Say::list(" · ", lines.collect())
    }

    /// What an edit did that the player may not expect or may want back; nothing if it did only what it showed.
    pub fn consequences(&self, before: &Link, after: &Link, control: &str) -> Say {
        let only_its_own = after.parameters.iter().all(|(name, value)| name == control || before.text(name) == value);
        let parameter = control.split('/').next().unwrap_or(control);
        if control == tabulate::RESULT.name && after.is(&tabulate::RESULT, "") {
            return say!("Removed: {0}.", tabulate::RESULT.label);
        }
        let Some((_, field)) = self.owner(parameter).filter(|(group, _)| !only_its_own && group.place != Place::Play)
        else {
            return Say::Nothing;
        };
        let controls = |link| self.sections(link, &[]).flat_map(|section| section.controls).collect::<Vec<_>>();
        let old = controls(before);
        let new = controls(after);
        let changed = |own: &&Control| {
            // A picker of an editor has no text, so its name is its value.
            let differs = |was: &Control| {
                was.text != own.text
                    || (own.id.contains('/') && matches!(own.widget, Widget::Pick(_)) && was.widget != own.widget)
            };
            // A grid's cells are its lists' own text in another shape.
            let in_grid = Grid::place(control).is_some() && own.widget == Widget::Line;
            own.id != control
                && !in_grid
                && !matches!(own.widget, Widget::Entry(_) | Widget::Toggle)
                && old.iter().any(|was| was.id == own.id && differs(was))
        };
        let others = Say::list(
            "; ",
            new.iter().filter(changed).map(|own| formula!("{0} → {1}", own.label, own.shown())).collect(),
        );
        let others = say!("Also changed: {0}.", others).only_if(!others.is_nothing());
        let removed = |used: &Control| {
            new.iter().all(|own| own.id != control || own.label != used.label) || new.len() < old.len()
        };
        match old.iter().find(|own| own.id == control).map(|used| (used, &used.widget)) {
            Some((used, Widget::Entry(_))) if removed(used) => say!("Removed: {0}.", used.label),
            Some((used, Widget::Button)) => {
                Say::list(" ", row![formula!("{0}: {1}.", field.label, used.label), others])
            }
            Some((_, Widget::Roll)) => Say::Nothing,
            _ => others,
        }
    }
}

/// A wide list shares its row with a number that would otherwise stand alone, to leave the first screen room.
fn pair_up(controls: &mut [Control]) {
    let is_number =
        |control: Option<&Control>| control.is_some_and(|own| matches!(own.widget, Widget::Number(_)) && own.span == 3);
    for index in 0..controls.len() {
        let is_list =
            matches!(controls[index].widget, Widget::Pick(_) | Widget::Select(_)) && controls[index].span == 6;
        if is_list && is_number(controls.get(index + 1)) && !is_number(controls.get(index + 2)) {
            controls[index].span = 4;
            controls[index + 1].span = 2;
        }
    }
}
