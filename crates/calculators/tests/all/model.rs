//! Random play in two tabs. After every move, what is stored and what is shown must be what the player would expect.

use crate::browser::{Memory, Tab};
use crate::common::{all_pages, open};
use crate::player::Player;
use engine::input::Place;
use engine::thing::{Keeping, Thing};
use engine::{Inputs, Job, Link, Say};
use mm1_pages::party::{Party, PartyEdit};
use session::{Action, Offer, Session, Standing};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

type Stored = BTreeMap<String, String>;

struct Table {
    player: Player,
    storage: Rc<Memory>,
    tabs: [Tab; 2],
    /// The names of the records that each tab's actions have written, which are all that its Undo may touch.
    written: [BTreeSet<String>; 2],
    /// The things of which an edit was stored.
    edited: BTreeSet<&'static str>,
}

fn names_of(thing: &Thing) -> Vec<String> {
    thing.parts.iter().map(|part| format!("part:{}", part.key)).collect()
}

fn question_of(inputs: &Inputs) -> String {
    session::storage::question(inputs.calculator().route)
}

/// Each value that an example gives the answer is in a control in plain view, or under a chip that says "Example".
fn assert_no_hidden_example(session: &Session) {
    let inputs = session.inputs().unwrap();
    let calculator = inputs.calculator();
    for slot in inputs.slots().into_iter().filter(|slot| slot.matters() && inputs.is_example(slot.group.part)) {
        let is_marked =
            calculator.thing_with(slot.group.part).is_some_and(|thing| session.standing(thing) == Standing::Example);
        let is_in_view = calculator.is_key(&slot.parameter) || slot.group.place == Place::Open;
        // A chosen member or a what-if stands in the hero's place.
        let stands_in = |party: &Party| party.chosen().is_some() || party.what_if.is_some();
        let is_chosen = slot.group.part == "mm1-hero" && stands_in(inputs.thing());
        let is_set = slot.value() != slot.input.default && slot.parameter != "luc";
        assert!(!is_set || is_marked || is_in_view || is_chosen, "{} of {}", slot.parameter, inputs.address());
    }
}

/// Outside a visit, what each other page shows is the same after Reset.
fn reset_and_check(tab: &mut Tab, storage: &Rc<Memory>) {
    let here = tab.inputs().calculator().route;
    let others = || {
        let routes = all_pages().into_iter().map(|page| page.calculator.route).filter(|route| *route != here);
        routes.map(|route| Tab::new(storage, route).session.link()).collect::<Vec<_>>()
    };
    let things = |tab: &Tab| {
        let parts = tab.inputs().calculator().things.iter().flat_map(|thing| thing.parts);
        parts.map(|part| tab.inputs().record(part.key)).collect::<Vec<_>>()
    };
    let before = (others(), things(tab));
    tab.act(Session::reset);
    assert_eq!((others(), things(tab)), before, "Reset on {here}");
}

impl Table {
    fn stored(&self) -> Stored {
        self.storage.values.borrow().clone()
    }

    fn changed_since(&self, before: &Stored) -> Vec<String> {
        let now = self.stored();
        let keys: BTreeSet<&String> = now.keys().chain(before.keys()).collect();
        keys.into_iter()
            .filter(|key| now.get(*key) != before.get(*key))
            .map(|key| key["lady-luck:".len()..].to_owned())
            .collect()
    }

    /// Somebody else's link, with their own things.
    fn foreign_link(&mut self) -> Link {
        let mut inputs = self.player.any(&all_pages()).example();
        (0..3).for_each(|_| self.player.edit(&mut inputs));
        inputs.short_address()
    }

