//! `pin`: a second build to compare with, carried as a query of its own.

use super::build;
use super::sheet;
use crate::input::{Editor, Field, Group, Kind, Problem, Widget, fields};
use crate::shelf::{NAME, Shelf};
use crate::text::row;
use crate::{Link, Say, say, text};
use lineage2::build::Build;

pub static PIN: Field = Field::new(
    "pin",
    text!("Pinned build", "Закреплённый билд"),
    Kind::Custom(Editor {
        check: |text| read_build(text, &Link::default()).map(|_| text.trim().to_owned()),
        controls: |field, link| {
            if link.is(field, "") {
                let hint = say!(
                    "Pin this build, then change anything to see the difference.",
                    "Закрепите билд и меняйте что угодно: появится разница."
                );
                return vec![
                    field
                        .part("set", &text!("Pin this build", "Закрепить этот билд"), Widget::Button, "")
                        .wide()
                        .hinted(hint),
                ];
            }
            vec![
                field.part("clear", &describe(link.value(field)), Widget::Entry(Vec::new()), ""),
                field.part("set", &text!("Pin this one", "Закрепить этот"), Widget::Button, ""),
                field.part("swap", &text!("Swap", "Поменять местами"), Widget::Button, ""),
            ]
        },
        edit: |field, link, key, _| {
            let (pinned, mut own) = (entry(link.value(field)), Shelf::Builds.entry(link));
            own.parameters.retain(|(_, value)| !value.is_empty());
            link.set(field.name, &if key == "clear" { String::new() } else { own.query() });
            if key == "swap" {
                link.merge(&pinned, "");
            }
        },
        describe,
        ..Editor::PLAIN
    }),
    "",
);

pub const GROUP: Group = Group::new(text!("Compare", "Сравнение"), fields![PIN]).family("l2-pin");

fn entry(query: &str) -> Link {
    Shelf::Builds.entry(&Link::parse(&["?", query].concat()))
}

fn describe(query: &str) -> Say {
    let entry = entry(query);
    Say::list(
        " · ",
        row![
            Say::Plain(NAME.check(entry.value(&NAME)).unwrap_or_default()).only_if(!entry.is(&NAME, "")),
            Shelf::Builds.describe(&entry)
        ],
    )
}

/// The pinned build stands where the player does, and uses the same server tables.
fn read_build(query: &str, around: &Link) -> Result<Build, Say> {
    let mut link = around.clone().with(PIN.name, "");
    link.merge(&entry(query), "");
    let checked = sheet::CALCULATOR
        .check(&sheet::CALCULATOR.complete(&link))
        .map_err(|mut problems| problems.remove(0).message)?;
    build::read(&checked).map_err(|problem| problem.message)
}

pub fn read(inputs: &Link) -> Result<Option<Build>, Problem> {
    (!inputs.is(&PIN, ""))
        .then(|| read_build(inputs.value(&PIN), inputs).map_err(|cause| PIN.problem(cause)))
        .transpose()
}

/// A row of a comparison: the label, both values, and the difference.
pub fn compared(label: Say, own: Say, pinned: Say) -> Vec<Say> {
    let difference = own.number().zip(pinned.number()).map_or(0.0, |(own, pinned)| own - pinned);
    let scale = if matches!(own, Say::Chance(_)) { 100.0 } else { 1.0 };
    row![label, own, pinned, Say::Signed(difference * scale).marked_if(true).only_if(difference.abs() > 1e-9)]
}

pub fn header() -> Vec<Say> {
    row![
        text!("Figure", "Показатель"),
        text!("This build", "Этот билд"),
        text!("Pinned", "Закреплён"),
        text!("Difference", "Разница")
    ]
}
