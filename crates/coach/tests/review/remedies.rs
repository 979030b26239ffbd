//! One remedy for each moment, and one judgment for "Try again" and the problem made from it.

use std::sync::atomic::AtomicBool;

use dvaoka_coach::{Coach, Mistake, Review, Subject, Turn};
use dvaoka_engine::{Limits, Options, Search, builtin_network, finish};
use dvaoka_record::Tree;
use dvaoka_rules::{Color, Game, Move, RuleSet, Size};
use dvaoka_text::Lang;
use dvaoka_tutor::{Exercise, Goal, Problem, Theme, Verdict};

use crate::review;

/// At move 31 the solver saves a stone with B6, and the search likes another move.
const GAME: &str = "E5 C5 C4 D5 D4 E6 F6 F5 E4 G5 B4 E7 G7 G6 F7 E8 G4 F4 D7 D6 G3 F3 C6 C7 H6 H5 A4 \
                    H7 F8 D2 A5 B6 B5 B2 pass pass";

fn record() -> Tree {
    let mut game = Game::new(Size::SMALL, RuleSet::Basic);
    for mv in GAME.split(' ') {
        game.play(mv.parse().unwrap()).unwrap();
    }
    Tree::from_game(&game)
}

/// The mover's lead after a move, by a search that has seen nothing of the review.
fn lead_after(turn: &Turn, mv: Move) -> f32 {
    let mut game = turn.before.clone();
    game.play_as(turn.color(), mv).unwrap();
    let mut search = Search::new(&builtin_network(), Options::default());
    let report = search.run(&game, &Limits::visits(160), &AtomicBool::new(false));
    report.prospects.seen_by(turn.color()).lead
}

fn names_one_remedy(mistake: &Mistake) {
    let text = mistake.text(Lang::En);
    let best = mistake.best.point().map_or("a pass".into(), |at| at.to_string());
    assert!(text.contains(&format!("prefers {best},")), "{text}");
    if mistake.kind().is_proved() && (text.contains("would have") || text.contains("could have")) {
        assert_eq!(text.matches(&best).count(), 2, "{text}");
    }
    if mistake.reason.instead {
        assert_eq!(mistake.reason.line.first().unwrap_or(&Move::Pass), &mistake.best, "{text}");
    }
}

/// Checks every mistake's words, and every legal move in the moments of the whole game.
pub fn check(subject: &Subject, review: &Review) {
    assert!(review.is_complete());
    review.mistakes.iter().for_each(names_one_remedy);
    let mut coach = Coach::new(&builtin_network());
    for moment in review.moments(None) {
        let turn = subject.replay_to(moment.number).unwrap();
        assert!(lead_after(&turn, moment.best) > lead_after(&turn, moment.at), "{moment:?}");
        assert_eq!(coach.retry(&turn, moment, moment.best), None);
        let Some(answers) = moment.answers() else { continue };
        let board = turn.before.board();
        let problem = Problem::new(Theme::OwnGame, board, moment.color, Goal::Best, None, answers);
        let exercise = Exercise::try_from(&problem.unwrap()).unwrap();
        let solves =
            |&mv: &Move| exercise.answer(Lang::En, &[], mv).unwrap().verdict == Verdict::Solved;
        let moves = turn.before.legal_points().map(Move::Play).chain([Move::Pass]);
        let (right, wrong): (Vec<_>, Vec<_>) = moves.partition(solves);
        assert!(right.contains(&moment.best) && wrong.contains(&moment.at));
        assert!(right.iter().all(|&mv| coach.retry(&turn, moment, mv).is_none()));
        assert!(wrong.iter().all(|&mv| !moment.accepts(mv)));
        let refusal = coach.retry(&turn, moment, wrong[moment.number % wrong.len()]).unwrap();
        assert_eq!(refusal.best, moment.best);
        names_one_remedy(&refusal);
    }
}

#[test]
fn the_move_that_saves_a_stone_is_right_in_the_review_and_in_its_problem() {
    let (subject, review) = review(&record());
    check(&subject, &review);
    assert_ne!(review.moments(Some(Color::Black)).len(), 0);
}

#[test]
fn a_review_stored_by_the_first_release_is_completed() {
    let subject = Subject::try_from(&record()).unwrap();
    let stored: Review = serde_json::from_str(include_str!("stored.json")).unwrap();
    assert!(!stored.is_complete());
    let (mut review, mut coach) = (stored.clone(), Coach::new(&builtin_network()));
    finish(coach.complete_in_steps(&subject, &mut review));
    check(&subject, &review);
    let graph = |review: &Review| review.moves.iter().map(|mv| mv.lead).collect::<Vec<_>>();
    assert_eq!((graph(&review), &review.praise), (graph(&stored), &stored.praise));
    let is_kept = |old: &Mistake| review.mistakes.iter().any(|new| new.number == old.number);
    // The pass at 35 marked a whole region, so it is studied again, and may prove harmless.
    let is_cleared = |old: &Mistake| old.number == 35 && review.moves[34].loss < 2.5;
    for old in stored.mistakes.iter().filter(|old| old.reason.at == old.best.point()) {
        assert!(is_kept(old) || is_cleared(old), "{:?}", review.moves[old.number - 1]);
    }
}
