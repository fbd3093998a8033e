//! Saving, loading and deleting characters and builds.

use super::session::Session;
use super::undo::Step;
use engine::input::Shelf;
use engine::saved::{self, Store, family_record};
use engine::shelf::NAME;
use engine::{Inputs, Link, Say, say};
use std::collections::BTreeMap;

/// For each shelf, the saved entry that the form was loaded from or saved as. Save replaces only that, and only
/// while it is still as this tab left it. The key is the shelf's, and the visit's id if there is one.
pub type Owned = BTreeMap<(&'static str, Option<u64>), Link>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Standing {
    /// Read from a file, or refused by storage. It lasts while the tab is open.
    Unsaved,
    Saved,
    /// It can be restored while the tab is open.
    Deleted,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub entry: Link,
    pub standing: Standing,
}

#[derive(Default)]
pub struct Shelves {
    pub(super) owned: Owned,
    /// The rows that are not in storage.
    aside: Vec<(&'static Shelf, Row)>,
    /// The entries of the last file that was read, in its order, and its shelf.
    last_file: Option<(&'static Shelf, Vec<Link>)>,
    /// Those of the last file that was the game's own.
    from_game: Vec<Link>,
}

fn owned_record(shelf: &Shelf) -> String {
    format!("owned:{}", shelf.key)
}

fn all_shelves() -> impl Iterator<Item = &'static Shelf> {
    calculators::GAMES.into_iter().map(|game| game.shelf)
}

impl Shelves {
    pub fn load(store: &dyn Store) -> Self {
        let owned =
            all_shelves().filter_map(|shelf| Some(((shelf.key, None), saved::load(store, &owned_record(shelf))?)));
        Self { owned: owned.collect(), ..Self::default() }
    }
}

impl Session {
    /// Unsaved rows in the order that they came, then the rest by name.
    pub fn rows(&self, shelf: &'static Shelf) -> Vec<Row> {
        let aside = self.shelves.aside.iter().filter(|(own, _)| *own == shelf).map(|(_, row)| row.clone());
        let saved = shelf.list(&*self.mine.lasting).into_iter().map(|entry| Row { entry, standing: Standing::Saved });
        let rows: Vec<Row> = aside.chain(saved).collect();
        odds::sorted_by_key(rows, |row| (row.standing != Standing::Unsaved).then(|| row.entry.value(&NAME).to_owned()))
    }

    fn owner_key(&self, shelf: &'static Shelf) -> (&'static str, Option<u64>) {
        (shelf.key, self.visit.as_ref().map(|visit| visit.id))
    }

    pub(super) fn own(&mut self, owned: Owned) {
        for shelf in
            all_shelves().filter(|shelf| owned.get(&(shelf.key, None)) != self.shelves.owned.get(&(shelf.key, None)))
        {
            match owned.get(&(shelf.key, None)) {
                Some(entry) => _ = saved::save(&*self.mine.lasting, &owned_record(shelf), entry),
                None => saved::delete(&*self.mine.lasting, &owned_record(shelf)),
            }
        }
        self.shelves.owned = owned;
    }

    fn own_entry(&mut self, shelf: &'static Shelf, entry: Option<Link>) {
        let mut owned = self.shelves.owned.clone();
        match entry {
            Some(entry) => owned.insert(self.owner_key(shelf), entry),
            None => owned.remove(&self.owner_key(shelf)),
        };
        self.own(owned);
    }

    /// A character that was replaced whole is no longer the one that was loaded.
    pub(super) fn disown_replaced(&mut self, steps: &[Step]) {
        for shelf in all_shelves() {
            let records: Vec<String> =
                shelf.groups.iter().filter_map(|group| group.family).map(family_record).collect();
            if steps.iter().any(|step| matches!(step, Step::Wrote(write) if records.contains(&write.record) && write.before != write.after)) {
                self.own_entry(shelf, None);
            }
        }
    }

    fn list_aside(&mut self, shelf: &'static Shelf, entry: &Link, standing: Standing) {
        self.unlist(shelf, entry);
        self.shelves.aside.push((shelf, Row { entry: entry.clone(), standing }));
    }

    fn unlist(&mut self, shelf: &'static Shelf, entry: &Link) {
        self.shelves.aside.retain(|(own, row)| *own != shelf || shelf.entry(&row.entry) != shelf.entry(entry));
    }

    /// Returns the entry as it was saved, perhaps under a numbered name. One that storage refuses stays in the list.
    pub(super) fn put_on_shelf(&mut self, shelf: &'static Shelf, entry: &Link, replace: bool) -> Result<Link, Say> {
        let name = shelf
            .save(&*self.mine.lasting, entry, replace)
            .inspect_err(|_| self.list_aside(shelf, entry, Standing::Unsaved))?;
        self.unlist(shelf, entry);
        Ok(shelf.entry(entry).with(NAME.name, &name))
    }

