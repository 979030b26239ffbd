//! Every line of every mistake in seeded games is replayed, and its claim checked by the referee.

use std::{collections::BTreeSet, sync::atomic::AtomicBool};

use dvaoka_coach::{Kind, Mistake, Turn};
use dvaoka_engine::{Choice, Level, Manners, Opponent, Options, builtin_network};
use dvaoka_record::Tree;
use dvaoka_rules::{Board, Color, Game, Move, Phase, Point, PointSet, RuleSet, Size};
use dvaoka_solver::{Fate, Solver};
use dvaoka_text::Lang;

use crate::{ideas, remedies, review};

fn beginners_game(seed: u64) -> Game {
    let mut options = Options::default();
    options.seed = seed;
    let mut player =
        Opponent::new(&builtin_network(), Level::new(seed as u8 % 3 + 1).unwrap(), options);
    let mut game = Game::new(Size::square(7).unwrap(), RuleSet::ALL[seed as usize % 6]);
    while game.phase() == Phase::Playing {
        let Some(Choice::Move(mv)) =
            player.choose(&game, Manners::default(), &AtomicBool::new(false))
        else {
            break;
        };
        game.play(mv).unwrap();
    }
    game
}

fn is_walled_by(board: &Board, region: PointSet, color: Color) -> bool {
    board.border(&region).iter().all(|at| board.stone(at) == Some(color))
}

fn holds(turn: &Turn, mistake: &Mistake) -> bool {
    let (me, reason, after) = (mistake.color, &mistake.reason, turn.after());
    let end = reason.played_out(turn).expect("a legal line");
    let (before, after, end) = (turn.before.board(), after.board(), end.board());
    let Some(stone) = reason.stones.first() else { return reason.kind == Kind::Swing };
    let fate = |board: &Board, turn| Solver::new(board, stone).unwrap().fate(board, turn);
    let with = |at: Option<Point>| {
        let mut board = before.clone();
        board.play(me, at.unwrap()).unwrap();
        board
    };
    let taken =
        |owner: Color| before.stone(stone) != Some(!owner) && end.stone(stone) != Some(owner);
    match reason.kind {
        Kind::LeftInAtari => {
            before.liberty_count(stone) == 1
                && taken(me)
                && with(reason.at).liberty_count(stone) > 1
        }
        Kind::SelfAtari => {
            after.liberty_count(stone) == 1
                && reason.stones.contains(mistake.at.point().unwrap())
                && taken(me)
        }
        Kind::Ladder | Kind::Net | Kind::Snapback | Kind::Trapped => {
            after.stone(stone) == Some(me) && taken(me)
        }
        Kind::MissedCapture => after.stone(stone) == Some(!me) && taken(!me),
        Kind::DoubleAtari => {
            end.groups()
                .filter(|&id| reason.stones.contains(id) && end.liberty_count(id) == 1)
                .count()
                >= 2
        }
        Kind::Cut => reason.stones.iter().any(|other| end.group_id(other) != end.group_id(stone)),
        Kind::OwnEye => is_walled_by(before, reason.at.into_iter().collect(), me),
        Kind::OwnTerritory => {
            is_walled_by(before, reason.stones, me) && reason.stones.contains(reason.at.unwrap())
        }
        Kind::OpenBorder => {
            is_walled_by(&with(reason.at), reason.stones, me)
                && end.stone(reason.at.unwrap()) == Some(!me)
        }
        Kind::EarlyPass => {
            let region = before.flood(stone, |at| before.is_vacant(at));
            mistake.at == Move::Pass
                && reason.stones.len() == 1
                && Color::ALL.iter().all(|&color| !is_walled_by(before, region, color))
        }
        Kind::MissedLife => fate(before, me) == Fate::Alive && fate(after, !me) == Fate::Captured,
        Kind::MissedKill => fate(before, me) == Fate::Captured && fate(after, !me) == Fate::Alive,
        Kind::DeadGroup | Kind::Overkill => {
            fate(before, before.stone(stone).unwrap()) == Fate::Captured
        }
        Kind::SafeGroup => {
            before.pass_alive(me, false).stones.contains(stone) || fate(before, !me) == Fate::Alive
        }
        Kind::Swing => true,
        _ => ideas::holds(turn, mistake),
    }
}

#[test]
fn every_line_shows_what_it_claims_and_every_remedy_is_accepted() {
    let mut kinds = BTreeSet::new();
    for seed in 0..10 {
        let (subject, review) = review(&Tree::from_game(&beginners_game(seed)));
        for mistake in &review.mistakes {
            let turn = subject.turn(mistake.number).unwrap();
            assert!(holds(turn, mistake), "seed {seed}: {mistake:?} in {:?}", turn.before.board());
            assert_ne!(mistake.text(Lang::Uk), mistake.text(Lang::En));
            kinds.insert(mistake.kind());
        }
        remedies::check(&subject, &review);
        let moments = review.moments(Some(Color::White));
        assert!(moments.len() <= 3 && moments.iter().all(|moment| moment.color == Color::White));
    }
    assert!(kinds.len() >= 6, "{kinds:?}");
}
