//! The editors of what a Lineage 2 player has.

use crate::character::build;
use crate::fights::target;
use crate::items::{stock, stock_editor};
use crate::luck::character;
use crate::server;
use crate::upgrades::upgrade;
use engine::on_demand;
use ui::{EditorCode, EditorListing};

pub static EDITORS: &[EditorListing] = &[
    EditorListing::new(&server::THING, on_demand!(server_editor, of_server: EditorCode = server::EDITOR)),
    EditorListing::new(&character::THING, on_demand!(server_editor, of_character: EditorCode = character::EDITOR)),
    EditorListing::new(&upgrade::THING, on_demand!(server_editor, of_upgrade: EditorCode = upgrade::EDITOR)),
    EditorListing::new(&build::THING, on_demand!(build_editor, of_build: EditorCode = build::editor::EDITOR)),
    EditorListing::new(&target::THING, on_demand!(build_editor, of_target: EditorCode = target::EDITOR)),
    EditorListing::new(&stock::THING, on_demand!(item, of_stock: EditorCode = stock_editor::EDITOR)),
];
