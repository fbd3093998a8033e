//! The moves of a page that follows the player through a game, such as a scroll that failed.

use crate::{Action, Session};
use engine::{Link, Say, say};

/// The inputs that a move changed.
pub struct Move {
    before: Link,
    after: Link,
}

impl Session {
    pub fn make_move(&mut self, changes: &Link, told: Say) {
        let before = self.present_values(changes);
        self.put(changes, told);
        self.moves.push(Move { before, after: self.present_values(changes) });
    }

    /// The index of the last move whose inputs are still as it left them.
    pub fn last_move(&self) -> Option<usize> {
        self.moves.iter().rposition(|made| self.present_values(&made.after) == made.after)
    }

    /// Unlike Undo, it leaves whatever else was edited since.
    pub fn take_back_move(&mut self) {
        if let Some(index) = self.last_move() {
            let made = self.moves.split_off(index).remove(0);
            self.put(&made.before, say!("The last move is taken back."));
        }
    }

    fn put(&mut self, values: &Link, told: Say) {
        _ = self.change(Action::default(), |inputs| {
            for (parameter, text) in &values.parameters {
                inputs.put(parameter, text);
            }
            Ok(told)
        });
    }

    fn present_values(&self, named: &Link) -> Link {
        let value = |(name, _): &(String, String)| Some((name.clone(), self.inputs()?.slot(name)?.value()));
        Link { route: self.route.clone(), parameters: named.parameters.iter().filter_map(value).collect() }
    }
}
