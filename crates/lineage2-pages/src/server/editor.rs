//! The server's editor.

use super::rate_grid::RateGrid;
use super::table_box::TableBox;
use super::value::{Rates, Server, ServerEdit};
use super::{constants, market, rates, tables};
use engine::input::{Control, Group, Widget};
use engine::{fields, say};
use leptos::prelude::*;
use ui::{Editor, EditorCode, Fold, use_host};

pub const EDITOR: EditorCode = EditorCode::new(editor).reading(super::file_box::READ);

fn editor() -> AnyView {
    let Some(editor) = Editor::<Server>::open(&super::THING) else { return ().into_any() };
    let (host, server) = (use_host(), editor.thing);
    let has_files = Memo::new(move |_| server.read().version == Rates::Files && !server.read().files.is_empty());
    let files = move || {
        let label = say!("Rates from files: {0} {0|list|lists}", server.read().files.len());
        Control::new("ladders/clear", &label, Widget::Entry(Vec::new()), "")
    };
    // What the page uses is unfolded, unless it is long.
    let is_asked = |group: Group| {
        untrack(|| host.read(|inputs| inputs.uses(group.part) && inputs.calculator().route != tables::ROUTE))
    };
    let plain = |group: Group, open| view! { <Fold title=group.title open>{editor.inputs("", group.fields)}</Fold> };
    let is_its_page = untrack(|| host.read(|inputs| inputs.calculator().route == tables::ROUTE));
    let has_items = untrack(|| host.read(|inputs| inputs.calculator().takes(market::ITEM_DROPS.fields[0].name)));
    let drops = if has_items { market::ITEM_DROPS } else { market::DROPS };
    view! {
        <div class="controls">
            {editor.inputs("", fields![rates::RATES, rates::CUSTOM, rates::HAS_LUCK])}
            {move || has_files.get().then(|| editor.control(files, |_| Ok(ServerEdit::ForgetFiles)))}
        </div>
        {plain(constants::RULES, is_asked(constants::RULES))}
        <TableBox editor open=is_its_page />
        <Fold title=rates::SCROLLS.title>
            <RateGrid editor />
            {editor.inputs("", rates::SCROLLS.fields)}
        </Fold>
        <Fold title=rates::JEWELS_GROUP.title open=is_asked(rates::JEWELS_GROUP)>
            {editor.inputs("", fields![rates::EDITED_JEWELS, rates::EDITED_CUSTOM_JEWELS])}
        </Fold>
        <Fold title=market::REWARDS.title open=is_asked(market::REWARDS) || is_asked(market::DROPS)>
            {editor.inputs("", market::REWARDS.fields)}
            {editor.inputs("", drops.fields)}
        </Fold>
        {plain(market::PRICES, is_asked(market::PRICES))}
        {plain(constants::GROUP, false)}
        {plain(constants::OF_SKILLS, false)}
    }
    .into_any()
}
