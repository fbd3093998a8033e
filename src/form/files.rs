//! Files that are chosen or dropped: rosters, exported characters and builds, and a server's tables.

use super::control::element_id;
use crate::app::{App, Tray};
use crate::platform::{self, FileFault, Storage};
use crate::runner;
use calculators::l2::server;
use calculators::shelf::{self, Shelf};
use calculators::{Say, say};
use leptos::prelude::*;
use wasm_bindgen::JsValue;

pub const SHELF_INPUT: &str = "shelf";

pub fn listen(app: App) {
    platform::on_file(move |input, file| platform::spawn(read(app, input, file)));
    platform::on_storage_change(move || app.tray.notify());
}

async fn read(app: App, input: String, file: JsValue) {
    let Some(calculator) = app.calculator() else { return };
    let shelf = calculator
        .groups
        .iter()
        .find_map(|group| group.shelf.map(Shelf::from))
        .filter(|_| input.is_empty() || input == SHELF_INPUT);
    if shelf.is_none() && !calculator.groups.iter().any(|group| group.family == Some(server::FAMILY)) {
        return;
    }
    let limit = shelf.map_or(server::MAX_FILE_BYTES, |_| shelf::MAX_FILE_BYTES);
    let bytes = platform::file_bytes(&file, limit).await.map_err(|fault| match fault {
        FileFault::TooLarge => shelf.map_or_else(server::too_large, Shelf::too_large),
        FileFault::Unreadable => say!("The browser could not read that file.", "Браузер не смог прочитать этот файл."),
    });
    match shelf {
        Some(shelf) => stock(app, shelf, bytes),
        None => load_tables(app, bytes).await,
    }
}

async fn load_tables(app: App, bytes: Result<Vec<u8>, Say>) {
    let inputs = app.inputs.get_untracked();
    app.file_note.set((false, say!("Reading the file…", "Читаем файл…")));
    let outcome = match bytes {
        Ok(bytes) => runner::sliced(server::load(&inputs, &bytes)).await,
        Err(message) => Err(message),
    };
    // The player may have typed meanwhile, or left the page.
    if *app.route.read_untracked() != inputs.route {
        return;
    }
    if let Ok((tables, _)) = &outcome {
        app.change(&|_, link| link.merge(tables, ""));
    }
    app.file_note.set(outcome.map_or_else(|message| (true, message), |(_, note)| (false, note)));
    platform::reveal(&element_id(server::FILE_CONTROL), false);
}

/// A roster's characters wait in the tray to be picked. Exported ones are saved at once, where storage allows.
fn stock(app: App, shelf: Shelf, bytes: Result<Vec<u8>, Say>) {
    let mut tray = Tray { messages: Vec::new(), ..app.tray.get_untracked() };
    match bytes.and_then(|bytes| shelf.import(&bytes)) {
        Err(message) => (tray.failed, tray.messages) = (true, vec![message]),
        Ok(import) => {
            (tray.failed, tray.from_roster) = (!import.faults.is_empty(), import.from_roster);
            tray.messages = import.faults;
            tray.messages.push(say!(
                "Read from the file: {0}. Pick one below.",
                "Прочитано из файла: {0}. Выберите ниже.",
                import.entries.len()
            ));
            for entry in import.entries {
                if (import.from_roster || shelf.save(&Storage, &entry, false).is_err())
                    && !tray.entries.contains(&(shelf, entry.clone()))
                {
                    tray.entries.push((shelf, entry));
                }
            }
        }
    }
    app.tray.set(tray);
    platform::reveal(SHELF_INPUT, false);
}
