//! A match of races, from the lobby to the rematch, whatever the puzzle.

use parlor_rules::hosted::{Hosted, Kit};
use parlor_rules::room::Event;
use serde_json::{Value, json};

use crate::party::{Party, SECOND, cards, person};
use crate::race_party::{TRUCK, WAY_OUT, lots};

/// These finish a second apart, the rest give up, and the room goes on to whatever is next.
fn round(party: &mut Party<Hosted>, finishers: &str) {
    for name in finishers.chars() {
        party.wait(SECOND);
        party.races(&name.to_string(), json!(WAY_OUT)).unwrap();
    }
    while party.public()["phase"] == "race" {
        party.does(&party.awaited()[0], "giveUp");
    }
    party.does("A", "moveOn");
    party.wait(3 * SECOND);
}

#[test]
fn a_race_seats_two_to_forty_people_and_no_bots() {
    let mut party = Party::lobby(lots(&[TRUCK]), "A");
    assert_eq!(party.public()["cannotStart"], "Needs 1 more player. Invite a friend.");
    assert_eq!(party.refusal("A", json!({"action": "addBot"})), "no_bots");
    (2..=40).for_each(|number| party.join(&format!("Racer {number}")).unwrap());
    assert_eq!(party.join("Late").unwrap_err().error, "room_full");
    assert_eq!(party.refusal("Racer 2", json!({"action": "setBestOf", "rounds": 5})), "not_host");
    assert_eq!(party.refusal("A", json!({"action": "setBestOf", "rounds": 0})), "bad_rounds");
}

#[test]
fn nobody_has_the_board_until_the_countdown_ends_and_then_only_racers_do() {
    let mut party = Party::lobby(lots(&[TRUCK]), "AB");
    party.does("A", "start");
    party.wait(3 * SECOND - 1);
    assert!(!party.view("A").to_string().contains(TRUCK));
    assert_eq!(party.refusal("A", json!({"action": "move", "restarts": 0, "from": 0, "moves": []})), "wrong_phase");
    party.wait(1);
    party.join("C").unwrap();
    assert_eq!(["A", "B", "C"].map(|name| party.view(name).to_string().contains(TRUCK)), [true, true, false]);
    assert_eq!(party.refusal("C", json!({"action": "giveUp"})), "not_in_round");
}

#[test]
fn a_repeated_move_does_no_harm_and_a_gap_or_an_illegal_move_changes_nothing() {
    let mut party = Party::racing(lots(&[TRUCK]), "AB");
    let sent = |from, moves: Value| json!({"action": "move", "restarts": 0, "from": from, "moves": moves});
    party.says("A", sent(0, json!(["B+1"])));
    party.says("A", sent(0, json!(["B+1", "A+1"])));
    party.says("A", sent(0, json!(["B+1"])));
    assert_eq!(party.refusal("A", sent(3, json!(["B+1"]))), "moves_missing");
    assert_eq!(party.refusal("A", sent(2, json!(["B+1", "A+3"]))), "illegal_move");
    assert_eq!(party.refusal("A", sent(2, json!([7]))), "malformed_message");
    assert_eq!(party.view("A")["own"]["board"]["moves"], json!(["B+1", "A+1"]));
}

#[test]
fn after_the_first_finish_the_rest_have_a_last_call_and_are_placed_by_progress() {
    let mut party = Party::racing(lots(&[TRUCK]), "ABCD");
    party.races("D", json!(["B+3"])).unwrap();
    party.wait(2 * SECOND);
    party.races("B", json!(WAY_OUT)).unwrap();
    party.wait(45 * SECOND - 1);
    assert_eq!(party.racers("place"), json!([null, 1, null, null]));
    assert_eq!(party.racers("won"), json!([false, true, false, false]));
    party.wait(1);
    assert_eq!(party.racers("place"), json!([3, 1, 3, 2]));
    assert_eq!((party.racers("time"), party.column("score")), (json!([null, 2000, null, null]), json!([0, 1, 0, 0])));
}

#[test]
fn a_round_that_nobody_finishes_ends_by_itself_and_has_no_winner() {
    let mut party = Party::racing(lots(&[TRUCK]), "AB");
    party.wait(20 * 60 * SECOND);
    assert_eq!((&party.public()["phase"], party.column("score")), (&json!("score"), json!([0, 0])));
    assert_eq!((party.racers("place"), party.racers("won")), (json!([1, 1]), json!([false, false])));
}

#[test]
fn a_match_ends_once_the_leader_cannot_be_caught_and_a_rematch_starts_afresh() {
    let mut party = Party::racing(lots(&[TRUCK]), "ABC");
    round(&mut party, "BCA");
    assert_eq!((&party.public()["round"], &party.public()["winsNeeded"]), (&json!(2), &json!(2)));
    round(&mut party, "BC");
    assert_eq!((&party.public()["phase"], party.racers("standing")), (&json!("over"), json!([3, 1, 2])));
    party.does("A", "start");
    assert_eq!((&party.public()["round"], party.column("score")), (&json!(1), json!([0, 0, 0])));
}

#[test]
fn equal_wins_are_parted_by_the_rivals_outrun() {
    let mut party = Party::racing(lots(&[TRUCK]), "ABC");
    ["ABC", "BAC", "CAB"].into_iter().for_each(|order| round(&mut party, order));
    assert_eq!((party.column("score"), party.racers("standing")), (json!([1, 1, 1]), json!([1, 2, 3])));
}

#[test]
fn a_match_repeats_no_board_while_the_pack_has_others() {
    let boards = ["B", "C", "D"].map(|letter| TRUCK.replace('B', letter));
    let mut party = Party::racing(lots(&boards.each_ref().map(String::as_str)), "AB");
    let mut dealt = [(); 3].map(|()| {
        let board = party.view("A")["own"]["board"]["board"].as_str().unwrap().to_owned();
        round(&mut party, "");
        board
    });
    dealt.sort();
    assert_eq!(dealt, boards);
}

#[test]
fn someone_who_leaves_or_stays_away_holds_nobody_up() {
    let mut party = Party::racing(lots(&[TRUCK]), "ABC");
    party.does("B", "leave");
    party.disconnect("C");
    party.does("A", "giveUp");
    party.wait(90 * SECOND);
    assert_eq!(party.public()["phase"], "score");
    party.does("A", "moveOn");
    assert_eq!(party.column("name"), json!(["A", "C"]));
}

#[test]
fn another_game_keeps_the_people_but_not_the_timer_or_bots_that_cannot_play_it() {
    let mut party = Party::lobby(Kit::Reverie(cards(100, 4)), "AB");
    party.does("A", "addBot");
    party.says("A", json!({"action": "setTimer", "seconds": 30}));
    party.apply(Event::Choose { who: &person("A"), kit: lots(&[TRUCK]) }).unwrap();
    assert_eq!((party.column("name"), &party.public()["timer"]), (json!(["A", "B"]), &json!(null)));

    (3..=13).for_each(|number| party.join(&format!("Racer {number}")).unwrap());
    party.apply(Event::Choose { who: &person("A"), kit: Kit::Reverie(cards(100, 4)) }).unwrap();
    assert_eq!(party.refusal("A", json!({"action": "start"})), "too_many_players");
    party.does("B", "leave");
    party.does("A", "start");
    assert_eq!(party.public()["phase"], "tell");
}
