//! The moves of a problem's file, and which of them its author counts as right.

use dvaoka_record::{Node, Tree, Value};
use dvaoka_rules::{Color, Move, Point, Size};

use super::setting::{self, NotAProblem};

const MAX_NODES: usize = 20_000;

/// What a comment begins with where a line has succeeded, or has failed.
const RIGHT: [&str; 12] = [
    "correct",
    "also correct",
    "this is correct",
    "this is also correct",
    "right",
    "solution",
    "success",
    "правильно",
    "теж правильно",
    "正解",
    "正确",
    "정답",
];
const WRONG: [&str; 8] =
    ["wrong", "incorrect", "fail", "failure", "неправильно", "помилка", "失敗", "失败"];

/// The tree with the players strictly in turn. Index 0 is the start, and parents come first.
#[derive(Clone, Debug)]
pub(super) struct Lines(pub Vec<Branch>);

#[derive(Clone, Debug)]
pub(super) struct Branch {
    pub mv: Move,
    /// Who moves next.
    pub turn: Color,
    pub parent: usize,
    pub children: Vec<usize>,
    pub comment: String,
    pub labels: Vec<(Point, String)>,
    mark: Option<Mark>,
    /// Whether the problem is solved on reaching it.
    pub is_solved: bool,
    /// Whether it leads to such a move. `None` if the file does not say.
    pub is_right: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mark {
    Solved,
    /// A good move, whose main line solves the problem.
    Tesuji,
    Wrong,
}

fn begins_with(text: &str, phrases: &[&str]) -> bool {
    let text = text.to_lowercase();
    let text = text.trim_start_matches(|sign: char| !sign.is_alphanumeric());
    // "Right" alone is a verdict, but "Right now White can…" is not.
    let ends = |phrase: &str, rest: &str| match rest.chars().next() {
        Some(' ') => !["right", "solution", "success"].contains(&phrase),
        next => !next.is_some_and(|sign| sign.is_ascii_alphabetic()),
    };
    phrases.iter().any(|phrase| text.strip_prefix(phrase).is_some_and(|rest| ends(phrase, rest)))
}

fn mark(node: Node<'_>, comment: &str) -> Option<Mark> {
    let name = node.get("N").map(Value::line).unwrap_or_default();
    let says = |phrases| begins_with(comment, phrases) || begins_with(&name, phrases);
    if says(&RIGHT[..]) || comment.contains("RIGHT") {
        Some(Mark::Solved)
    } else if says(&WRONG[..]) || node.get("WV").or(node.get("BM")).is_some() {
        Some(Mark::Wrong)
    } else {
        node.get("TE").map(|_| Mark::Tesuji)
    }
}

impl Branch {
    fn new(mv: Move, turn: Color, parent: usize) -> Self {
        let (children, comment, labels) = Default::default();
        Self {
            mv,
            turn,
            parent,
            children,
            comment,
            labels,
            mark: None,
            is_solved: false,
            is_right: None,
        }
    }

