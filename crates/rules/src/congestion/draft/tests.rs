//! What the builder lets a player do, and that no sequence of it breaks a lot.

use super::*;
use crate::random::{Random, RngExt, SeedableRng};

fn notation(rows: &str) -> String {
    rows.replace(' ', "").replace('.', "o")
}

fn draft(rows: &str) -> Draft {
    notation(rows).parse().unwrap()
}

fn after(draft: &Draft, piece: Piece) -> String {
    draft.with(piece).unwrap().to_string()
}

#[test]
fn a_draft_needs_no_marked_car_but_a_lot_does() {
    let half_built = draft("BB...x ...... ...... ...... ...... ......");
    assert_eq!(half_built.pieces().len(), 2);
    assert_eq!(half_built.lot(), Err(BadLot::NoMarkedCar));
    for broken in ["AA.... ...... ...... ...... ...... ......", "B..... ...... ...... ...... ...... ......", ""] {
        assert!(notation(broken).parse::<Draft>().is_err(), "{broken}");
    }
}

#[test]
fn a_dropped_piece_lands_on_the_nearest_free_spot() {
    let lot = draft("..B... ..B... ...... ...... ...... ......");
    let truck = lot.tray()[2];
    let landed = |row, column| lot.landing(truck, row, column).map(|piece| (piece.row, piece.column));
    assert_eq!(landed(3.3, 0.6), Some((3, 1)));
    assert_eq!(landed(-0.7, 5.2), Some((0, 3)));
    assert_eq!(landed(1.3, 1.0), Some((2, 1)));
    assert_eq!(landed(0.0, 1.0), None);
    assert_eq!(landed(f32::NAN, 1.0), None);
}

#[test]
fn the_marked_car_goes_to_the_exit_row_and_there_is_only_one() {
    let lot = draft("...... ...... AA.... ...... ...... ......");
    let marked = lot.tray()[0];
    let moved = notation("...... ...... .AA... ...... ...... ......");
    assert_eq!(after(&lot, lot.landing(marked, 5.0, 1.2).unwrap()), moved);
    assert_eq!(after(&lot, lot.covering(marked, 1).unwrap()), moved);
    assert_eq!(lot.with(marked).unwrap_err(), Misfit::MustFaceExit);
    assert_eq!(lot.turned(lot.pieces()[0]), Err(Misfit::MustFaceExit));
}

#[test]
fn a_tapped_piece_backs_up_to_fit() {
    let lot = draft("...x.. ...... ...... ...... ...... ......");
    let truck = lot.tray()[2];
    assert_eq!(after(&lot, lot.covering(truck, 2).unwrap()), notation("BBBx.. ...... ...... ...... ...... ......"));
    assert_eq!(lot.covering(truck, 4), Err(Misfit::NoRoom));
}

#[test]
fn a_stroke_draws_the_longest_car_that_fits() {
    let lot = draft("...x.. ...... ...... ...... ...... ......");
    let drawn = |from, to| lot.stroke(from, to).map(|piece| after(&lot, piece));
    assert_eq!(drawn(1, 5), Some(notation(".BBx.. ...... ...... ...... ...... ......")));
    assert_eq!(drawn(35, 4), Some(notation("...x.. ...... ...... .....B .....B .....B")));
    assert_eq!(drawn(13, 12), Some(notation("...x.. ...... AA.... ...... ...... ......")));
    assert_eq!((drawn(7, 7), drawn(2, 4)), (None, None));
}

#[test]
fn a_car_turns_about_whichever_cell_has_room() {
    let lot = draft("QQ.... x..... ...... ...... xxxxxx CC....");
    let [penned, free] = [lot.pieces()[0], lot.pieces()[1]];
    let turned = after(&lot.without(free), lot.turned(free).unwrap());
    assert_eq!(turned, notation(".Q.... xQ.... ...... ...... xxxxxx CC...."));
    assert_eq!(lot.turned(penned), Err(Misfit::NoRoomToTurn));
}

#[test]
fn a_carried_piece_jumps_what_is_in_its_way_and_stops_at_the_edge() {
    let lot = draft("BBx... ...... AA.... ...... ...... ....CC");
    let [marked, car, cornered] = [0, 1, 2].map(|nth| lot.pieces()[nth]);
    assert_eq!(lot.carried(car, Axis::Across, 1), Ok(Piece { column: 3, ..car }));
    assert_eq!(lot.carried(car, Axis::Down, 1), Ok(Piece { row: 1, ..car }));
    assert_eq!(lot.carried(car, Axis::Down, -1), Err(Misfit::Edge));
    assert_eq!(lot.carried(cornered, Axis::Across, 1), Err(Misfit::Edge));
    assert_eq!(lot.carried(marked, Axis::Down, 1), Err(Misfit::MustFaceExit));
}

#[test]
fn whatever_is_done_every_piece_survives_the_notation() {
    let mut random = Random::seed_from_u64(1);
    let (mut lot, mut fullest) = (Draft::default(), 0);
    for _ in 0..5_000 {
        let (cell, other) = (random.random_range(0..40), random.random_range(0..40));
        let new = lot.tray()[random.random_range(0..6)];
        let old = lot.pieces().get(random.random_range(0..20)).copied().unwrap_or(new);
        let (rest, piece) = match random.random_range(0..5) {
            0 => (lot.clone(), lot.covering(new, cell).ok()),
            1 => (lot.clone(), lot.stroke(cell, other)),
            2 => (lot.without(old), lot.turned(old).ok()),
            3 => (lot.without(old), lot.without(old).landing(old, f32::from(cell) / 6.0, f32::from(other) / 6.0)),
            _ => (lot.without(old), None),
        };
        lot = piece.map_or(rest.clone(), |piece| rest.with(piece).unwrap());
        let read: Draft = lot.to_string().parse().unwrap();
        assert_eq!(read.pieces().len(), lot.pieces().len());
        assert!(lot.pieces().iter().all(|piece| read.pieces().contains(piece)), "{lot}");
        fullest = fullest.max(lot.pieces().len());
    }
    assert!(fullest > 10);
}
