//! A diagram for each rule. `X` is blue and `O` is red.

use dvaoka_dots::{Field, Game, IllegalMove, Point, Setup, Size};
use dvaoka_rules::{
    ByColor,
    Color::{self, Black as Blue, White as Red},
};

fn at(name: &str) -> Point {
    name.parse().unwrap()
}

fn field(picture: &str) -> Field {
    picture.parse().unwrap()
}

/// Plays a dot, and gives the rings that capture, each with its dots in alphabetical order.
fn rings(field: &mut Field, color: Color, name: &str) -> Vec<String> {
    let mut rings = Vec::new();
    for base in field.play(color, at(name)).unwrap() {
        let mut dots: Vec<_> = base.ring.iter().map(Point::to_string).collect();
        dots.sort();
        rings.push(dots.join(" "));
    }
    rings.sort();
    rings
}

fn score(blue: u32, red: u32) -> ByColor<u32> {
    ByColor { black: blue, white: red }
}

fn game(setup: Setup, moves: &str) -> Game {
    let mut game = Game::new(setup);
    for name in moves.split_whitespace() {
        game.play(at(name)).unwrap();
    }
    game
}

fn empty(lines: u8) -> Setup {
    Setup::new(Size::new(lines, lines).unwrap())
}

fn result(game: &Game) -> String {
    game.outcome().map(|outcome| outcome.to_string()).unwrap_or_default()
}

#[test]
fn the_standard_field_is_39_by_32() {
    let mut game = Game::new(Setup::new(Size::STANDARD));
    assert!(game.play(at("AO32")).is_ok());
    assert_eq!(game.play(at("AP1")), Err(IllegalMove::OffField(at("AP1"))));
    assert_eq!(game.play(at("A33")), Err(IllegalMove::OffField(at("A33"))));
}

#[test]
fn blue_starts_and_captured_dots_stay() {
    let game = game(empty(4), "A2 B2 B3 D4 B1 D3 C2");
    assert_eq!(game.field().rows(), ["...O", ".X.O", "XOX.", ".X.."]);
    assert_eq!((game.turn(), game.score()), (Red, score(1, 0)));
}

#[test]
fn a_cross_is_one_square_in_the_middle() {
    let mut setup = empty(4);
    setup.cross = true;
    assert_eq!(Game::new(setup).field().rows(), ["....", ".XO.", ".OX.", "...."]);
    assert_eq!(Game::new(setup).turn(), Blue);
}

#[test]
fn a_ring_captures_with_empty_points_inside_and_they_go_out_of_play() {
    let mut field = field(
        ". X X .
         X O . .
         . X X .",
    );
    assert_eq!(rings(&mut field, Blue, "D2"), ["A2 B1 B3 C1 C3 D2"]);
    assert_eq!(field.captured(), score(1, 0));
    assert_eq!(field.check(at("C2")), Err(IllegalMove::InBase(at("C2"))));
    assert_eq!(field.check(at("B2")), Err(IllegalMove::Occupied(at("B2"))));
    assert_eq!(field.check(at("A1")), Ok(()));
}

#[test]
fn a_diagonal_link_is_no_way_out() {
    let mut field = field(
        "O X .
         X O .
         . X O",
    );
    assert_eq!(rings(&mut field, Blue, "C2"), ["A2 B1 B3 C2"]);
}

#[test]
fn captured_dots_make_no_ring() {
    let mut field = field(
        ". . O . .
         . O X . .
         . X O X .
         . . . . .",
    );
    assert_eq!(rings(&mut field, Red, "D3"), ["B3 C2 C4 D3"]);
    assert!(rings(&mut field, Blue, "C1").is_empty());
    assert_eq!(field.captured(), score(0, 1));
}

#[test]
fn the_smallest_ring_captures_and_the_house_beside_it_stays_in_play() {
    let mut field = field(
        ". X . X .
         X O . . X
         . X . X .
         . . X . .",
    );
    assert_eq!(rings(&mut field, Blue, "C3"), ["A3 B2 B4 C3"]);
    assert_eq!(field.check(at("D3")), Ok(()));
    assert_eq!(field.check(at("C2")), Ok(()));
}

#[test]
fn own_dots_inside_a_ring_are_part_of_the_base() {
    let mut field = field(
        ". X X X X X .
         X . . X . . X
         X . . X . . X
         X O . . . . X
         X . X . . . .
         X . . . . . X
         . X X X X X .",
    );
    field.play(Blue, at("G3")).unwrap();
    let [base] = field.bases() else { panic!() };
    assert!(base.ring.contains(&at("D6")) && !base.ring.contains(&at("D7")));
    assert!(base.inside.contains(&at("D5")) && base.inside.contains(&at("C3")));
    assert_eq!(field.captured(), score(1, 0));
}

