//! The party, from any page of its game.

use super::session::Session;
use engine::input::Shelf;
use engine::shelf::NAME;
use engine::team::Team;
use engine::{Link, Say, say};

/// A member, as a page for one character offers it.
#[derive(Clone, Debug, PartialEq)]
pub struct Teammate {
    pub name: Say,
    pub entry: Link,
}

impl Session {
    pub fn teammates(&self, shelf: &Shelf, team: &Team) -> Vec<Teammate> {
        let Some(page) = calculators::find(team.route) else { return Vec::new() };
        let inputs = self.inputs_of(page);
        let teammate = |place| Teammate {
            name: team.name(&inputs, place),
            entry: shelf.entry(&inputs.scoped(team.prefixes[place])),
        };
        (0..team.count(&inputs)).map(teammate).collect()
    }

    fn change_team(&mut self, team: &Team, change: impl FnOnce(&mut Link) -> Say) {
        let Some(page) = calculators::find(team.route) else { return };
        self.undoably(|session| session.changing_on(page, |_, inputs| change(inputs)));
    }

    /// Makes a file's entries the team, and sets whatever `also` names, as one step.
    pub fn fill_team(&mut self, shelf: &Shelf, team: &Team, entries: &[Link], also: &Link) {
        self.change_team(team, |inputs| {
            team.fill(shelf, inputs, entries);
            inputs.merge(also, "");
            let names = (0..team.count(inputs)).map(|place| team.name(inputs, place));
            say!("{0}: now {1}.", team.title, Say::list(", ", names.collect()))
        });
    }

    pub fn move_up(&mut self, team: &Team, place: usize) {
        self.change_team(team, |inputs| {
            team.move_up(inputs, place);
            Say::Nothing
        });
    }

    pub fn dismiss(&mut self, team: &Team, place: usize) {
        self.change_team(team, |inputs| {
            let name = team.name(inputs, place);
            team.remove(inputs, place);
            say!("Removed: {0}.", name)
        });
    }

    /// Makes a member the character of the pages for one.
    pub fn pick_teammate(&mut self, shelf: &'static Shelf, teammate: &Teammate) {
        self.undoably(|session| {
            let picked = session.changing(|_, inputs| {
                shelf.apply(&teammate.entry, inputs, "");
                say!("Loaded: {0}.", teammate.name)
            });
            session.disown_replaced(&picked.1);
            picked
        });
    }

    /// Puts the page's character in a place. One who is there already keeps the tactic.
    pub fn enlist(&mut self, shelf: &Shelf, team: &Team, place: usize) {
        let entry = shelf.entry(&self.inputs());
        self.change_team(team, |inputs| {
            if place < team.count(inputs) {
                inputs.merge(&entry, team.prefixes[place]);
            } else {
                shelf.apply(&entry, inputs, team.prefixes[place]);
            }
            say!("{0}: {1} is up to date.", team.title, team.name(inputs, place))
        });
    }
}

/// The place that a character belongs in: that of a namesake, or the one that it was `picked` from.
pub fn place_of(entry: &Link, teammates: &[Teammate], picked: Option<usize>) -> Option<usize> {
    let namesake =
        |place: &usize| teammates.get(*place).is_some_and(|own| own.entry.value(&NAME) == entry.value(&NAME));
    let named = (0..teammates.len()).find(|place| !entry.is(&NAME, "") && namesake(place));
    teammates.iter().position(|own| own.entry == *entry).or(picked.filter(namesake)).or(named)
}
