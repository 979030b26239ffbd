//! The end of the game.

use dvaoka_engine::{Ban, Eyes, Judge, Limits, Options, Search, builtin_network};
use dvaoka_rules::{Board, Color, Game, Move, Point, PointSet, RuleSet, Setup, Size};
use serde_json::Value;

use crate::{NEVER, b6, position};

fn judge() -> Judge {
    Judge::new(&builtin_network())
}

fn basic(diagram: &str) -> Game {
    position(RuleSet::Basic, Color::Black, diagram)
}

fn at(name: &str) -> Point {
    name.parse().unwrap()
}

/// White's corner has one eye and Black's stone on H2 has none.
const FINISHED: &str = "
    . O . X . X O . .
    O O O X . X O . .
    X X X X . X O . .
    . . . . . X O . .
    . . X . . X O O O
    . . . . . X O . .
    . . . X . X O . .
    . . . . . X O X .
    . . . . . X O . .";

#[test]
fn the_shared_endings_are_judged_rightly() {
    let Some(path) = dvaoka_peers::shared("endings/positions.jsonl") else { return };
    let mut judge = judge();
    let mut wrong = Vec::new();
    let lines = std::fs::read_to_string(path).unwrap();
    for line in lines.lines() {
        let ending: Value = serde_json::from_str(line).unwrap();
        let texts =
            |key: &str| ending[key].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
        let board = Board::from_rows(texts("rows")).unwrap();
        let game = Setup::from_position(board, Color::Black, RuleSet::Basic).into();
        let [dead, either] = ["dead", "either"].map(|key| texts(key).map(at).collect::<PointSet>());
        if judge.verdict(&game).dead - either != dead - either {
            wrong.push(ending["id"].to_string());
        }
    }
    assert_eq!(lines.lines().count(), 50);
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn a_group_whose_second_eye_needs_a_capture_is_alive() {
    // White cannot save E9: joining at D9 leaves one liberty, and Black takes three stones.
    let game = basic(
        "O . O . O X X X O
         O O X X X X . X O
         . O O O O X X X O
         O O . . O O O O O
         . O O O O O . O .
         O O O O O O O O O
         X X X X X X X X X
         . . . X . . . X .
         . . . X . . . X .",
    );
    assert_eq!(judge().verdict(&game).dead & game.board().stones(Color::Black), PointSet::new());
}

#[test]
fn a_finished_game_is_settled_and_it_is_time_to_pass() {
    let mut judge = judge();
    let verdict = judge.verdict(&basic(FINISHED));
    assert_eq!(verdict.dead.to_string(), "H2, A8, B8, C8, B9");
    assert!(verdict.is_settled() && verdict.seki.is_empty(), "{verdict:?}");
    for turn in Color::ALL {
        assert!(judge.is_time_to_pass(&position(RuleSet::Basic, turn, FINISHED)));
    }
    let estimate = judge.estimate(&basic(FINISHED));
    assert!((estimate.prospects.lead - 21.5).abs() < 4.0, "{:?}", estimate.prospects);
    assert!(estimate.ownership[at("A8")] > 0.5 && estimate.ownership[at("H2")] < -0.5);
}

#[test]
fn where_no_stone_is_dead_those_left_are_unfinished() {
    let mut judge = judge();
    let game = position(RuleSet::TrompTaylor, Color::Black, FINISHED);
    let verdict = judge.verdict(&game);
    assert!(verdict.dead.is_empty() && verdict.unsure.contains(at("A8")));
    assert!(!judge.is_time_to_pass(&game));
}

#[test]
fn an_open_border_is_pointed_out() {
    let mut judge = judge();
    let game = basic(
        ". . . . X O . . .
         . . . . X O . . .
         . . X . X O . O .
         . . . . X O . . .
         . . . . X O . . .
         . . . . X O . . .
         . . X . X O . O .
         . . . . X O . . .
         . . . . . . . . .",
    );
    let open = judge.verdict(&game).open;
    assert!(open.contains(at("E1")) && open.contains(at("F1")), "{open}");
    assert!(open.iter().all(|point| point.row() < 2), "{open}");
    assert!(!judge.is_time_to_pass(&game));

    let mut opening = Game::new(Size::SMALL, RuleSet::Basic);
    for _ in 0..2 {
        assert!(!judge.verdict(&opening).is_settled() && !judge.is_time_to_pass(&opening));
        opening.force(Color::Black, at("E5").into());
    }
}

#[test]
fn a_group_whose_life_hangs_on_the_next_move_is_in_doubt() {
    let mut judge = judge();
    let verdict = judge.verdict(&basic(&FINISHED.replacen(". O . X .", ". . . O X", 1).replacen(
        "O O O X .",
        "O O O O X",
        1,
    )));
    assert!(verdict.unsure.contains(at("A8")) && !verdict.dead.contains(at("A8")), "{verdict:?}");
}

#[test]
fn a_seki_is_alive_and_shows_its_shared_liberties() {
    let mut judge = judge();
    let game = basic(
        ". X X X . O X . .
         O O O O O O X . .
         X X X X X X X . .
         . . . . . . . . .
         X X X X X X X X X
         O O O O O O O O O
         . . . . . . . . .
         . . O . . . O . .
         . . . . . . . . .",
    );
    let verdict = judge.verdict(&game);
    assert!(verdict.dead.is_empty() && verdict.open.is_empty(), "{verdict:?}");
    assert_eq!(verdict.seki.len(), 10);
    let eyes = Eyes::of(game.board(), verdict.dead, at("A8")).unwrap();
    assert_eq!((eyes.spaces.len(), eyes.shared.to_string()), (0, "A9, E9".into()));
}

#[test]
fn eyes_leave_out_the_false_one() {
    let board: Board = "
        . X O . X . X O
        X X X X X X O O
        O O O O O O O .
        . . . . . . . ."
        .parse()
        .unwrap();
    let dead = [at("C4")].into_iter().collect();
    let eyes = Eyes::of(&board, dead, at("A3")).unwrap();
    let spaces: Vec<_> = eyes.spaces.iter().map(ToString::to_string).collect();
    assert_eq!(spaces, ["C4, D4", "A4"]);
    assert_eq!(Eyes::of(&board, dead, at("C4")), None);
}

#[test]
fn a_dead_group_is_captured_however_its_owner_resists() {
    let Some(network) = b6() else { return };
    let mut judge = judge();
    let mut search = Search::new(network, Options::default());
    let bulky_five = "
        . X . O X X O . .
        . . O O X X O . .
        O O O X X X O . .
        . X X . . X O . .
        . X . . . X O O O
        . X . . . X O . .
        . . . X . X O . .
        . . . . . X O . .
        . . . . . X O . .";
    for (diagram, target) in [(FINISHED, "A8"), (FINISHED, "H2"), (bulky_five, "A7")] {
        for resists in [false, true] {
            let target = at(target);
            let owner = basic(diagram).board().stone(target).unwrap();
            let mut game = position(RuleSet::Basic, owner, diagram);
            while game.board().stone(target) == Some(owner) {
                let far = game.size().points().filter(|at| !resists || at.distance(target) > 4);
                let mut limits = Limits::visits(16);
                limits.bans.push(Ban::new(owner, far.map(Move::Play).chain([Move::Pass]), 1));
                game.play_as(owner, search.run(&game, &limits, &NEVER).best().mv).unwrap();
                game.play_as(!owner, judge.refute(&game, target)).unwrap();
                assert!(game.moves().len() < 60, "{target}: {:?}{:?}", game.moves(), game.board());
            }
        }
    }
}
