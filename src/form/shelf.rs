//! Saved characters or builds, and those just read from a file.

use super::control::file_button;
use super::files::SHELF_INPUT;
use crate::app::App;
use crate::platform::{self, Storage};
use crate::ui::{Element, button, el, live};
use calculators::render::html;
use calculators::shelf::{NAME, Shelf};
use calculators::{Link, Say, say, text};
use leptos::prelude::*;

/// Which of a party's places takes the next character, kept with the dialog's options.
const PLACE: &str = "place";

pub fn shelf(app: App, shelf: Shelf) -> AnyView {
    el("details.shelf")
        .child(live(move || el("summary").reads(app, shelf.title()).done()))
        .child(live(move || contents(app, shelf)))
        .done()
}

fn tell(app: App, outcome: Result<Say, Say>) {
    let mut tray = app.tray.write();
    tray.failed = outcome.is_err();
    tray.messages = vec![outcome.unwrap_or_else(|message| message)];
}

fn save(app: App, shelf: Shelf, entry: &Link) {
    let replace = app.tray.read().owned == entry.value(&NAME).trim();
    let saved = shelf.save(&Storage, entry, replace);
    if let Ok(name) = &saved {
        let mut tray = app.tray.write();
        tray.entries.retain(|(_, waiting)| waiting != entry);
        tray.owned.clone_from(name);
    }
    // A copy that was given a number goes on under that name.
    if let Some(name) = saved.as_ref().ok().filter(|name| *name != entry.value(&NAME) && *entry == *app.inputs.read()) {
        app.edit(NAME.name, name);
    }
    tell(app, saved.map(|name| say!("Saved as “{0}”.", "Сохранено как «{0}».", name)));
}

fn take(app: App, shelf: Shelf, entries: &[Link]) {
    let places = app.calculator().map_or(Vec::new(), Shelf::places);
    let first = if entries.len() > 1 { 0 } else { app.options.read().text(PLACE).parse().unwrap_or(0) % places.len() };
    app.change(&|_, link| {
        entries.iter().zip(&places[first..]).for_each(|(entry, (prefix, _))| shelf.apply(entry, link, prefix))
    });
    app.options.write().set(PLACE, &((first + entries.len()) % places.len()).to_string());
}

fn row(app: App, shelf: Shelf, entry: Link, saved: bool) -> Element {
    let (name, taken, other) = (Say::Plain(entry.value(&NAME).to_owned()), entry.clone(), entry.clone());
    let pick = button("button.use", move || {
        take(app, shelf, std::slice::from_ref(&taken));
        app.tray.write().owned = if saved { taken.value(&NAME).to_owned() } else { String::new() };
    });
    let action = button(if saved { "button.remove" } else { "button" }, move || {
        if !saved {
            return save(app, shelf, &other);
        }
        shelf.delete(&Storage, &other);
        app.tray.write().entries.push((shelf, other.clone()));
        tell(
            app,
            Ok(say!(
                "Deleted. Until you close this page, you can save it again.",
                "Удалено. Пока страница открыта, можно сохранить снова."
            )),
        );
    });
    let action = if saved {
        action.set("aria-label", &app.say(&say!("Delete {0}", "Удалить {0}", name)))
    } else {
        action.reads(app, text!("Save", "Сохранить"))
    };
    el("li.entry").with(pick.says(app, &name.aside(shelf.describe(&entry)))).with(action)
}

fn contents(app: App, shelf: Shelf) -> AnyView {
    let (tray, places) = (app.tray.get(), app.calculator().map_or(Vec::new(), Shelf::places));
    let waiting: Vec<Link> =
        tray.entries.into_iter().filter(|(own, _)| *own == shelf).map(|(_, entry)| entry).collect();
    let (saved, party) = (shelf.list(&Storage), places.len() > 1);
    let everything = [waiting.clone(), saved.clone()].concat();
    let mut list = el("ul");
    for (index, entry) in everything.iter().enumerate() {
        list = list.with(row(app, shelf, entry.clone(), index >= waiting.len()));
    }
    let label = if shelf == Shelf::Characters {
        text!(
            "Choose or drop ROSTER.DTA, or an exported file. It never leaves your browser.",
            "Выберите или перетащите ROSTER.DTA либо выгруженный файл. Он не покидает браузер."
        )
    } else {
        text!("Import an exported file", "Загрузить выгруженный файл")
    };
    let offer_dos = shelf == Shelf::Characters && tray.from_roster && app.inputs.read().text("rules") != "dos";
    let dos = button("button.primary", move || app.edit("rules", "dos"))
        .reads(app, text!("You play the real game: use the DOS rules", "Вы играете в саму игру: включить правила DOS"));
    let options: Vec<_> = places
        .iter()
        .enumerate()
        .map(|(index, (_, title))| (index.to_string(), say!("Next goes to: {0}", "Следующего — сюда: {0}", *title)))
        .collect();
    let chosen = app.options.read().get(PLACE).unwrap_or("0").to_owned();
    let place = el("select")
        .named(app, text!("Place in the party", "Место в отряде"))
        .markup(html::options(&options, &chosen, app.lang()))
        .hold("value", &chosen);
    let first_six = everything.clone();
    let export = button("button", move || {
        let (own, mut all) = (shelf.entry(&app.inputs.read()), everything.clone());
        if !party && !all.contains(&own) {
            all.push(own);
        }
        platform::download(&["lady-luck-", shelf.key(), "s.json"].concat(), &shelf.export(&all));
    });
    let buttons = el("div.buttons")
        .with_if(
            !party,
            button("button", move || save(app, shelf, &app.inputs.get()))
                .reads(app, text!("Save this one", "Сохранить текущего")),
        )
        .with_if(
            party && !first_six.is_empty(),
            button("button", move || take(app, shelf, &first_six))
                .reads(app, text!("Fill the party in order", "Заполнить отряд по порядку")),
        )
        .with(export.reads(app, text!("Export to a file", "Выгрузить в файл")));
    el("div")
        .with(file_button(
            el("input").set("id", SHELF_INPUT).set("name", SHELF_INPUT),
            el("label").set("for", SHELF_INPUT).reads(app, label),
        ))
        .with(
            el(if tray.failed { "div.error" } else { "div.done" })
                .set("role", "status")
                .set_if(tray.failed, "data-error", "file")
                .markup(html::paragraphs(&tray.messages, app.lang())),
        )
        .with_if(offer_dos, dos)
        .with_if(party, place.on("change", move |event| app.options.write().set(PLACE, &event_target_value(&event))))
        .with_if(!waiting.is_empty() || !saved.is_empty(), list)
        .with(buttons)
        .done()
}
