//! The editors of what a Lineage 2 player has.

use crate::character::build;
use crate::luck::character;
use crate::server;
use engine::on_demand;
use engine::thing::Thing;
use leptos::prelude::AnyView;
use ui::EditorCode;

pub static EDITORS: [EditorCode; 3] = [
    (server::Server::KEY, on_demand!(server_editor, of_server: fn() -> AnyView = server::editor)),
    (character::Character::KEY, on_demand!(server_editor, of_character: fn() -> AnyView = character::editor)),
    (build::Build::KEY, on_demand!(build_editor, of_build: fn() -> AnyView = build::editor)),
];