    /// Takes an entry out of storage, unless another has taken its name since.
    pub(super) fn set_aside(&mut self, shelf: &'static Shelf, entry: &Link) {
        if shelf.find(&*self.mine.lasting, entry.value(&NAME)) == Some(shelf.entry(entry)) {
            shelf.delete(&*self.mine.lasting, entry);
            self.list_aside(shelf, entry, Standing::Deleted);
        }
    }

    /// Saves the character or build on the page. Returns what to say.
    pub fn save_current(&mut self, shelf: &'static Shelf) -> Result<Say, Say> {
        let mut entry = shelf.entry(&self.inputs());
        let checked = Inputs::check(shelf.groups, &entry)
            .map_err(|mut problems| say!("Not saved. {0}", problems.remove(0).message))?;
        let name = checked.get(&NAME);
        if name.is_empty() {
            return Err(say!("Name: it is empty. Type a name to save under."));
        }
        entry.set(NAME.name, &name);
        let taken = shelf.find(&*self.mine.lasting, &name).filter(|taken| *taken != entry);
        let replaced = taken.filter(|taken| self.shelves.owned.get(&self.owner_key(shelf)) == Some(taken));
        let saved = self.put_on_shelf(shelf, &entry, replaced.is_some())?;
        let saved_name = saved.value(&NAME).to_owned();
        if saved_name != name {
            self.edit(NAME.name, &saved_name);
        }
        self.undoably(|session| {
            session.own_entry(shelf, Some(saved));
            let steps = replaced.map(|old| Step::Replaced(shelf, old)).into_iter().collect();
            (say!("The saved “{0}” was replaced.", name), steps)
        });
        Ok(if saved_name == name {
            say!("Saved as “{0}”.", name)
        } else {
            say!("“{0}” is another one’s name, so this was saved as “{1}”.", name, saved_name)
        })
    }

    /// Saves an unsaved row, or restores a deleted one.
    pub fn save_row(&mut self, shelf: &'static Shelf, entry: &Link) -> Result<Say, Say> {
        let saved = self.put_on_shelf(shelf, entry, false)?;
        Ok(say!("Saved as “{0}”.", saved.value(&NAME)))
    }

    pub fn delete(&mut self, shelf: &'static Shelf, entry: &Link) {
        self.undoably(|session| {
            session.set_aside(shelf, entry);
            (say!("“{0}” was deleted.", entry.value(&NAME)), vec![Step::Deleted(shelf, entry.clone())])
        });
    }

    /// Puts a row into one of the page's places.
    pub fn load_row(&mut self, shelf: &'static Shelf, row: &Row, prefix: &str) {
        self.undoably(|session| {
            let loaded = session.changing(|_, inputs| {
                shelf.apply(&row.entry, inputs, prefix);
                say!("Loaded: {0}.", row.entry.value(&NAME))
            });
            if prefix.is_empty() {
                session.own_entry(shelf, (row.standing == Standing::Saved).then(|| shelf.entry(&row.entry)));
            }
            loaded
        });
    }

    pub fn last_file(&self, shelf: &Shelf) -> &[Link] {
        self.shelves.last_file.as_ref().filter(|(own, _)| *own == shelf).map_or(&[], |(_, entries)| entries)
    }

    /// Exported entries are saved at once, where storage allows. Those of the game's own file wait to be picked,
    /// in place of the last such file's.
    pub fn import(&mut self, shelf: &'static Shelf, entries: &[Link], wait: bool) {
        if wait {
            let older = std::mem::replace(&mut self.shelves.from_game, entries.to_vec());
            self.shelves.aside.retain(|(_, row)| row.standing != Standing::Unsaved || !older.contains(&row.entry));
        }
        self.shelves.last_file = Some((shelf, entries.to_vec()));
        self.undoably(|session| {
            let known = shelf.list(&*session.mine.lasting);
            let mut steps = Vec::new();
            for entry in entries {
                let entry = if entry.is(&NAME, "") { entry.clone().with(NAME.name, "?") } else { entry.clone() };
                if wait {
                    session.list_aside(shelf, &entry, Standing::Unsaved);
                } else if let Ok(saved) = session.put_on_shelf(shelf, &entry, false)
                    && known.iter().all(|old| old.value(&NAME) != saved.value(&NAME))
                {
                    steps.push(Step::Added(shelf, saved));
                }
            }
            (say!("Added from the file: {0}.", steps.len()), steps)
        });
    }
}
