//! The box that a bonus table is pasted into.

use super::edit::ServerEdit;
use super::files::{FileBox, Loading};
use super::layout_boxes::LayoutBoxes;
use super::pasted_table::{self, Corrections};
use super::tables;
use super::value::Server;
use engine::input::{Control, MAX_TEXT, Widget};
use engine::text::ToSay;
use engine::{say, text};
use leptos::prelude::*;
use lineage2::stats::bonus::TableKind;
use ui::{Editor, Field, Fold, Words, use_host};

fn kind_named(name: &str) -> TableKind {
    TableKind::ALL.into_iter().find(|&kind| tables::field_of(kind).name == name).unwrap_or(TableKind::Luc)
}

#[component]
pub fn TableBox(editor: Editor<Server>, open: bool) -> impl IntoView {
    let loaded = editor.watch(|server| server.tables.clone());
    let Loading { target, arriving, .. } = Loading::of(use_host());
    let choice = Memo::new(move |_| {
        let options = TableKind::ALL.map(tables::field_of).map(|field| (field.name.to_owned(), field.label.to_say()));
        let chosen = tables::field_of(target.get()).name;
        Control::new("luc_table/target", &text!("Two columns are for"), Widget::Select(options.into()), chosen).wide()
    });
    let remover = move |kind: TableKind| {
        let field = tables::field_of(kind);
        editor.control(
            || Control::new(&format!("{}/clear", field.name), &field.label, Widget::Entry(Vec::new()), ""),
            move |_| Ok(ServerEdit::Table(kind, None)),
        )
    };
    let present = move || tables::present(&loaded.read()).map(|(kind, ..)| kind).collect::<Vec<_>>();
    let is_open = Memo::new(move |was: Option<&bool>| open || was == Some(&true) || arriving.read().is_some());
    let paste_box = move || {
        view! {
            <Fold title=tables::GROUP.title open=is_open.get()>
                <Field control=choice on_edit=Callback::new(move |name: String| target.set(kind_named(&name))) />
                {move || view! { <PasteBox editor kind=target.get() target arriving /> }}
                <For each=present key=|kind| tables::field_of(*kind).name children=remover />
            </Fold>
        }
    };
    view! {
        <FileBox editor />
        {paste_box}
    }
}

#[component]
fn PasteBox(
    editor: Editor<Server>,
    kind: TableKind,
    target: RwSignal<TableKind>,
    arriving: RwSignal<Option<String>>,
) -> impl IntoView {
    let (field, loaded, drafts) =
        (tables::field_of(kind), editor.watch(|server| server.tables.clone()), use_host().drafts);
    let corrections = RwSignal::new(Corrections::default());
    let control = move || match loaded.read().entries(kind) {
        Some(entries) => Control::new(field.name, &field.label, Widget::Area, &pasted_table::as_rows(entries, kind))
            .hinted(pasted_table::preview(entries, kind)),
        None => Control::new(field.name, &field.label, Widget::Area, "")
            .hinted(say!("Paste two columns: a value and its bonus.")),
    };
    let (control, send) = editor.bind(control, move |text| match text.trim() {
        "" => Ok(ServerEdit::Table(kind, None)),
        _ if text.len() > MAX_TEXT => Err(say!("it is longer than {0} characters.", MAX_TEXT)),
        _ => pasted_table::read(text, corrections.get_untracked(), kind)
            .map(|entries| ServerEdit::Table(kind, Some(entries))),
    });
    let on_edit = Callback::new(move |text| {
        // A changed text is guessed afresh.
        corrections.set(Corrections::default());
        send.run(text);
    });
    Effect::new(move || {
        arriving.track();
        let text = arriving.write_untracked().take_if(|_| target.get_untracked() == kind);
        if let Some(text) = text {
            on_edit.run(text);
        }
    });
    let guess = Memo::new(move |_| {
        let text = control.get().text;
        if text.len() > MAX_TEXT { None } else { pasted_table::guess(&text, corrections.get(), kind) }
    });
    let on_correct = Callback::new(move |()| send.run(control.get_untracked().text));
    let on_move = Callback::new(move |other| {
        let text = control.get_untracked().text;
        drafts.update(|drafts| drafts.retain(|draft| draft.control != field.name));
        arriving.update_untracked(|arriving| *arriving = Some(text));
        target.set(other);
    });
    let is_asking = move || guess.read().as_ref().is_some_and(|guess| guess.doubt.is_some());
    let question = Memo::new(move |_| control.get().error.only_if(is_asking()));
    let shown = Memo::new(move |_| Control { error: control.get().error.only_if(!is_asking()), ..control.get() });
    view! {
        <Field control=shown on_edit />
        <p class="notice ask" role="status" hidden=move || question.read().is_nothing()>
            <Words say=question />
        </p>
        <LayoutBoxes kind guess corrections on_correct on_move />
    }
}