    fn annotate(&mut self, node: Node<'_>, size: Size) {
        let comment = setting::comment(node);
        self.mark = mark(node, &comment).or(self.mark);
        // The words that goproblems.com's files use as switches.
        let comment = ["RIGHT", "CHOICE", "FORCE", "NOTTHIS"]
            .iter()
            .fold(comment, |text, word| text.replace(word, ""));
        if !comment.trim().is_empty() {
            comment.trim().clone_into(&mut self.comment);
        }
        let labels = node.values("LB").filter_map(Value::split);
        self.labels.extend(labels.filter_map(|(at, text)| {
            Some((at.point(size)?, text.line().chars().take(3).collect()))
        }));
        for (name, sign) in [("TR", "△"), ("SQ", "□"), ("CR", "○"), ("MA", "×")] {
            self.labels.extend(node.points(name, size).iter().map(|at| (at, sign.to_owned())));
        }
    }
}

impl Lines {
    /// `turn` moves first, and `learner` solves.
    pub fn read(tree: &Tree, size: Size, turn: Color, learner: Color) -> Result<Self, NotAProblem> {
        if tree.node_count() > MAX_NODES {
            return Err(NotAProblem::TooLarge);
        }
        let mut lines = Self(vec![Branch::new(Move::Pass, turn, 0)]);
        let mut places = vec![None; tree.node_count()];
        for node in setting::preamble(tree) {
            lines.0[0].annotate(node, size);
            places[node.id().index()] = node.played().is_none().then_some(0);
        }
        lines.0[0].mark = None;
        for node in tree.nodes() {
            let parent = node.parent().map_or(Some(0), |parent| places[parent.id().index()]);
            let Some(mut place) = parent.filter(|_| places[node.id().index()].is_none()) else {
                continue;
            };
            // A diagram that sets up other stones is no line of play.
            if node.parent().is_some() && node.set_up(size).next().is_some() {
                continue;
            }
            if let Some((color, value)) = node.played() {
                if color != lines.0[place].turn && place > 0 {
                    place = lines.add(place, Move::Pass);
                }
                let Some(mv) = value.to_move(size).filter(|_| color == lines.0[place].turn) else {
                    continue;
                };
                place = lines.add(place, mv);
            }
            if place > 0 {
                lines.0[place].annotate(node, size);
            }
            places[node.id().index()] = Some(place);
        }
        lines.judge(learner);
        Ok(lines)
    }

    fn add(&mut self, parent: usize, mv: Move) -> usize {
        self.child(parent, mv).unwrap_or_else(|| {
            let place = self.0.len();
            self.0.push(Branch::new(mv, !self.0[parent].turn, parent));
            self.0[parent].children.push(place);
            place
        })
    }

    pub fn child(&self, parent: usize, mv: Move) -> Option<usize> {
        self.0[parent].children.iter().copied().find(|&child| self.0[child].mv == mv)
    }

    /// A move and each first reply after it.
    pub fn main_line(&self, from: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(from), |&place| self.0[place].children.first().copied())
    }

    /// The first continuation that leads to a solution.
    pub fn right_child(&self, parent: usize) -> Option<usize> {
        self.0[parent].children.iter().copied().find(|&child| self.0[child].is_right == Some(true))
    }

    fn judge(&mut self, learner: Color) {
        let marks: Vec<_> = self.0.iter().map(|branch| branch.mark).collect();
        let marked =
            |mark| (1..marks.len()).filter(|&place| marks[place] == Some(mark)).collect::<Vec<_>>();
        let (mut ends, wrong) = (marked(Mark::Solved), marked(Mark::Wrong));
        let mut is_tainted = vec![false; self.0.len()];
        for (place, branch) in self.0.iter().enumerate().skip(1) {
            is_tainted[place] = is_tainted[branch.parent] || branch.mark == Some(Mark::Wrong);
        }
        if ends.is_empty() {
            let own =
                marked(Mark::Tesuji).into_iter().filter(|&place| self.0[place].turn != learner);
            ends.extend(
                own.filter_map(|place| self.main_line(place).last())
                    .filter(|&end| !is_tainted[end]),
            );
        }
        let is_bare = ends.is_empty() && wrong.is_empty();
        if is_bare {
            ends.extend(self.main_line(0).last().filter(|&end| end > 0));
        } else if ends.is_empty() {
            ends.extend(
                (1..self.0.len())
                    .filter(|&place| self.0[place].children.is_empty() && !is_tainted[place]),
            );
        }

        self.0.iter_mut().for_each(|branch| branch.is_right = (!is_bare).then_some(false));
        for end in ends {
            self.0[end].is_solved = true;
            self.0[end].is_right = Some(true);
        }
        for place in (1..self.0.len()).rev() {
            if self.0[place].is_right == Some(true) {
                let parent = self.0[place].parent;
                self.0[parent].is_right = Some(true);
            }
        }
    }
}
