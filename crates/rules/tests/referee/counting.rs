//! Dead stones, the count under each rule set, seki, and the other ways that a game ends.

use dvaoka_rules::{
    Color::{Black, White},
    Counting, CountingError, Game, IllegalMove, Phase, PointSet, RuleSet, Setup, Size,
};

use crate::{at, play, points, position, setup};

const STRAY_STONE: &str = "
    . . X O .
    O . X O .
    O . X O .
    . . X O .
    . . X O .";

fn totals(game: &Game) -> (f64, f64) {
    let tally = game.score().tally;
    (tally.black.total(), tally.white.total())
}

fn japanese_territory(diagram: &str, dead: &str) -> (u32, u32) {
    let game = Game::from(setup(RuleSet::Japanese, Black, diagram));
    let tally = game.score_by(Counting::Territory, points(dead)).tally;
    (tally.black.territory, tally.white.territory)
}

#[test]
fn a_stray_stone_spoils_a_territory_until_it_is_marked_dead() {
    let mut game = position(Black, STRAY_STONE);
    assert_eq!(game.toggle_dead(at("A3")), Err(CountingError::NotCounting));
    play(&mut game, "pass pass").unwrap();
    assert_eq!((totals(&game), game.score().neutral.len()), ((5.0, 17.5), 8));
    assert_eq!(game.toggle_dead(at("B3")), Err(CountingError::NoStone(at("B3"))));
    game.toggle_dead(at("A3")).unwrap();
    assert_eq!((game.dead(), totals(&game)), (points("A3 A4"), (15.0, 15.5)));
    assert_eq!(game.accept().unwrap().to_string(), "W+0.5");
    assert_eq!(game.resume(), Err(CountingError::NotCounting));
}

#[test]
fn resuming_clears_the_marks_and_needs_two_new_passes() {
    let mut game = position(Black, STRAY_STONE);
    play(&mut game, "pass pass").unwrap();
    game.set_dead(points("A4")).unwrap();
    game.resume().unwrap();
    play(&mut game, "pass").unwrap();
    assert_eq!((game.phase(), game.dead()), (Phase::Playing, PointSet::new()));
    play(&mut game, "pass").unwrap();
    assert_eq!(game.phase(), Phase::Counting);
}

#[test]
fn by_territory_a_dead_stone_is_a_point_and_a_prisoner() {
    let mut game = Game::from(setup(RuleSet::Japanese, Black, STRAY_STONE));
    play(&mut game, "pass pass").unwrap();
    game.toggle_dead(at("A3")).unwrap();
    assert_eq!(totals(&game), (12.0, 11.5));
}

#[test]
fn under_tromp_taylor_every_stone_left_is_alive() {
    let mut game = Game::from(setup(RuleSet::TrompTaylor, Black, STRAY_STONE));
    play(&mut game, "pass pass").unwrap();
    assert_eq!(game.toggle_dead(at("A3")), Err(CountingError::AllAlive));
    assert_eq!(game.score_by(Counting::Area, points("A3")), game.score());
}

#[test]
fn under_aga_rules_white_passes_last_and_both_counts_agree() {
    let mut game = Game::new(Size::square(5).unwrap(), RuleSet::Aga);
    play(&mut game, "C3 pass pass").unwrap();
    for phase in [Phase::Playing, Phase::Counting] {
        assert_eq!(game.phase(), phase);
        for counting in [Counting::Area, Counting::Territory] {
            assert_eq!(game.score_by(counting, PointSet::new()).outcome().to_string(), "B+17.5");
        }
        let _ = play(&mut game, "pass");
    }
}

#[test]
fn only_a_count_by_area_compensates_a_handicap() {
    let expected = [
        (RuleSet::Japanese, (23.0, 0.5)),
        (RuleSet::Chinese, (25.0, 2.5)),
        (RuleSet::Aga, (25.0, 1.5)),
        (RuleSet::Basic, (25.0, 0.5)),
    ];
    for (rules, score) in expected {
        let setup = Setup::new(Size::square(5).unwrap(), rules).with_free_handicap(2).unwrap();
        let mut game = Game::from(setup);
        play(&mut game, "B2 D4 pass pass").unwrap();
        assert_eq!(totals(&game), score, "{rules}");
    }
}

#[test]
fn eyes_in_seki_count_by_area_but_not_by_territory() {
    let seki = "
        . X . O .
        X X O O O
        X X O O O
        X X X O O
        X X X O O";
    assert_eq!(japanese_territory(seki, ""), (0, 0));
    assert_eq!(position(Black, seki).score().territory.black, points("A5"));
}

#[test]
fn a_seki_leaves_the_territory_around_it_alone() {
    let corner = "
        . X . O . O X . .
        X X X O O O X . .
        O O O X X X X . .
        . . O O O X . . .
        . . . . O X . . .";
    assert_eq!(japanese_territory(corner, ""), (12, 6));
}

#[test]
fn unfilled_neutral_points_do_not_make_a_seki() {
    let loose = "
        . X . O .
        X X . O O
        . X . O .
        X X . O O";
    assert_eq!(japanese_territory(loose, ""), (2, 2));
}

#[test]
fn a_group_whose_second_eye_is_a_dead_group_is_not_in_seki() {
    let one_eye_and_a_capture = "
        . X O . X . O .
        X X O O X . O O
        X X X X X . O .";
    assert_eq!(japanese_territory(one_eye_and_a_capture, "C3"), (5, 2));
}

#[test]
fn an_empty_board_is_nobodys() {
    let score = Game::new(Size::SMALL, RuleSet::Basic).score();
    assert_eq!((score.neutral.len(), score.outcome().to_string().as_str()), (81, "W+5.5"));
}

#[test]
fn either_player_may_resign_but_only_once() {
    let mut game = Game::new(Size::SMALL, RuleSet::Basic);
    assert_eq!(game.resign(White).unwrap().to_string(), "B+R");
    assert_eq!(game.lose_on_time(Black), Err(IllegalMove::NotPlaying));
}

#[test]
fn capture_go_ends_at_its_goal() {
    let mut setup = Setup::new(Size::SMALL, RuleSet::Basic);
    setup.capture_goal = Some(3);
    let mut game = Game::from(setup);
    play(&mut game, "A2 A1 B1 J9 J8 H9 H8 E5").unwrap();
    assert_eq!((game.captures().black, game.outcome()), (1, None));
    play(&mut game, "G9").unwrap();
    assert_eq!(game.outcome().unwrap().winner(), Some(Black));
}
