//! The server's editor.

use super::edit::ServerEdit;
use super::multiplier_boxes::MultiplierBoxes;
use super::rate_grid::RateGrid;
use super::table_box::TableBox;
use super::thing::THING;
use super::value::Server;
use super::{comforts, constants, enchant_rates, files, jewels, multipliers, version};
use crate::edition::{self, EDITION, Publisher};
use engine::input::{Control, Group, Widget};
use engine::{Inputs, fields, say, text};
use leptos::prelude::*;
use lineage2::server::version::Version;
use ui::{Editor, EditorCode, Fold, phrase, use_host};

pub const EDITOR: EditorCode = EditorCode::new(editor).reading(files::READ);

fn editor() -> AnyView {
    let Some(editor) = Editor::<Server>::open(&THING) else { return ().into_any() };
    let host = use_host();
    let holds = |test: &dyn Fn(&Inputs) -> bool| untrack(|| host.read(test));
    let is_its_page = holds(&constants::is_about_whole_server);
    // What the page uses is unfolded, unless that is everything.
    let is_asked = |group: Group| !is_its_page && holds(&|inputs| inputs.uses(group.part));
    let caption = |group: Group| view! { <p class="caption">{phrase(group.title)}</p> };
    let presets = holds(&|inputs| inputs.uses(constants::RULES.part)).then(|| {
        [
            editor.button("buffer/official", text!("Like the official game"), 3, || ServerEdit::LikeOfficial),
            editor.button("buffer/private", text!("A typical private server"), 3, || ServerEdit::LikePrivate),
        ]
    });
    view! {
        <div class="controls">
            {presets}
            {editor.inputs("", fields![version::VERSION, enchant_rates::CUSTOM, version::HAS_LUCK])}
            <LoadedLists editor />
            <LoadedEdition editor />
        </div>
        <Fold title=multipliers::REWARDS.title open=is_asked(multipliers::DROPS)>
            <MultiplierBoxes editor />
        </Fold>
        <Fold title=constants::RULES.title open=is_asked(constants::RULES)>
            {editor.inputs("", constants::RULES.fields)}
            {editor.inputs("", comforts::MANA_POTIONS.fields)}
        </Fold>
        <TableBox editor open=is_its_page />
        <Fold title=jewels::GROUP.title open=is_asked(jewels::GROUP)>
            {editor.inputs("", jewels::IN_EDITOR)}
        </Fold>
        <Fold title=text!("Advanced")>
            {caption(enchant_rates::SCROLLS)}
            <RateGrid editor />
            {editor.inputs("", enchant_rates::SCROLL_LISTS)}
            {caption(constants::GROUP)}
            {editor.inputs("", constants::GROUP.fields)}
            {caption(constants::OF_SKILLS)}
            {editor.inputs("", constants::OF_SKILLS.fields)}
        </Fold>
        {is_its_page.then(|| view! { <Publisher /> })}
    }
    .into_any()
}

/// The lists of rates from files, while they count, with a button that removes them.
#[component]
fn LoadedLists(editor: Editor<Server>) -> impl IntoView {
    let count =
        editor.watch(|server| if server.version == Version::Files { server.enchant_rates.files.len() } else { 0 });
    let entry = move || {
        let label = say!("Rates from files: {0} {0|list|lists}", count.get());
        Control::new("ladders/clear", &label, Widget::Entry(Vec::new()), "")
    };
    view! { <Show when=move || count.get() != 0>{editor.control(entry, |_| Ok(ServerEdit::ForgetFiles))}</Show> }
}

/// The server's edition, with a button that goes back to our tables.
#[component]
fn LoadedEdition(editor: Editor<Server>) -> impl IntoView {
    let name = editor.watch(|server| edition::name_of(&server.edition));
    let entry = move || Control::new("edition/clear", &say!("Edition: {0}", name.get()), Widget::Entry(Vec::new()), "");
    let clear = |inputs: &mut Inputs, _: &str| Ok(inputs.edit(EDITION.name, ""));
    view! { <Show when=move || !name.read().is_nothing()>{editor.boxes.control(entry, clear)}</Show> }
}
