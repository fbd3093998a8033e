//! The party's editor: its table, or on a page about one character, that character.

use super::character::{self, SHELF};
use super::edit::PartyEdit;
use super::hero::{Action, Hero};
use super::hero_editor::HeroEditor;
use super::lineup::{self, HEADER};
use super::members::{self, GOLD};
use super::thing::THING;
use super::value::{PREFIXES, Party, Who};
use super::{condition, party_spells, roster, rule_set, travel};
use engine::input::{Control, Widget};
use engine::{Say, Text, fields, formula, say, text};
use leptos::ev::MouseEvent;
use leptos::prelude::*;
use mm1::character::Class;
use mm1::character::training::TOP_LEVEL;
use mm1::party::MAX_MEMBERS;
use mm1::rules::Rules;
use ui::platform::{self, Contents};
use ui::{
    Editor, EditorCode, FileNote, Fold, Import, Purse, ReadFiles, SavedThings, ThingFile, Words, is_first_click,
    phrase, use_host, worded,
};

const FILE_LABEL: Text = text!("Choose or drop ROSTER.DTA, or an exported file. It never leaves your browser.");

fn read_roster(import: &Import, bytes: &[u8]) -> Result<FileNote, Say> {
    let roster::Import { heroes, town } = roster::import(bytes)?;
    let count = heroes.len();
    let (mut followed_the_guide, mut members) = (false, Vec::new());
    import.change(|inputs| {
        followed_the_guide = inputs.thing::<Party>().rules != Rules::DOS;
        let told = inputs.apply(PartyEdit::Roster(heroes));
        inputs.thing_mut::<Party>().outings.town = town;
        members = inputs.thing::<Party>().members().to_vec();
        told
    });
    let read = if members.len() == count {
        say!("Characters in the file: {0}. They are now your party.", count)
    } else {
        say!("Characters in the file: {0}. In your party: {1}; the rest wait at the inn.", count, members.len())
    };
    let rules = say!("A roster comes from the real game, so the rules are now the DOS game’s.");
    let as_saved = say!(
        "Thievery and spell points stay as saved, whatever the level, until you clear them under “Gear and more”."
    );
    let mut lines = vec![read];
    lines.extend(members.iter().map(roster::weakness).filter(|line| !line.is_nothing()));
    lines.extend([as_saved, rules.only_if(followed_the_guide)]);
    Ok(FileNote { failed: false, lines })
}

async fn read_file(import: Import) -> Result<FileNote, Say> {
    let too_large = formula!("{0} {1}", ui::too_large(), say!("A roster is 2,304 bytes."));
    let contents = Contents::open(&import.files[0], session::MAX_FILE_BYTES, too_large).await?;
    match contents.text().await? {
        text if text.trim_start().starts_with(['[', '{']) => ui::import_saved(import.host, &SHELF, &text),
        _ => read_roster(&import, &contents.bytes().await?),
    }
}

const READ: ReadFiles = |import| Box::pin(read_file(import));
pub const EDITOR: EditorCode = EditorCode::new(editor).reading(READ);

fn editor() -> AnyView {
    let Some(editor) = Editor::<Party>::open(&THING) else { return ().into_any() };
    let host = use_host();
    provide_context(Purse {
        view: Callback::new(move |()| editor.inputs("", fields![GOLD])),
        sum: editor.watch(|party| party.gold).into(),
    });
    let is_for_one = untrack(|| host.read(|inputs| inputs.uses(character::PART)));
    let typical = || {
        let levels = (1..=TOP_LEVEL).map(|level| (level.to_string(), Say::Number(level.into())));
        let label = text!("Replace with a typical party of level");
        Control::new(
            "party_level/new",
            &label,
            Widget::Select([(String::new(), say!("Choose…"))].into_iter().chain(levels).collect()),
            "",
        )
        .wide()
    };
    let heroes = if is_for_one {
        view! { <Choice editor /> <HeroEditor editor scope="" /> }.into_any()
    } else {
        view! { <Table editor /> }.into_any()
    };
    view! {
        {(!host.embedded.get_untracked()).then(|| view! { <ThingFile name="shelf" thing=THING.key label=FILE_LABEL read=READ /> })}
        {heroes}
        <div class="controls">
            {(!is_for_one).then(|| editor.control(typical, |level| level.parse().map(PartyEdit::Typical).map_err(|_| Say::Nothing)))}
        </div>
        <div class="controls">{editor.inputs("", rule_set::GROUP.fields)}</div>
        <Fold title=party_spells::GROUP.title>{editor.inputs("", party_spells::GROUP.fields)}</Fold>
        <Fold title=travel::GROUP.title>{editor.inputs("", travel::GROUP.fields)}</Fold>
        <SavedThings shelf=&SHELF thing=THING.key may_save=is_for_one />
    }
    .into_any()
}

