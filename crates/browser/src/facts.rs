//! The rules' figures that pages draw and quote. The build calls this and writes them out as constants; no page loads it.

use parlor_rules::minesweeper::{Grid, Layout, Level, Preset, SeenTile};
use parlor_rules::{congestion, race, reverie};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

/// JSON, with a field for each constant.
#[wasm_bindgen]
pub fn facts() -> String {
    let preset = |preset| Level::from(Layout::preset(preset));
    json!({
        "MINESWEEPER_PRESETS": {
            "beginner": preset(Preset::Beginner),
            "intermediate": preset(Preset::Intermediate),
            "expert": preset(Preset::Expert),
        },
        "MINESWEEPER_SIDES": range(Grid::MIN_SIDE..=Grid::MAX_SIDE),
        "MINESWEEPER_TILES": {
            "COVERED": SeenTile::Covered.code(),
            "FLAG": SeenTile::Flagged.code(),
            "QUESTION": SeenTile::Questioned.code(),
            "MINE": SeenTile::Mine.code(),
            "OPEN": SeenTile::Open { mines_around: 0 }.code(),
        },
        "CONGESTION_LOT": { "SIDE": congestion::SIDE, "EXIT_ROW": congestion::EXIT_ROW },
        "CONGESTION_LETTERS": { "marked": congestion::MARKED, "wall": congestion::WALL },
        "CONGESTION_EMPTY_DRAFT": congestion::Draft::default().to_string(),
        "RACE_SEATS": range(race::SEATS),
        "REVERIE_TARGETS": range(reverie::TARGETS),
    })
    .to_string()
}

fn range<T: serde::Serialize>(range: std::ops::RangeInclusive<T>) -> Value {
    json!({ "min": range.start(), "max": range.end() })
}