    /// Makes a move that can be undone. Gives the records that it may write.
    fn act(&mut self, tab: usize) -> Vec<String> {
        let (player, tab) = (&mut self.player, &mut self.tabs[tab]);
        let inputs = tab.inputs().clone();
        let (things, mut allowed) = (inputs.things_in_use(), vec![question_of(&inputs)]);
        let thing = things.get(player.below(things.len())).copied();
        match (player.below(12), thing) {
            (0, _) => reset_and_check(tab, &self.storage),
            (1, Some(thing)) if player.below(3) == 0 => {
                tab.act(|session| session.reset_thing(thing));
                allowed = names_of(thing);
            }
            (2, Some(thing)) if thing.key == "party" => {
                let roster = player.roster();
                tab.import("party", PartyEdit::Roster(roster.clone()));
                let mine = Tab::new(&self.storage, "mm1/maps");
                let party = mine.inputs().thing::<Party>();
                let all = [party.members(), &party.bench].concat();
                assert!(
                    all.len() == roster.len() && roster.iter().all(|hero| all.contains(hero)),
                    "a roster is mine, whole"
                );
                allowed.extend(names_of(thing));
            }
            (3..=7, Some(thing)) => {
                _ = tab.act(|session| {
                    session.change(Action::named(Say::Text(thing.title)), |inputs| player.edit_thing(thing, inputs))
                });
                allowed.extend(names_of(thing));
                self.edited.extend((tab.session.standing(thing) == Standing::Mine).then_some(thing.key));
            }
            _ => {
                let Some((control, text)) = player.control(&inputs) else { return allowed };
                tab.edit(&control, &text);
                let (group, _) = inputs.calculator().owner(&control).unwrap();
                let owner = inputs.calculator().thing_with(group.part);
                allowed.extend(owner.into_iter().flat_map(names_of));
            }
        }
        allowed
    }

    fn act_and_check(&mut self, tab: usize) {
        let (stored, shown) = (self.stored(), self.tabs[tab].session.link());
        let allowed = self.act(tab);
        let changed = self.changed_since(&stored);
        assert!(changed.iter().all(|name| allowed.contains(name)), "{changed:?} changed on {shown}");
        self.written[tab].extend(changed.clone());
        let after = (self.stored(), self.tabs[tab].session.link());
        if !changed.is_empty() && self.player.below(3) == 0 {
            self.tabs[tab].act(Session::undo);
            assert_eq!((self.stored(), self.tabs[tab].session.link()), (stored, shown), "Undo");
            self.tabs[tab].act(Session::redo);
            assert_eq!((self.stored(), self.tabs[tab].session.link()), after, "Redo");
        }
    }

    /// Whatever has happened since, in either tab, a step is either refused or can be taken back exactly.
    fn turn_and_check(&mut self, tab: usize, offer: Offer) {
        let before = (self.stored(), self.tabs[tab].session.link());
        let [there, back] =
            if offer == Offer::Undo { [Session::undo, Session::redo] } else { [Session::redo, Session::undo] };
        self.tabs[tab].session.tell(Say::Nothing, None);
        self.tabs[tab].act(there);
        assert!(self.changed_since(&before.0).iter().all(|name| self.written[tab].contains(name)));
        let after = (self.stored(), self.tabs[tab].session.link());
        if self.tabs[tab].session.notice().is_none_or(|notice| notice.offer.is_none()) {
            return assert_eq!(after, before, "a step that was refused");
        }
        self.tabs[tab].act(back);
        assert_eq!((self.stored(), self.tabs[tab].session.link()), before, "{offer:?}, and back");
        self.tabs[tab].act(there);
        assert_eq!((self.stored(), self.tabs[tab].session.link()), after, "{offer:?}, again");
    }

    /// Keeping loses only what it said that it would replace.
    fn keep_and_check(&mut self, tab: usize) {
        let stored = self.stored();
        let announced: Vec<String> =
            self.tabs[tab].session.replaced_by_keeping().into_iter().map(|(_, it)| it).collect();
        self.tabs[tab].act(Session::keep);
        let changed = self.changed_since(&stored);
        for thing in all_pages().iter().flat_map(|page| page.calculator.things) {
            for part in thing.parts.iter().filter(|part| part.keeping == Keeping::Replaces) {
                let name = format!("part:{}", part.key);
                let is_lost = changed.contains(&name) && stored.contains_key(&format!("lady-luck:{name}"));
                assert!(!is_lost || announced.iter().any(|key| key == thing.key), "{name}");
            }
        }
        self.written[tab].extend(changed);
    }

