//! Finds life-and-death problems in enclosed groups, trims them, and proves them.

use dvaoka_rules::{
    Board,
    Color::{self, Black, White},
    Point, PointSet,
};
use dvaoka_solver::{Fate, Goal as Read, Solver};
use dvaoka_tutor::{Goal, Problem, Theme};
use rand::rngs::StdRng;

use crate::{
    Collection, after,
    enclosures::{self, Enclosed},
};

pub const THEMES: [Theme; 6] =
    [Theme::TwoEyes, Theme::VitalPoint, Theme::FalseEye, Theme::Live, Theme::Kill, Theme::Seki];

/// Well under the solver's usual budget, so that a learner's every try is answered in time.
const BUDGET: u64 = 25_000;

/// Draws one group, and keeps it if it is a new problem of the theme.
pub fn search(collection: &mut Collection, random: &mut StdRng) {
    let theme = collection.theme;
    let (goal, turn) = match theme {
        Theme::TwoEyes | Theme::Live => (Goal::Live, White),
        Theme::Seki => (Goal::Seki, White),
        _ => (Goal::Kill, Black),
    };
    let Some(mut group) = enclosures::draw(random) else { return };
    let Some((key, mut difficulty)) = solve(theme, &group, turn) else { return };

    // Stones that the last moves left lying about go, unless they make the problem what it is.
    for stone in group.inside {
        if group.board.group_size(stone) == 1 {
            let mut lighter = Enclosed { board: group.board.clone(), ..group };
            lighter.board.edit([(stone, None)]);
            if let Some((_, level)) = solve(theme, &lighter, turn).filter(|&(at, _)| at == key) {
                (group, difficulty) = (lighter, level);
            }
        }
    }
    let Enclosed { board, target, .. } = group;
    if collection.is_new(&board, turn, key, 3)
        && let Ok(problem) =
            Problem::new(theme, &board, turn, goal, Some(target), PointSet::from_iter([key]))
    {
        collection.add(&problem, difficulty, random);
    }
}

/// The only right move and the difficulty, if every move on the board has a clear result.
fn solve(theme: Theme, group: &Enclosed, turn: Color) -> Option<(Point, usize)> {
    let &Enclosed { ref board, target, inside } = group;
    let vacant: PointSet = inside.iter().filter(|&at| board.is_vacant(at)).collect();
    let most = if matches!(theme, Theme::Live | Theme::Kill) { 10 } else { 7 };
    let in_atari =
        board.groups().any(|id| board.liberty_count(id) == 1 && board.group_size(id) > 2);
    let has_rival = (board.stones(Black) & inside).len() > 1;
    if !(3..=most).contains(&vacant.len()) || in_atari || theme == Theme::Seki && !has_rival {
        return None;
    }
    let (success, failure) = match (theme, turn) {
        (Theme::Seki, _) => (Fate::Seki, Fate::Captured),
        (_, White) => (Fate::Alive, Fate::Captured),
        (_, Black) => (Fate::Captured, Fate::Alive),
    };
    let mut solver = Solver::new(board, target).filter(Solver::is_enclosed)?.with_budget(BUDGET);
    let lives_first = solver.reaches(board, White, Read::Live)?;
    if lives_first == (theme == Theme::Seki)
        || solver.fate(board, White) != if turn == White { success } else { failure }
        || solver.fate(board, Black) != Fate::Captured
        || Solver::open(board, target)?.with_slack(0).fate(board, Black) == Fate::Captured
            && theme != Theme::FalseEye
            && turn == Black
    {
        return None;
    }

    let mut answers = Vec::new();
    for (at, fate) in solver.fates(board, turn) {
        if fate == success {
            answers.push(at);
        } else if fate != failure && (turn, fate) != (Black, Fate::Seki) {
            return None;
        }
    }
    let &[key] = answers.as_slice() else { return None };
    let keyed = after(board, turn, key);
    let depth = solver.prove(&keyed, !turn).line.len() / 2;
    if classify(group, &keyed, key, depth, success) != Some(theme) || !shares_fate(&keyed, success)
    {
        return None;
    }
    let base = match theme {
        Theme::TwoEyes => 1,
        Theme::VitalPoint | Theme::FalseEye => 2,
        Theme::Seki => 5,
        _ => 3,
    };
    Some((key, base + depth.min(3) + vacant.len().saturating_sub(2) / 2))
}

/// Whether White's other groups end as the target does, so that it makes no odds which is marked.
fn shares_fate(board: &Board, fate: Fate) -> bool {
    let matters = |&id: &Point| {
        board.stone(id) == Some(White) && (fate == Fate::Captured || board.group_size(id) > 1)
    };
    let turn = if fate == Fate::Captured { White } else { Black };
    board.groups().filter(matters).all(|id| {
        Solver::new(board, id)
            .is_some_and(|solver| solver.with_budget(BUDGET).fate(board, turn) == fate)
    })
}

fn classify(
    group: &Enclosed,
    solved: &Board,
    key: Point,
    depth: usize,
    fate: Fate,
) -> Option<Theme> {
    let &Enclosed { ref board, target, inside } = group;
    if fate == Fate::Seki {
        return Some(Theme::Seki);
    }
    if fate == Fate::Alive {
        let at_once = solved.pass_alive(White, false).stones.contains(target);
        return if at_once { Some(Theme::TwoEyes) } else { (depth > 0).then_some(Theme::Live) };
    }
    let hole = board.flood(key, |at| board.stone(at) != Some(White));
    let looks_like_eye = |&at: &Point| {
        solved.is_vacant(at) && solved.neighbors(at).all(|next| solved.stone(next) == Some(White))
    };
    let is_false = |at| {
        let taken = solved.diagonals(at).filter(|&corner| solved.stone(corner) == Some(Black));
        taken.count() > usize::from(solved.diagonals(at).count() == 4)
    };
    if (hole - inside).is_empty() && hole.len() >= 3 {
        Some(Theme::VitalPoint)
    } else if solved.diagonals(key).filter(looks_like_eye).any(is_false) {
        Some(Theme::FalseEye)
    } else {
        (depth > 0).then_some(Theme::Kill)
    }
}
