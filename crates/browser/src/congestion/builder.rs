//! The builder's edits. A draft is 36 characters, so the page's history of them is plain text.

use parlor_rules::congestion::{Axis, Car, Cell, Draft};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Car")]
    pub type GivenCar;
    #[wasm_bindgen(method, getter)]
    fn letter(this: &GivenCar) -> char;
    #[wasm_bindgen(method, getter)]
    fn axis(this: &GivenCar) -> String;
    #[wasm_bindgen(method, getter)]
    fn length(this: &GivenCar) -> u8;
    #[wasm_bindgen(method, getter)]
    fn row(this: &GivenCar) -> u8;
    #[wasm_bindgen(method, getter)]
    fn column(this: &GivenCar) -> u8;
}

fn axis_named(name: &str) -> Axis {
    if name == "down" { Axis::Down } else { Axis::Across }
}

impl From<&GivenCar> for Car {
    fn from(car: &GivenCar) -> Self {
        let axis = axis_named(&car.axis());
        Self { letter: car.letter(), axis, length: car.length(), row: car.row(), column: car.column() }
    }
}

#[derive(Serialize, Tsify)]
pub struct DraftView {
    /// A wall is a piece of length 1, lettered `x`.
    pieces: Vec<Car>,
    tray: Vec<Car>,
    /// Whether it has a marked car.
    playable: bool,
}

#[wasm_bindgen(js_name = viewDraft)]
pub fn view_draft(draft: &str) -> Result<Ts<DraftView>, JsError> {
    let draft: Draft = draft.parse()?;
    Ok(DraftView { pieces: draft.pieces().into(), tray: draft.tray().into(), playable: draft.lot().is_ok() }
        .into_ts()?)
}

#[wasm_bindgen(js_name = withPiece)]
pub fn with_piece(draft: &str, piece: &GivenCar) -> Result<String, JsError> {
    Ok(draft.parse::<Draft>()?.with(piece.into())?.to_string())
}

#[wasm_bindgen(js_name = withoutPiece)]
pub fn without_piece(draft: &str, piece: &GivenCar) -> Result<String, JsError> {
    Ok(draft.parse::<Draft>()?.without(piece.into()).to_string())
}

/// Nothing if there is no room near that row and column.
#[wasm_bindgen]
pub fn landing(draft: &str, piece: &GivenCar, row: f32, column: f32) -> Result<Option<Ts<Car>>, JsError> {
    Ok(draft.parse::<Draft>()?.landing(piece.into(), row, column).map(|piece| piece.into_ts()).transpose()?)
}

#[wasm_bindgen]
pub fn covering(draft: &str, piece: &GivenCar, cell: Cell) -> Result<Ts<Car>, JsError> {
    Ok(draft.parse::<Draft>()?.covering(piece.into(), cell)?.into_ts()?)
}

/// Nothing if the stroke draws no car.
#[wasm_bindgen]
pub fn stroke(draft: &str, from: Cell, to: Cell) -> Result<Option<Ts<Car>>, JsError> {
    Ok(draft.parse::<Draft>()?.stroke(from, to).map(|piece| piece.into_ts()).transpose()?)
}

#[wasm_bindgen]
pub fn turned(draft: &str, piece: &GivenCar) -> Result<Ts<Car>, JsError> {
    Ok(draft.parse::<Draft>()?.turned(piece.into())?.into_ts()?)
}

/// `direction` is -1 or 1.
#[wasm_bindgen]
pub fn carried(draft: &str, piece: &GivenCar, axis: &str, direction: i8) -> Result<Ts<Car>, JsError> {
    Ok(draft.parse::<Draft>()?.carried(piece.into(), axis_named(axis), direction)?.into_ts()?)
}