    fn step(&mut self) {
        let tab = self.player.below(2);
        let (stored, shown) = (self.stored(), self.tabs[tab].session.link());
        let roll = self.player.below(24);
        match roll {
            0..=9 => return self.act_and_check(tab),
            10 => return self.turn_and_check(tab, Offer::Undo),
            11 => return self.turn_and_check(tab, Offer::Redo),
            12 => return self.keep_and_check(tab),
            13..=16 => {
                let route = self.player.any(&all_pages()).calculator.route;
                self.tabs[tab].click(route);
            }
            17 => self.tabs[tab].go(-1),
            18 => self.tabs[tab].go(1),
            19 => {
                self.tabs[tab].reload();
                assert_eq!(self.tabs[tab].session.link(), shown, "a reload");
            }
            20 => {
                self.tabs[tab].click("about");
                self.tabs[tab].go(-1);
                assert_eq!(self.tabs[tab].session.link(), shown, "Back");
            }
            21 | 22 => {
                let link = self.foreign_link().to_string();
                self.tabs[tab].paste(&link);
                assert_eq!(self.tabs[tab].session.link(), open(&link).address(), "a link shows what it says");
            }
            _ => self.tabs[tab].back_to_mine(),
        }
        assert_eq!(self.stored(), stored, "move {roll} wrote to storage");
    }

    /// Outside a visit, a tab shows just what a new one would.
    fn check(&mut self) {
        for tab in &mut self.tabs {
            let shown = tab.session.link();
            tab.act(Session::reread);
            if tab.inputs().calculator().groups.is_empty() {
                tab.click("l2/luck");
            } else if !tab.session.is_visiting() {
                assert_eq!(tab.session.link(), Tab::new(&self.storage, &shown.route).session.link());
            }
            assert_no_hidden_example(&tab.session);
        }
    }
}

#[test]
fn nothing_of_mine_is_lost_or_changed_unseen() {
    let mut edited = BTreeSet::new();
    for seed in 0..30 {
        let storage = Rc::new(Memory::default());
        let tabs = ["l2/luck", "mm1/duel"].map(|route| Tab::new(&storage, route));
        let mut table = Table { player: Player::new(seed), storage, tabs, written: Default::default(), edited };
        for _ in 0..150 {
            table.step();
            table.check();
        }
        edited = table.edited;
    }
    assert_eq!(Vec::from_iter(edited), ["build", "character", "party", "server", "stock", "target", "upgrade"]);
}

#[test]
fn whatever_is_entered_is_there_after_a_reload() {
    let mut player = Player::new(3);
    for page in all_pages() {
        let mut tab = Tab::new(&Rc::default(), page.calculator.route);
        for _ in 0..40 {
            let edit = |inputs: &mut Inputs| {
                player.edit(inputs);
                Ok(Say::Nothing)
            };
            tab.act(|session| session.change(Action::default(), edit)).unwrap();
            let shown = tab.session.link();
            tab.reload();
            assert_eq!(tab.session.link(), shown);
        }
    }
}

/// The results, or the parameters that are refused.
type Outcome = Result<Vec<(String, f64)>, Vec<String>>;

/// Nothing if it takes more steps.
fn outcome(inputs: &Inputs, steps: usize) -> Option<Outcome> {
    let mut job = Job::start(inputs, true);
    let outcome = (0..steps).find_map(|_| job.step())?;
    Some(
        outcome
            .map(|report| report.results())
            .map_err(|problems| problems.into_iter().map(|own| own.parameter).collect()),
    )
}

#[test]
fn a_copied_link_gives_the_same_results_in_a_clean_browser() {
    let mut answered = BTreeSet::new();
    for seed in 0..8 {
        let (mut player, mut tab) = (Player::new(100 + seed), Tab::new(&Rc::default(), "l2/luck"));
        // The things are made on every page, and asked about on every other.
        for page in [all_pages(), all_pages()].concat() {
            tab.click(page.calculator.route);
            tab.edit("fights", "5");
            tab.edit("trips", "2");
            for _ in 0..2 {
                let things = tab.inputs().things_in_use();
                let Some(thing) = things.get(player.below(things.len())) else { continue };
                _ = tab.act(|session| session.change(Action::default(), |inputs| player.edit_thing(thing, inputs)));
            }
            let link = tab.inputs().short_address().to_string();
            let steps = if answered.contains(page.calculator.route) { 60 } else { usize::MAX };
            let Some(mine) = outcome(tab.inputs(), steps) else { continue };
            // On a thread of its own, so that nothing which the first answer left behind can help.
            let theirs = std::thread::scope(|scope| {
                scope.spawn(|| outcome(Tab::new(&Rc::default(), &link).inputs(), usize::MAX)).join().unwrap()
            });
            assert_eq!(Some(&mine), theirs.as_ref(), "{link}");
            answered.extend(mine.is_ok().then_some(page.calculator.route));
        }
    }
    assert_eq!(answered.len(), all_pages().len(), "{answered:?}");
}
