//! `l2/edition`: how a server's drops differ from our tables.

use crate::catalogue::monster_name;
use crate::server;
use crate::world::{self, item_link, item_name, yielded};
use engine::input::{Group, Input};
use engine::report::{Figure, Table};
use engine::text::search;
use engine::{Answer, Calculator, Context, Inputs, Lang, Report, Say, Text, fields, options, row, say, text};
use lineage2::items::world::World;
use lineage2::server::datapack::{Change, Difference, differences};

pub const ROUTE: &str = "l2/edition";
/// Two stock datapacks differ in thousands.
const MOST_ROWS: usize = 200;

static FIND: Input<String> = Input::name("find", text!("Monster or item"));
static CHANGE: Input<Option<Change>> = Input::choice(
    "change",
    text!("Drops that are"),
    options![
        ("any", None, text!("Different in any way")),
        ("added", Some(Change::Added), text!(drops: "Added")),
        ("gone", Some(Change::Gone), text!(drops: "Gone")),
        ("changed", Some(Change::Changed), text!(drops: "Changed")),
    ],
);

pub static CALCULATOR: Calculator = Calculator {
    route: ROUTE,
    title: text!("Server’s drops"),
    blurb: text!("How your server’s drops and spoil differ from our tables."),
    things: &[&server::THING],
    groups: &[Group::new(text!("Search"), fields![FIND, CHANGE]), super::GROUP],
    key_inputs: fields![FIND, CHANGE],
    example: "",
    run: engine::Run::Quick(run),
};

fn run(inputs: &Inputs, _: &Context) -> Answer {
    let (ours, theirs) = (world::stock(inputs), world::checked(inputs)?);
    let (query, wanted) = (inputs.get(&FIND), inputs.get(&CHANGE));
    let all = found(differences(ours, theirs), &query, theirs);
    let mut report = Report::default();
    report.lead(Figure::new("differences", &text!("Drops that differ"), &all.len()));
    let kinds: [(&str, Text, Change); 3] = [
        ("added", text!(drops: "Added"), Change::Added),
        ("gone", text!(drops: "Gone"), Change::Gone),
        ("changed", text!(drops: "Changed"), Change::Changed),
    ];
    for (name, label, change) in kinds {
        report.lead(Figure::new(name, &label, &all.iter().filter(|one| one.change() == change).count()));
    }
    if ours == theirs {
        report.tell(
            say!("Your server has our tables. Load its folder to use its own drops.").linked(server::tables::ROUTE),
        );
    }
    let pairs = || theirs.monsters.iter().map(|monster| (ours.monster(monster.id), monster));
    let rewarded = pairs().filter(|(known, monster)| {
        let rewards =
            |monster: &lineage2::catalogue::Monster| [monster.details.exp, monster.details.sp, monster.details.adena];
        known.is_some_and(|known| {
            rewards(known).into_iter().zip(rewards(monster)).any(|(was, now)| (was - now).abs() > 1.0)
        })
    });
    let (rewarded, new) = (rewarded.count(), pairs().filter(|(known, _)| known.is_none()).count());
    report.tell(
        say!(
            "Monsters with other experience, SP or adena: {0}. New ones, which are only listed as sources: {1}.",
            rewarded,
            new
        )
        .only_if(rewarded + new > 0),
    );

    let shown: Vec<&Difference> = all.iter().filter(|one| wanted.is_none_or(|change| change == one.change())).collect();
    if !shown.is_empty() {
        report.table(table(&shown, theirs));
    }
    Ok(report)
}

/// Those whose monster or item the query finds, with the whole name's first.
fn found<'a>(all: Vec<Difference<'a>>, query: &str, world: &World) -> Vec<Difference<'a>> {
    if query.is_empty() {
        return all;
    }
    let is_found = |name: Say| Lang::ALL.iter().any(|&lang| search(query, &name.plain(lang)));
    let monsters: Vec<_> = world.monsters.iter().filter(|one| is_found(monster_name(one))).map(|one| one.id).collect();
    let items: Vec<_> = world.items.iter().filter(|one| is_found(item_name(one))).map(|one| one.id).collect();
    let matches =
        |one: &Difference| monsters.binary_search(&one.monster.id).is_ok() || items.binary_search(&one.item).is_ok();
    let is_whole = |one: &Difference| {
        [one.monster.name, one.monster.name_ru].iter().any(|name| name.to_lowercase() == query.to_lowercase())
    };
    let (whole, others): (Vec<_>, Vec<_>) = all.into_iter().filter(matches).partition(is_whole);
    whole.into_iter().chain(others).collect()
}

fn table(found: &[&Difference], world: &World) -> Table {
    let header = row![text!("Monster"), text!("Item"), text!("Our tables"), text!("The server")];
    let mut table = Table { ranked: true, ..Table::new("differences", &text!("Drops that differ"), header) };
    for &&Difference { monster, item, is_spoil, ours, theirs } in found.iter().take(MOST_ROWS) {
        let name = world.item(item).map_or(Say::Nothing, item_name).linked(&item_link(item, 1.0));
        let [ours, theirs] = [ours, theirs].map(|mean| yielded(mean).only_if(mean > 0.0).or_dash());
        table.push(row![world::monster_link(monster), name.aside(say!("spoil").only_if(is_spoil)), ours, theirs]);
    }
    let cut = say!("The first {0} of {1}: search for a monster or an item.", MOST_ROWS, found.len());
    table.note = Say::list(" ", row![say!("A kill’s mean count at ×1."), cut.only_if(found.len() > MOST_ROWS)]);
    table
}
