//! A page that is only read.

use super::calculator::Heading;
use crate::components::{Actions, Blocks, Notices, State};
use engine::Calculator;
use leptos::prelude::*;

#[component]
pub fn Article(calculator: &'static Calculator) -> impl IntoView {
    view! {
        <main class="article">
            <Heading calculator />
            <State beside_form=false />
            <Notices />
            <div class="details">
                <Blocks part=|report| &report.blocks />
            </div>
            <Actions has_inputs=false />
        </main>
    }
}
