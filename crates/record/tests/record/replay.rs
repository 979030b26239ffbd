//! Records through the referee, and records of refereed games.

use dvaoka_record::Tree;
use dvaoka_rules::{Color, Game, RuleSet, Setup, Size};

use crate::{reread, tree};

fn illegal(text: &str) -> Vec<(usize, &'static str)> {
    tree(text).replay().unwrap().illegal().iter().map(|it| (it.number, it.code())).collect()
}

fn play(game: &mut Game, moves: &str) {
    for mv in moves.split(' ') {
        game.play(mv.parse().unwrap()).unwrap();
    }
}

#[test]
fn an_illegal_move_is_reported_and_played() {
    let text = "(;SZ[3];B[aa];W[aa];B[zz];W[cc])";
    assert_eq!(illegal(text), [(2, "occupied"), (3, "off_board")]);
    assert_eq!(tree(text).replay().unwrap().game().board().rows(), ["O..", "...", "..O"]);
    assert_eq!(illegal("(;SZ[5]AB[ba][ab][bc]AW[ca][db][cc][bb];B[cb]PL[W];W[bb])"), [(2, "ko")]);
}

#[test]
fn the_records_own_rules_say_what_is_illegal() {
    let suicide = "SZ[5]AB[aa]AW[ab][bb][ca];B[ba])";
    assert_eq!(illegal(&format!("(;RU[Japanese]{suicide}")), [(1, "suicide")]);
    let allowed = tree(&format!("(;RU[NZ]{suicide}")).replay().unwrap();
    assert_eq!(
        (allowed.illegal(), allowed.moves(), allowed.game().turn()),
        (&[][..], 1, Color::White)
    );
    assert!(allowed.game().board().stones(Color::Black).is_empty());

    let cycle = "SZ[5]AB[ba][da][cb]AW[ab][bb]PL[B];B[aa];W[ca];B[ba])";
    assert_eq!(illegal(&format!("(;RU[Chinese]{cycle}")), [(3, "superko")]);
    assert_eq!(illegal(&format!("(;{cycle}")), []);
}

#[test]
fn a_snapback_is_legal() {
    assert_eq!(illegal("(;SZ[5]AB[ac][bc][cd][ce]AW[ad][bd];B[ae];W[be];B[ae])"), []);
}

#[test]
fn stones_set_up_later_keep_the_captures() {
    let replay = tree("(;SZ[3];B[aa];W[ab];B[];W[ba];AE[ab]AB[cc]PL[W])").replay().unwrap();
    let game = replay.game();
    assert_eq!(game.board().rows(), [".O.", "...", "..X"]);
    assert_eq!((game.captures().white, game.turn(), replay.moves()), (1, Color::White, 4));
}

#[test]
fn a_replay_can_stop_before_a_move() {
    let tree = tree("(;SZ[9]AB[aa];W[bb];B[cc])");
    let turns =
        [0, 1, 2].map(|moves| tree.replay_to(tree.settings().unwrap(), moves).game().turn());
    assert_eq!(turns, [Color::White, Color::Black, Color::White]);
}

#[test]
fn handicap_stones_are_saved() {
    let setup = || Setup::new(Size::SMALL, RuleSet::Aga);
    for (setup, moves) in
        [(setup().with_fixed_handicap(2), "E5"), (setup().with_free_handicap(2), "C3 G7 E5")]
    {
        let mut game = Game::from(setup.unwrap());
        play(&mut game, moves);
        let saved = Tree::from_game(&game);
        assert!(
            saved.to_string().ends_with("SZ[9]RU[AGA]KM[0.5]HA[2]AB[cg][gc]\n;W[ee])\n"),
            "{saved}"
        );
        assert_eq!(reread(&saved).replay().unwrap().game().board(), game.board());
    }
}

#[test]
fn a_counted_game_is_saved_with_its_rules_result_and_territory() {
    for &rules in RuleSet::ALL {
        let mut game = Game::new(Size::new(3, 2).unwrap(), rules);
        play(&mut game, "B1 pass B2 pass pass");
        if game.accept().is_err() {
            play(&mut game, "pass");
            game.accept().unwrap();
        }
        let saved = reread(&Tree::from_game(&game));
        let again = saved.replay().unwrap().into_game();
        assert_eq!((again.setup(), again.moves()), (game.setup(), game.moves()));
        assert_eq!(saved.detail("RE"), game.outcome().map(|it| it.to_string()));
        assert_eq!(saved.main_line().last().unwrap().points("TB", game.size()).len(), 4);
    }
}
