//! Problems with no word of what is asked.

use std::time::Duration;

use dvaoka_engine::{Brief, Life, Outcome, Purpose, Solution, Tsumego, builtin_network, finish};
use dvaoka_rules::{
    Board,
    Color::{self, Black, White},
    Point, Size,
};

/// A proof returns at once, so this only bounds a failure.
const TIME: Duration = Duration::from_mins(2);

const SEVEN: &str = "
    . . X X X X X X X . .
    X X O O O O O O O X X
    . . . . . . . . . . .";

/// A diagram on the bottom edge of a 19×19 board, so many columns from the left.
fn on_the_edge(left: u8, diagram: &str) -> Board {
    let (small, mut large) =
        (diagram.parse::<Board>().unwrap(), Board::new(Size::square(19).unwrap()));
    let moved = |at: Point| Point::new(at.column() + left, at.row()).unwrap();
    large.edit(small.size().points().map(|at| (moved(at), small.stone(at))));
    large
}

fn solve(board: &Board, turn: Color) -> Solution {
    Tsumego::new(&builtin_network()).solve(board, turn, Brief::default(), TIME)
}

fn gist(solution: &Solution) -> (Purpose, Outcome, bool) {
    (solution.purpose, solution.outcome, solution.proved)
}

#[test]
fn the_goal_and_the_target_follow_from_who_plays() {
    let board = on_the_edge(4, SEVEN);
    let (kill, live) = (solve(&board, Black), solve(&board, White));
    assert_eq!(gist(&kill), (Purpose::Kill, Outcome::Unconditional, true));
    assert_eq!(gist(&live), (Purpose::Live, Outcome::Unconditional, true));
    for solution in [kill, live] {
        assert_eq!(board.stone(solution.target.unwrap()), Some(White));
        assert!(["G1", "N1"].iter().all(|end| solution.answers.contains(&end.parse().unwrap())));
        assert!(!solution.answers.contains(&"H1".parse().unwrap()));
    }
}

#[test]
fn a_ko_is_the_answer_only_where_there_is_nothing_better() {
    let board = on_the_edge(0, "X X X X X X\nO O O O X X\n. . . O X X\n. . . O . X");
    let solution = solve(&board, Black);
    assert_eq!(gist(&solution), (Purpose::Kill, Outcome::Ko, true));
    let (mut end, mut turn) = (board, Black);
    for &at in &solution.line {
        end.play(turn, at).unwrap();
        turn = !turn;
    }
    let mut tsumego = Tsumego::new(&builtin_network());
    let after = finish(tsumego.examine_in_steps(&end, turn, solution.target.unwrap(), TIME));
    assert_eq!(after.unwrap().life, Life::Ko, "{:?}", solution.line);
}

#[test]
fn a_dead_group_has_no_answer() {
    let solution = solve(&on_the_edge(0, "X X X X .\nO O O X .\n. . O X .\n. . O X ."), White);
    assert_eq!((gist(&solution), solution.answers), ((Purpose::Live, Outcome::None, true), vec![]));
}

#[test]
fn out_of_time_it_guesses_and_says_so() {
    let board = on_the_edge(4, SEVEN);
    let guess =
        Tsumego::new(&builtin_network()).solve(&board, Black, Brief::default(), Duration::ZERO);
    assert!(!guess.proved && guess.answers.len() == 1 && board.is_legal(Black, guess.answers[0]));
}

#[test]
fn a_groups_life_is_read_with_each_player_first() {
    let (board, mut tsumego) = (on_the_edge(4, SEVEN), Tsumego::new(&builtin_network()));
    let mut life = |turn, at: &str| {
        finish(tsumego.examine_in_steps(&board, turn, at.parse().unwrap(), TIME)).map(|it| it.life)
    };
    assert_eq!([life(White, "K2"), life(Black, "K2")], [Some(Life::Lives), Some(Life::Dies)]);
    assert_eq!([life(White, "K3"), life(White, "K10")], [Some(Life::Open), None]);
}
