//! Problems from files, in the conventions that people save them in.

use std::fs;

use dvaoka_record::{Node, Tree};
use dvaoka_rules::{Color, Move};
use dvaoka_text::Lang;
use dvaoka_tutor::{BookProblem, NotAProblem, Practice, Verdict};

use crate::{mv, referee};

/// White's three points in the corner, with B1 in the middle.
const THREE: &str = "SZ[9]AW[ah][bh][ch][dh][di]AB[ag][bg][cg][dg][eg][eh][ei]";

fn tree(sgf: &str) -> Tree {
    dvaoka_record::read_text(sgf).unwrap().remove(0).tree
}

fn three(rest: &str) -> BookProblem {
    BookProblem::read(&tree(&format!("(;{THREE}{rest})"))).unwrap()
}

fn verdict(problem: &BookProblem, moves: &str) -> Option<Verdict> {
    let mut moves: Vec<_> = moves.split(' ').map(mv).collect();
    let last = moves.pop().unwrap();
    problem.answer(Lang::En, &moves, last).unwrap().map(|reply| reply.verdict)
}

#[test]
fn each_usual_mark_tells_the_right_line() {
    for lines in [
        "(;B[ai];W[bi])(;B[bi]C[Correct! Well done.])",
        "(;B[ai];W[bi]C[Incorrect])(;B[bi]C[Well doneRIGHT])",
        "(;B[ai];W[bi]C[Right now White lives. B1 is correct.])(;B[bi]TE[1])",
        "(;B[ai];W[bi])(;B[bi];C[Правильно.])",
        "(;B[ai];W[bi])(;N[正解];B[bi]N[正解])",
        "(;B[ai]WV[];W[bi])(;B[bi])",
        "(;B[ai];W[bi]C[Wrong.])(;B[bi])",
    ] {
        let problem = three(lines);
        let verdicts = ["B1", "A1", "C1"].map(|at| verdict(&problem, at));
        assert_eq!(verdicts, [Some(Verdict::Solved), Some(Verdict::Wrong), None], "{lines}");
    }
}

#[test]
fn a_bare_main_line_is_played_to_its_end_and_says_nothing_of_other_moves() {
    let problem = three("(;B[bi];W[ai];B[ci])(;B[ai];W[bi])");
    assert_eq!(verdict(&problem, "B1"), Some(Verdict::Continue));
    assert_eq!(verdict(&problem, "B1 A1 C1"), Some(Verdict::Solved));
    assert_eq!(verdict(&problem, "A1"), None);
    assert!(three("").answers().is_empty() && verdict(&three(""), "B1").is_none());
}

#[test]
fn the_same_position_by_another_order_is_in_the_book() {
    let problem = three("(;B[bi];W[ia];B[ib];W[ha];B[hb]C[Correct])(;B[ib];W[ia];B[ic]C[Correct])");
    assert_eq!(verdict(&problem, "J8 J9 B1"), Some(Verdict::Continue));
}

#[test]
fn who_plays_is_found_without_pl() {
    for (rest, turn) in [
        ("", Color::Black),
        (";W[bi]", Color::White),
        ("C[White to play. Black to suffer.]", Color::White),
        ("C[Хід білих]", Color::White),
        ("PL[W]", Color::White),
        (";PL[B];W[ia];B[bi]", Color::Black),
    ] {
        assert_eq!(three(rest).start().turn, turn, "{rest}");
    }
    assert_eq!(three("PL[B];W[ia];B[bi]").solution(), [mv("B1")]);
}

#[test]
fn what_is_no_problem_is_told_apart() {
    let fault = |sgf| BookProblem::read(&tree(sgf)).unwrap_err();
    assert_eq!(fault("(;B[dd];W[pp])"), NotAProblem::NoPosition);
    assert_eq!(fault("(;HA[2]AB[dp][pd];W[dd])"), NotAProblem::NoPosition);
    assert_eq!(fault("(;GM[40]SZ[9]AB[aa]AW[bb])"), NotAProblem::Board);
    assert_eq!(fault("(;SZ[9]AB[ab][ba]AW[aa])"), NotAProblem::NoLiberty("A9".parse().unwrap()));
}

#[test]
fn a_book_is_gone_through_in_order_and_a_miss_comes_back() {
    let (ids, mut practice) = (["a", "b", "c", "d", "e"].map(String::from), Practice::default());
    let order = [false, true, true, true, true, true].map(|solved| {
        let next = practice.next_of(&ids, 0).unwrap();
        let round = Some(practice.round());
        practice.record_other(&ids[next], solved, round, 0);
        practice.record_other(&ids[next], !solved, round, 0);
        next
    });
    assert_eq!(order, [0, 1, 2, 3, 0, 4]);
    assert!(ids.iter().all(|id| practice.has_solved(id)) && practice.level() < 1.01);
}

/// Tries every move of the file's own tree. What its author meant is read here from the comments
/// alone: a line is right if it reaches one that calls it correct.
fn play_all(problem: &BookProblem, node: Node<'_>, history: &[Move], name: &str) -> usize {
    fn says_correct(node: Node<'_>) -> bool {
        let text = node.get("C").map(|text| text.text().to_lowercase()).unwrap_or_default();
        text.starts_with("correct") || text.contains("also correct")
    }
    fn is_right(node: Node<'_>) -> bool {
        says_correct(node) || node.children().any(is_right)
    }
    let size = problem.start().board.size();
    let move_of = |node: Node<'_>| node.played().unwrap().1.to_move(size).unwrap();
    let mut solved = 0;
    for own in node.children() {
        let reply = problem.answer(Lang::En, history, move_of(own)).unwrap().expect(name);
        referee(problem.start(), history, &reply);
        let told = format!("{name}: {history:?} {}: {}", move_of(own), reply.text);
        assert_eq!(reply.verdict == Verdict::Wrong, !is_right(own), "{told}");
        assert!(
            reply.verdict != Verdict::Void
                && (reply.verdict == Verdict::Solved || !says_correct(own)),
            "{told}"
        );
        solved += usize::from(reply.verdict == Verdict::Solved);
        for answer in
            own.children().filter(|&it| !says_correct(own) && !says_correct(it) && is_right(it))
        {
            let history = [history, &[move_of(own), move_of(answer)]].concat();
            solved += play_all(problem, answer, &history, name);
        }
    }
    solved
}

#[test]
fn all_the_shared_problems_play_through_as_their_authors_meant() {
    let Some(folder) = dvaoka_peers::shared("problems") else { return };
    let files =
        ["easy", "intermediate"].into_iter().flat_map(|it| fs::read_dir(folder.join(it)).unwrap());
    let mut count = 0;
    for path in files.map(|entry| entry.unwrap().path()) {
        let (tree, name) = (tree(&fs::read_to_string(&path).unwrap()), path.display().to_string());
        let problem = BookProblem::read(&tree).expect(&name);
        assert!(play_all(&problem, tree.root(), &[], &name) > 0, "{name}");
        count += 1;
    }
    assert_eq!(count, 280);
}