#[test]
fn one_move_closes_several_rings() {
    let mut field = field(
        ". . X . .
         . X O X .
         X O . O X
         . X . X .",
    );
    let closed = rings(&mut field, Blue, "C2");
    assert_eq!(closed, ["A2 B1 B3 C2", "B3 C2 C4 D3", "C2 D1 D3 E2"]);
    assert_eq!(field.captured(), score(3, 0));
}

#[test]
fn the_edge_is_not_a_wall() {
    let mut field = field(
        "X X .
         O O .
         X X .",
    );
    assert!(rings(&mut field, Blue, "C2").is_empty());
}

#[test]
fn a_house_scores_nothing_until_the_enemy_enters_it() {
    let mut field = field(
        ". X X X .
         X . . . .
         . X X X .",
    );
    assert!(rings(&mut field, Blue, "E2").is_empty());
    assert!(rings(&mut field, Blue, "D2").is_empty());
    assert_eq!(field.captured(), score(0, 0));
    assert_eq!(rings(&mut field, Red, "B2"), ["A2 B1 B3 C1 C3 D2"]);
    assert_eq!(field.captured(), score(1, 0));
}

#[test]
fn a_dot_that_captures_is_safe_in_a_house() {
    let mut field = field(
        ". O X .
         O X . X
         . O X .",
    );
    assert_eq!(rings(&mut field, Red, "C2"), ["A2 B1 B3 C2"]);
    assert_eq!(field.captured(), score(0, 1));
}

#[test]
fn surrounding_a_base_frees_its_prisoners_and_a_third_ring_takes_them_again() {
    let mut field = field(
        ". . . . . . .
         . . . O . . .
         . . O X O . .
         . O X O . . .
         . . O X O . .
         . . . O . . .
         . . . . . . .",
    );
    field.play(Blue, at("E4")).unwrap();
    assert_eq!(field.captured(), score(1, 0));
    field.play(Red, at("F4")).unwrap();
    assert_eq!((field.captured(), field.bases().len()), (score(0, 4), 1));
    for name in "D7 E6 F5 G4 F3 E2 D1 C2 B3 A4 B5 C6".split(' ') {
        field.play(Blue, at(name)).unwrap();
    }
    assert_eq!((field.captured(), field.bases().len()), (score(9, 0), 1));
}

#[test]
fn grounding_gives_up_the_dots_with_no_straight_path_to_the_edge() {
    let field = field(
        ". . X . .
         . . X . .
         . X . O .
         . X . . .
         . . . . .",
    );
    assert_eq!(field.after_grounding(Blue), score(0, 2));
    assert_eq!(field.after_grounding(Red), score(1, 0));
}

#[test]
fn a_base_grounds_its_ring_and_a_floating_one_frees_its_prisoners() {
    let mut field = field(
        ". . . . . . . .
         . X . . . X . .
         X O . . X O . .
         . X . . . X . .
         . . . . . . . .",
    );
    field.play(Blue, at("C3")).unwrap();
    field.play(Blue, at("G3")).unwrap();
    assert_eq!(field.captured(), score(2, 0));
    assert_eq!(field.after_grounding(Blue), score(1, 4));
}

#[test]
fn grounding_ends_the_game() {
    let mut game = game(empty(5), "A2 B2 B3 E5 B1 E4 C2 D3");
    assert_eq!(game.ground().unwrap().to_string(), "B+1");
    assert_eq!(game.grounded(), Some(Blue));
    assert_eq!(game.play(at("C5")), Err(IllegalMove::Over));
    assert_eq!(game.ground(), Err(IllegalMove::Over));
}

#[test]
fn a_game_also_ends_at_the_target_on_a_full_field_or_by_resignation() {
    let mut to_one = empty(5);
    to_one.target = Some(1);
    assert_eq!(result(&game(to_one, "A2 B2 B3 E5 B1 E4")), "");
    assert_eq!(result(&game(to_one, "A2 B2 B3 E5 B1 E4 C2")), "B+");
    assert_eq!(result(&game(empty(2), "A1 A2 B1 B2")), "0");
    assert_eq!(result(&game(empty(3), "A2 B2 B3 A1 B1 A3 C2 C1 C3")), "B+1");
    assert_eq!(game(empty(5), "C3").resign(Blue).unwrap().to_string(), "W+R");
}

#[test]
fn undo_opens_a_ring_again() {
    let game = game(empty(5), "A2 B2 B3 E5 B1 E4 C2");
    let before = game.after(6);
    assert_eq!((before.score(), before.turn()), (score(0, 0), Blue));
    assert!(before.field().bases().is_empty());
    assert_eq!(game.after(7).field(), game.field());
}
