//! A page that is only read.

use super::calculator::Heading;
use crate::components::{Actions, Blocks, Notices, State, Steps};
use engine::Listing;
use leptos::prelude::*;

#[component]
pub fn Article(listing: &'static Listing) -> impl IntoView {
    view! {
        <main class="article">
            <Heading listing />
            <Actions has_inputs=false />
            <State beside_form=false />
            <Notices />
            <div class="details">
                <Blocks part=|report| &report.blocks />
                <Steps />
            </div>
        </main>
    }
}
