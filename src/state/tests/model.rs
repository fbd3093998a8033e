//! Random play against a model that only notes what the player entered, and where.

use super::browser::{Memory, Tab};
use crate::state::Standing;
use crate::state::session::Mark;
use engine::input::Kind;
use engine::shelf::NAME;
use engine::{Calculator, Link};
use odds::Dice;
use std::collections::BTreeMap;
use std::rc::Rc;

/// What the player entered, by its family or route and its parameter.
type Entered = BTreeMap<(&'static str, String), String>;

struct Player {
    dice: Dice,
    storage: Rc<Memory>,
    tabs: [Tab; 2],
    mine: Entered,
    /// By tab and visit.
    visits: BTreeMap<(usize, u64), Entered>,
    /// The level of each saved entry, by shelf and name.
    saved: BTreeMap<(&'static str, String), String>,
    /// How many values have been compared.
    checked: usize,
}

fn key(calculator: &Calculator, parameter: &str) -> (&'static str, String) {
    let (group, _) = calculator.owner(parameter).unwrap();
    (group.family.unwrap_or(calculator.route), parameter.to_owned())
}

impl Player {
    fn any<T: Clone>(&mut self, among: &[T]) -> T {
        among[self.dice.roll(among.len() as i32) as usize - 1].clone()
    }

    fn any_page(&mut self) -> &'static Calculator {
        self.any(&calculators::all().filter(|page| !page.groups.is_empty()).collect::<Vec<_>>())
    }

    /// A number or choice of the page, whether or not it matters now, and a value for it. Some are mistakes.
    fn any_value(&mut self, page: &Calculator) -> (String, String) {
        let all = page.groups.iter().flat_map(|group| group.fields.iter().map(move |field| (group.prefix, *field)));
        let simple = all.filter(|(_, field)| {
            matches!(field.kind, Kind::Number(_) | Kind::Flag | Kind::Choice(_)) || field.name.starts_with("luc")
        });
        // These say what else they change, and the stories test them. A character's class and level change nothing.
        let simple: Vec<_> = simple
            .filter(|(_, field)| {
                field.then.is_none() || ["class", "level"].contains(&field.name) && page.route.starts_with("mm1")
            })
            .collect();
        let (prefix, field) = self.any(&simple[..simple.len().min(40)]);
        let value = match field.kind {
            Kind::Choice(choices) => self.any(choices).0.to_owned(),
            Kind::Flag => self.any(&["0", "1"]).to_owned(),
            _ if field.name == "luc_table" => format!("50:{}", self.dice.roll(400)),
            _ if self.dice.roll(12) == 1 => "abc".to_owned(),
            _ => self.dice.roll(6).to_string(),
        };
        (format!("{prefix}{}", field.name), value)
    }

    fn visit(&self, tab: usize) -> Option<(usize, u64)> {
        if let Some(Mark::Visit(id)) = self.tabs[tab].session.mark() { Some((tab, id)) } else { None }
    }

    fn entered(&mut self, tab: usize) -> &mut Entered {
        match self.visit(tab) {
            Some(visit) => self.visits.entry(visit).or_default(),
            None => &mut self.mine,
        }
    }

    fn edit(&mut self, tab: usize, page: &Calculator, parameter: &str, value: &str) {
        let changes = self.tabs[tab].value(parameter) != value;
        self.tabs[tab].edit(parameter, value);
        if changes {
            self.entered(tab).insert(key(page, parameter), value.to_owned());
        }
    }

    fn open_foreign_link(&mut self, tab: usize) {
        let page = self.any_page();
        let mut link = Link::new(page.route);
        for _ in 0..3 {
            let (parameter, value) = self.any_value(page);
            link.set(&parameter, &value);
        }
        self.tabs[tab].paste(&link.to_string());
        assert_eq!(self.tabs[tab].session.link(), page.address(&page.complete(&link)), "a link shows what it says");
        let complete = page.complete(&link);
        let named = link.parameters.iter().map(|(name, _)| name.clone());
        for parameter in page.mattering(&complete).into_iter().chain(named) {
            self.entered(tab).insert(key(page, &parameter), complete.text(&parameter).to_owned());
        }
    }

    fn keep(&mut self, tab: usize) {
        let Some(visit) = self.visit(tab) else { return };
        let shown = self.tabs[tab].session.inputs();
        let whole = self.tabs[tab].session.visit.clone().unwrap();
        self.tabs[tab].act(|session| session.keep());
        // An edit in a visit brings its whole family along, as it was shown.
        for (record, values) in &whole.records {
            let (_, owner) = record.split_once(':').unwrap();
            let says_nothing = values.parameters.iter().all(|(_, value)| value.is_empty());
            self.mine.retain(|(own, name), value| {
                *own != owner || values.get(name).is_none_or(|kept| kept == value || says_nothing)
            });
        }
        let kept = self.visits.remove(&visit).unwrap_or_default();
        let has_tables = kept.iter().any(|((owner, _), value)| *owner == "l2-server" && !value.is_empty());
        self.mine
            .extend(kept.into_iter().filter(|((owner, _), _)| has_tables || !["l2-server", "l2-pin"].contains(owner)));
        // A value of mine that the link does not use is still mine, even a slip that the visit hid.
        for parameter in
            self.tabs[tab].session.calculator().unwrap().mattering(&shown).iter().filter(|own| own.ends_with("level"))
        {
            assert_eq!(self.tabs[tab].value(parameter), shown.text(parameter));
        }
    }

    fn save(&mut self, tab: usize, page: &Calculator) {
        let Some(shelf) = page.groups.iter().find_map(|group| group.shelf).filter(|_| page.takes("name")) else {
            return;
        };
        let name = self.any(&["Ann", "Bo"]);
        self.edit(tab, page, "name", name);
        let undos = self.tabs[tab].session.last_done().map(|done| done.number);
        if self.tabs[tab].act(|session| session.save_current(shelf)).is_err() {
            return;
        }
        let (name, level) = (self.tabs[tab].value("name"), self.tabs[tab].value("level"));
        self.entered(tab).insert(key(page, "name"), name.clone());
        if self.saved.insert((shelf.key, name), level.clone()).is_some_and(|old| old != level) {
            assert_ne!(self.tabs[tab].session.last_done().map(|done| done.number), undos, "replacing is announced");
        }
    }

    fn step(&mut self) {
        let tab = self.any(&[0, 1]);
        let page = self.tabs[tab].session.calculator().unwrap();
        let stored = self.storage.values.borrow().clone();
        let roll = self.dice.roll(20);
        let mut may_write = false;
        match roll {
            1..=7 => {
                may_write = self.visit(tab).is_none();
                let (parameter, value) = self.any_value(page);
                self.edit(tab, page, &parameter, &value);
            }
            8..=10 => {
                let route = self.any_page().route;
                self.tabs[tab].click(route);
            }
            11 | 12 => self.tabs[tab].go(-1),
            13 => self.tabs[tab].go(1),
            14 => self.tabs[tab].reload(),
            15 | 16 => self.open_foreign_link(tab),
            17 => self.tabs[tab].back_to_mine(),
            18 => {
                may_write = true;
                self.save(tab, page);
            }
            19 => {
                may_write = true;
                self.keep(tab);
            }
            _ => {
                may_write = true;
                let before =
                    (self.tabs[tab].session.inputs(), self.tabs[tab].session.last_done().map(|done| done.number));
                self.tabs[tab].act(|session| session.reset());
                if self.tabs[tab].session.last_done().map(|done| done.number) != before.1 {
                    self.tabs[tab].act(|session| session.undo());
                }
                assert_eq!(self.tabs[tab].session.inputs(), before.0, "undo takes a reset back");
            }
        }
        assert!(may_write || *self.storage.values.borrow() == stored, "move {roll} wrote to storage");
    }

    /// Both tabs show every value that was entered for their pages, and list everything that was saved.
    fn check(&mut self) {
        for tab in 0..2 {
            let session = &self.tabs[tab].session;
            let page = session.calculator().unwrap();
            let visited = self.visit(tab).map(|visit| self.visits.get(&visit).cloned().unwrap_or_default());
            for (parameter, shown) in page.complete(&session.inputs()).parameters {
                if let Some(entered) = visited.as_ref().unwrap_or(&self.mine).get(&key(page, &parameter)) {
                    assert_eq!(*entered, shown, "{parameter} on {}", page.route);
                    self.checked += 1;
                }
            }
            for shelf in calculators::GAMES.map(|game| game.shelf) {
                let rows = session.rows(shelf).into_iter().filter(|row| row.standing == Standing::Saved);
                let listed: Vec<_> =
                    rows.map(|row| (row.entry.value(&NAME).to_owned(), row.entry.text("level").to_owned())).collect();
                let saved = self.saved.iter().filter(|((own, _), _)| *own == shelf.key);
                assert_eq!(listed, saved.map(|((_, name), level)| (name.clone(), level.clone())).collect::<Vec<_>>());
            }
        }
    }
}

#[test]
fn no_entered_value_is_lost_or_silently_changed() {
    for seed in 0..40 {
        let storage = Rc::new(Memory::default());
        let tabs = ["l2/luck", "mm1/duel"].map(|route| Tab::new(&storage, route));
        let mut player = Player {
            dice: Dice::new(seed),
            storage,
            tabs,
            mine: Entered::new(),
            visits: BTreeMap::new(),
            saved: BTreeMap::new(),
            checked: 0,
        };
        player.edit(0, calculators::find("l2/luck").unwrap(), "level", "88");
        for _ in 0..200 {
            player.step();
            player.check();
        }
        assert!(player.checked > 1000, "seed {seed} checked only {} values", player.checked);
    }
}
