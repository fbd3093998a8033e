//! The boxes of a server's multipliers: one for all the rates, and each under it.

use super::edit::ServerEdit;
use super::multipliers::{
    ADENA_RATE, DROP_AMOUNT, DROP_RATE, EXP_RATE, ITEM_RATES, MULTIPLIER, RAID_AMOUNT, RAID_RATE, RULE, SP_RATE,
    SPOIL_AMOUNT, SPOIL_RATE, STONE_RATE, TIMES,
};
use super::value::Server;
use engine::input::{Control, Fields, Widget};
use engine::{Say, fields, say, text};
use leptos::prelude::*;
use ui::{Editor, Fold, use_host};

#[component]
pub fn MultiplierBoxes(editor: Editor<Server>) -> impl IntoView {
    let common = editor.watch(Server::common_rate);
    let all = move || {
        let text = common.get().map_or(String::new(), |rate| rate.to_string());
        let control = Control::new("all_rates", &text!("All rates, ×"), Widget::Number(TIMES), &text);
        Control { placeholder: say!("they differ"), ..control }
    };
    let set_all = |text: &str| Ok::<_, Say>(ServerEdit::AllRates(TIMES.read(text)?));
    // The box of the drop rate has the name that the page's link gives it.
    let is_multiplier = untrack(|| use_host().read(|inputs| inputs.calculator().takes(MULTIPLIER.name)));
    let drop_rate: Fields = if is_multiplier { fields![MULTIPLIER] } else { fields![DROP_RATE] };
    view! {
        {editor.control(all, set_all)}
        {editor.inputs("", fields![RULE])}
        <Fold title=text!("Each rate") open=common.get_untracked().is_none()>
            {editor.inputs("", fields![EXP_RATE, SP_RATE, ADENA_RATE, STONE_RATE])}
            {editor.inputs("", drop_rate)}
            {editor.inputs("", fields![DROP_AMOUNT, SPOIL_RATE, SPOIL_AMOUNT, RAID_RATE, RAID_AMOUNT, ITEM_RATES])}
        </Fold>
    }
}