/// One tap makes a member the page's character. Unless a what-if is on show, what is changed here changes the party.
#[component]
fn Choice(editor: Editor<Party>) -> impl IntoView {
    let (host, party) = (use_host(), editor.thing);
    let has_party = Memo::new(move |_| host.read(|inputs| !inputs.is_example(members::PART)));
    let is_what_if = editor.watch(Party::is_trying);
    let places = move || {
        let mut places = Vec::new();
        if has_party.get() {
            places.extend((0..party.read().size).map(Some));
        }
        if has_party.get() || is_what_if.get() {
            places.push(None);
        }
        places
    };
    let toggle = move |place: Option<usize>| {
        let control = move || {
            let name = match place {
                Some(place) => party.read().places[place].title(),
                None if has_party.get() => say!("Someone else"),
                None => party.read().beside.title(),
            };
            let is_on = if party.read().chosen() == place && party.read().what_if.is_none() { "1" } else { "0" };
            Control::new(&format!("member/{}", place.map_or(0, |place| place + 1)), &name, Widget::Toggle, is_on)
                .spanning(2)
        };
        editor.control(control, move |_| Ok(PartyEdit::Choose(place)))
    };
    let waiting = move |place: usize| {
        let control = move || {
            let name = party.read().bench.get(place).map_or(Say::Nothing, Hero::title).aside(say!("at the inn"));
            let is_on = if party.read().chosen_at_inn() == Some(place) { "1" } else { "0" };
            Control::new(&format!("member/inn{place}"), &name, Widget::Toggle, is_on).spanning(2)
        };
        editor.control(control, move |_| Ok(PartyEdit::ChooseWaiting(place)))
    };
    let what_if = move || {
        let control = || Control::new("member/what_if", &text!("What if"), Widget::Toggle, "1").spanning(2);
        editor.control(control, move |_| Ok(PartyEdit::Choose(party.read_untracked().chosen())))
    };
    let may_join = Memo::new(move |_| {
        let is_stranger = party.with(|party| party.chosen().is_none() && party.what_if.is_none());
        has_party.get() && (is_stranger || is_what_if.get())
    });
    let join = move || {
        let control = || Control::new("member/add", &text!("Add this one to the party"), Widget::Button, "").wide();
        editor.control(control, move |_| {
            // A copy brings no gold with it.
            let hero = party.read_untracked().hero(Who::Chosen).clone();
            Ok(PartyEdit::Add(Hero { purse: 0.0, tactic: Action::Auto, ..hero }))
        })
    };
    view! {
        <div class="controls">
            <For each=places key=|place| *place children=toggle />
            <For each=move || 0..party.read().bench.len() key=|place| *place children=waiting />
            <Show when=move || is_what_if.get()>{untrack(what_if)}</Show>
            <Show when=move || may_join.get()>{untrack(join)}</Show>
        </div>
    }
}

