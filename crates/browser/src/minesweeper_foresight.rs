//! What a click will do, as far as the page can tell before the server answers. Tiles are given by the API's codes.
//! Only numbers pass in and out, so it links no allocator and is small enough to travel inside the page's script.

use parlor_rules::minesweeper::{Cover, Grid};
use wasm_bindgen::prelude::*;

/// The `nth` tile that a chord reaches, counting its own. Nothing after the last.
#[wasm_bindgen]
pub fn reached(width: u8, height: u8, at: usize, nth: usize) -> Option<usize> {
    Grid::new(width.into(), height.into()).ok()?.block(at).nth(nth)
}

#[wasm_bindgen(js_name = canOpen)]
pub fn can_open(code: u8) -> bool {
    Cover::of_code(code).can_open()
}

#[wasm_bindgen(js_name = canMark)]
pub fn can_mark(code: u8) -> bool {
    Cover::of_code(code).can_mark()
}
