//! `parlor-tools minesweeper generate`, judged from its output alone.

mod exact;

use std::process::{Command, Output};

use exact::{Board, needs_no_guess};

struct Printed {
    board: Board,
    first: usize,
    three_bv: usize,
}

fn run(arguments: &str) -> Output {
    let mut tool = Command::new(env!("CARGO_BIN_EXE_parlor-tools"));
    tool.args(["minesweeper", "generate"]).args(arguments.split(' ')).output().expect("the tool runs")
}

fn board(picture: &str) -> Board {
    let mines = picture.bytes().filter(|&tile| tile != b'/').map(|tile| tile == b'*').collect();
    Board { width: picture.find('/').expect("several rows"), mines }
}

fn generate(arguments: &str) -> Vec<Printed> {
    let output = run(&format!("{arguments} --seed 1"));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let read = |line: &str| {
        let (numbers, picture) = line.rsplit_once('\t').expect("columns");
        let numbers: Vec<usize> = numbers.split('\t').flat_map(str::parse).collect();
        let board = board(picture);
        let mines = board.mines.iter().filter(|&&mine| mine).count();
        assert_eq!(numbers[..3], [board.width, board.mines.len() / board.width, mines]);
        Printed { board, first: numbers[3], three_bv: numbers[4] }
    };
    String::from_utf8_lossy(&output.stdout).lines().map(read).collect()
}

/// Counts the clicks that clear the board, openings first.
fn three_bv(board: &Board) -> usize {
    let numbers: Vec<usize> = (0..board.mines.len()).map(|at| board.number(at)).collect();
    let (mut done, mut clicks) = (board.mines.clone(), 0);
    for at in (0..numbers.len()).filter(|&at| numbers[at] == 0).chain(0..numbers.len()) {
        clicks += usize::from(!done[at]);
        let mut waiting = vec![at];
        while let Some(at) = waiting.pop() {
            if !std::mem::replace(&mut done[at], true) && numbers[at] == 0 {
                waiting.extend(board.neighbours(at));
            }
        }
    }
    clicks
}

#[test]
fn an_exact_solver_finishes_ten_thousand_boards_of_every_size_without_a_guess() {
    let presets = [("beginner", 1_000), ("intermediate", 1_000), ("expert", 1_000)];
    let customs = [("5x5/6", 200), ("9x9/20", 200), ("30x20/130", 40), ("5x50/62", 10), ("50x50/625", 3)];
    let named = presets.into_iter().chain(customs).map(|(name, count)| (name.to_string(), count));
    let classics = (5..=50).map(|width| (width.to_string(), 10 + 400 / width));
    let mut checked = 0;
    for (name, count) in named.chain(classics) {
        for (first, count) in [("corner", count), ("centre", count), ("random", count / 5)] {
            for (nth, printed) in generate(&format!("{name} -n {count} --first {first}")).iter().enumerate() {
                assert_eq!(printed.board.number(printed.first), 0);
                assert!(needs_no_guess(&printed.board, printed.first), "{name} from the {first}, board {nth}");
                checked += 1;
            }
        }
    }
    assert!(checked >= 10_000);
}

#[test]
fn the_exact_solver_does_not_guess_and_does_count_mines() {
    assert!(!needs_no_guess(&board("*.*../..*../***../...../....."), 24));
    assert!(!needs_no_guess(&board("*..../...../**.../...../....."), 24));
    assert!(needs_no_guess(&board("..*../..*../***../...../....."), 24));
    let ordinary = generate("beginner -n 300 --allow-guessing");
    let fair = ordinary.iter().filter(|it| needs_no_guess(&it.board, it.first)).count();
    assert!((210..280).contains(&fair), "{fair} of 300");
}

#[test]
fn the_printed_3bv_is_the_fewest_clicks() {
    for name in ["expert", "5", "50", "7x31/40"] {
        assert!(generate(&format!("{name} -n 50")).iter().all(|it| it.three_bv == three_bv(&it.board)), "{name}");
    }
}

#[test]
fn a_seed_repeats_its_boards_and_no_seed_does_not() {
    assert_eq!(run("--seed 5").stdout, run("--seed 5").stdout);
    assert_ne!(run("expert").stdout, run("expert").stdout);
}

#[test]
fn bad_arguments_are_refused_by_name() {
    let refusals =
        [("51", "not 51"), ("9x9/21", "at most 20 mines"), ("hard", "Give beginner"), ("9 --first 81", "0 to 80")];
    for (arguments, cause) in refusals {
        let Output { status, stderr, .. } = run(arguments);
        assert!(!status.success() && String::from_utf8_lossy(&stderr).contains(cause), "{arguments}");
    }
}