#[component]
fn Table(editor: Editor<Party>) -> impl IntoView {
    let (lang, party) = (use_host().lang, editor.thing);
    let is_full = move || party.read().size == MAX_MEMBERS;
    let recruit = move |_| {
        editor.apply(Say::Nothing, PartyEdit::Add(Hero::typical(Class::Knight, 1, party.read_untracked().rules)))
    };
    let waiting = move |(place, hero): (usize, Hero)| {
        let forget = move |event: MouseEvent| {
            if is_first_click(&event) {
                editor.apply(Say::Nothing, PartyEdit::Forget(place));
            }
        };
        view! {
            <li class="entry">
                <span>{worded(&hero.introduce(), lang.get())}</span>
                <button type="button" disabled=is_full on:click=move |_| editor.apply(Say::Nothing, PartyEdit::Enlist(place))>
                    {phrase(text!("Take along"))}
                </button>
                <button
                    type="button"
                    class="remove"
                    aria-label=say!("Remove {0}", hero.title()).plain(lang.get())
                    on:click=forget
                />
            </li>
        }
    };
    view! {
        <section class="team">
            <div class="stack" hidden=move || !party.read().has_veterans_waiting()>
                <button type="button" class="primary" on:click=move |_| editor.apply(Say::Nothing, PartyEdit::Veterans)>
                    {phrase(text!("Take the six of the highest level"))}
                </button>
            </div>
            <div class="member-row heading-row" aria-hidden="true">
                <span />
                {HEADER.map(|title| view! { <span>{phrase(title)}</span> })}
            </div>
            <For each=move || 0..party.read().size key=|place| *place children=move |place| view! { <Member editor place /> } />
            <div class="stack" hidden=is_full>
                <button type="button" on:click=recruit>{phrase(text!("Add a character"))}</button>
            </div>
        </section>
        <details class="group bench" hidden=move || party.read().bench.is_empty()>
            <summary>
                <span class="title">{phrase(members::BENCH.title)}</span>
                " "
                <span class="values">{move || party.read().bench.len()}</span>
            </summary>
            <ul class="stack">{move || party.read().bench.clone().into_iter().enumerate().map(waiting).collect_view()}</ul>
        </details>
    }
}

/// A row, which opens into the member's form.
#[component]
fn Member(editor: Editor<Party>, place: usize) -> impl IntoView {
    let (lang, party) = (use_host().lang, editor.thing);
    let hero = Memo::new(move |_| party.read().places[place].clone());
    let name = Memo::new(move |_| {
        hero.with(|hero| formula!("{0}.\u{a0}{1}", place + 1, hero.title()).aside(condition::of(hero)))
    });
    let cell = move |(title, cell): (Text, Say)| {
        view! { <span><span class="unseen">{phrase(title)}" "</span>{worded(&cell, lang.get())}" "</span> }
    };
    let cells =
        move || HEADER.into_iter().zip(lineup::cells(&hero.read(), party.read().rules)).map(cell).collect_view();
    let up = move || say!("Move up: {0}", hero.read().title());
    let move_up = move |_| {
        editor.apply(untrack(up), PartyEdit::MoveUp(place));
        platform::reveal(&format!("up-{}", place.max(2) - 1), true);
    };
    let dismiss = move |event: MouseEvent| {
        if is_first_click(&event) {
            editor.apply(Say::Nothing, PartyEdit::Dismiss(place));
        }
    };
    let form = move || {
        view! {
            <HeroEditor editor scope=PREFIXES[place] />
            <div class="stack" hidden=move || party.read().size < 2>
                <button type="button" on:click=dismiss>{phrase(text!("Leave out of the party"))}</button>
            </div>
        }
    };
    let seen = RwSignal::new(false);
    view! {
        <div class="member">
            <details on:toggle=move |_| seen.maybe_update(|seen| !std::mem::replace(seen, true))>
                <summary class="member-row">
                    <b><Words say=name />" "</b>
                    {cells}
                </summary>
                {move || seen.get().then(|| untrack(form))}
            </details>
            <button
                type="button"
                class="move-up"
                id=format!("up-{place}")
                hidden=place == 0
                aria-label=move || up().plain(lang.get())
                on:click=move_up
            />
        </div>
    }
}
