use std::collections::BTreeMap;

use dvaoka_rules::{
    Board, Color, Counting, Game, Komi, Move, Point, PointSet, Rank, RuleSet, Score, Setup, Size,
};
use serde::Deserialize;

use super::{
    FaultKind::{self, Field},
    Text,
    claim::Claim,
    judgment::Judgment,
    source::{Do, Games, StepSource},
    text::Words,
};
use crate::{Exercise, Frame, Goal};

/// One screen of a lesson: a position, a sentence or two, and something to do.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Step {
    /// Its name within the lesson.
    pub id: String,
    /// A heading, which the rules page and the glossary use.
    pub title: Option<Text>,
    /// Other names for what the heading names, which the glossary uses.
    pub also: Option<Text>,
    /// What the learner reads first.
    pub prompt: Text,
    /// The position, with the last move if the step names one.
    pub start: Frame,
    /// The points to mark.
    pub marked: PointSet,
    /// Letters on points.
    pub labels: Vec<(String, Point)>,
    /// A stone whose liberties are shown as play goes on.
    pub liberties: Option<Point>,
    /// Play to show once the step is done.
    pub shown: Vec<Frame>,
    /// When to show the count.
    pub scoring: Scoring,
    /// The id of a lesson that says more.
    pub lesson: Option<String>,
    /// The stones that have been played since the step before, each with its number in the game.
    pub numbers: Vec<(Point, usize)>,
    /// Two opposite corners of the part of the board to show, if not all of it.
    pub view: Option<[Point; 2]>,
    /// The computer's rank in a game, if it is not level 1.
    pub opponent: Option<Rank>,
    /// The learner's handicap in a game.
    pub handicap: u16,
    /// Sites to visit, each as its host and the rest of an address that begins with `https://`.
    pub links: Vec<String>,
    pub(super) task: Task,
    pub(super) done: Option<Text>,
    pub(super) then: Option<Text>,
    pub(super) hint: Option<Text>,
    pub(super) wrong: Option<Text>,
    pub(super) mistakes: Vec<Mistake>,
    pub(super) claims: Vec<Claim>,
    /// What a right first move achieves.
    pub(super) aim: Vec<Claim>,
    komi: Komi,
    dead: PointSet,
}

/// When a step shows the count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Scoring {
    /// Never.
    #[default]
    Hidden,
    /// From the start.
    Shown,
    /// Once it is done.
    After,
}

/// What a step asks of the learner, as far as a screen needs to know.
#[derive(Clone, Copy, Debug)]
pub enum Action<'a> {
    /// Only to read.
    Read,
    /// To make moves.
    Move {
        /// Whether to offer a pass.
        may_pass: bool,
    },
    /// To try moves that the referee will refuse.
    Try(&'a PointSet),
    /// To find so many points.
    Tap(usize),
    /// To pick one of these.
    Choose(&'a [Text]),
    /// To play the computer.
    Game {
        /// The stones that win, in Capture Go.
        capture_goal: Option<usize>,
    },
}

#[derive(Clone, Debug)]
pub(super) enum Task {
    Read,
    Place { stones: usize },
    Follow { lines: Vec<Vec<Move>> },
    Solve(Box<Exercise>),
    Judge(Judgment),
    Try { points: PointSet, code: String },
    Find { what: Do, points: PointSet, target: Option<Point> },
    Choose { choices: Vec<Text>, right: u8 },
    Game { capture_goal: Option<usize> },
}

/// A wrong try that has its own explanation.
#[derive(Clone, Debug)]
pub(super) struct Mistake {
    /// The play that comes before it.
    pub after: Vec<Move>,
    pub moves: Vec<Move>,
    /// Whether it stands for every wrong move that no other mistake lists.
    pub any: bool,
    pub claims: Vec<Claim>,
    pub reply: Option<Vec<Move>>,
    pub text: Text,
}

impl Step {
    /// What the learner has to do.
    pub fn action(&self) -> Action<'_> {
        match &self.task {
            Task::Read => Action::Read,
            Task::Place { .. } | Task::Solve(_) | Task::Judge(_) => {
                Action::Move { may_pass: false }
            }
            Task::Follow { lines } => {
                let own = lines.iter().flat_map(|line| line.iter().step_by(2));
                let tempting = self.mistakes.iter().flat_map(|mistake| &mistake.moves);
                Action::Move { may_pass: own.chain(tempting).any(|&mv| mv == Move::Pass) }
            }
            Task::Try { points, .. } => Action::Try(points),
            Task::Find { points, .. } => Action::Tap(points.len()),
            Task::Choose { choices, .. } => Action::Choose(choices),
            &Task::Game { capture_goal } => Action::Game { capture_goal },
        }
    }

    /// The count of the position by area, with the step's komi and dead stones.
    pub fn score(&self) -> Score {
        self.score_of(&self.start.board, Counting::Area)
    }

    /// The points where the learner may play, within the part of the board that is shown.
    pub fn moves_in_view(&self) -> PointSet {
        let is_shown = |at: Point| {
            self.view.is_none_or(|[one, other]| {
                one.distance(at) + at.distance(other) == one.distance(other)
            })
        };
        let points = self.start.board.size().points();
        points.filter(|&at| is_shown(at) && self.start.allows(at)).collect()
    }

    /// Whether its answers rest on a network's judgment, and not on a proof.
    pub const fn is_judged(&self) -> bool {
        matches!(self.task, Task::Judge(_))
    }

    pub(crate) fn exercise(&self) -> Option<&Exercise> {
        if let Task::Solve(exercise) = &self.task { Some(exercise) } else { None }
    }

    pub(super) fn score_of(&self, board: &Board, counting: Counting) -> Score {
        let mut setup = Setup::from_position(board.clone(), Color::Black, RuleSet::Basic);
        setup.komi = self.komi;
        Game::from(setup).score_by(counting, self.dead)
    }

    pub(super) fn build(
        source: &StepSource,
        games: Games,
        words: &Words,
        previous: Option<&Self>,
    ) -> Result<Self, FaultKind> {
        let start = position(source, source.game.unwrap_or(games), previous)?;
        let message = |suffix: &str| words.optional(&format!("{}-{suffix}", source.id));
        let mut mistakes = Vec::new();
        for wrong in &source.wrong {
            let on_line = |&at: &Point| Some(start.board.size().line(at)) == wrong.line;
            let whole_line = start.board.size().points().filter(on_line).map(Move::Play);
            mistakes.push(Mistake {
                after: wrong.after.0.clone(),
                any: wrong.any,
                claims: wrong.claims.clone(),
                moves: wrong.at.0.iter().copied().chain(whole_line).collect(),
                reply: wrong.reply.clone().map(|moves| moves.0),
                text: words.required(&wrong.say)?,
            });
        }
        let mut step = Self {
            id: source.id.clone(),
            title: message("title")?,
            also: message("also")?,
            prompt: words.required(&source.id)?,
            marked: source.mark.points(),
            labels: source.labels.iter().map(|(label, &at)| (label.clone(), at)).collect(),
            liberties: source.liberties,
            shown: start.line(&source.show.0)?,
            scoring: source.score,
            lesson: source.lesson.clone(),
            numbers: numbers(source, &start.board),
            view: view(source)?,
            opponent: source.rank,
            handicap: source.handicap,
            links: links(source)?,
            start,
            task: Task::Read,
            done: message("done")?,
            then: message("then")?,
            hint: message("hint")?,
            wrong: message("wrong")?,
            mistakes,
            claims: source.claims.clone(),
            aim: source.aim.clone(),
            komi: source.komi,
            dead: source.dead.points(),
        };
        step.start.board.size().fixed_handicap(step.handicap).map_err(|_| Field("handicap"))?;
        step.task = step.task_from(source, words)?;
        match &step.task {
            Task::Solve(exercise) => step.marked |= exercise.marked(),
            Task::Find { target, .. } => step.marked.extend(*target),
            _ => {}
        }
        Ok(step)
    }

    fn task_from(&self, source: &StepSource, words: &Words) -> Result<Task, FaultKind> {
        let Frame { board, turn, .. } = &self.start;
        let answers = Some(source.answers.points()).filter(|points| !points.is_empty());
        let answers = answers.ok_or(Field("answers"));
        let stone =
            |at: Option<Point>, field| at.filter(|&at| !board.is_vacant(at)).ok_or(Field(field));

        if self.start.field.is_some() && !source.r#do.suits_dots() {
            return Err(Field("do"));
        } else if !source.aim.is_empty() && source.r#do != Do::Follow {
            return Err(Field("aim"));
        }
        if let Some(goal) = source.r#do.goal() {
            let owner = if goal.defends() { *turn } else { !*turn };
            let own_stone = |at: Option<Point>, needed: bool, field| match at {
                Some(at) if board.stone(at) == Some(owner) => Ok(Some(at)),
                None if !needed => Ok(None),
                _ => Err(Field(field)),
            };
            let target = own_stone(source.target, goal != Goal::Best, "target")?;
            let other =
                own_stone(source.other, matches!(goal, Goal::Connect | Goal::Cut), "other")?;
            let (start, answers) = (self.start.clone(), answers?);
            answers.iter().try_for_each(|at| board.check(*turn, at))?;
            return Ok(Task::Solve(Box::new(Exercise {
                start,
                goal,
                target,
                other,
                answers,
                fenced: false,
            })));
        }
        let points = match source.r#do {
            Do::Place => return Ok(Task::Place { stones: source.count.unwrap_or(1) }),
            Do::Follow => return self.lines_from(source),
            Do::Judge => return self.judgment_from(source),
            Do::Try => {
                let code = source.refused.clone().ok_or(Field("refused"))?;
                return Ok(Task::Try { points: answers?, code });
            }
            Do::Choose => return choices_from(source, words),
            Do::Game => return Ok(Task::Game { capture_goal: source.count }),
            Do::Liberties => board.liberties(stone(source.target, "target")?),
            Do::Group => board.group(stone(source.target, "target")?).collect(),
            Do::Territory => self.score().territory[source.color.ok_or(Field("color"))?],
            Do::Neutral => self.score().neutral,
            Do::Dead => self.score().dead,
            Do::Tap => answers?,
            _ => return Ok(Task::Read),
        };
        if points.is_empty() || source.count.is_some_and(|count| count != points.len()) {
            return Err(FaultKind::Disproved { field: "count", found: points.len().to_string() });
        }
        Ok(Task::Find { what: source.r#do, points, target: source.target })
    }

    fn judgment_from(&self, source: &StepSource) -> Result<Task, FaultKind> {
        let answers: Vec<_> = source.answers.0.iter().filter_map(|mv| mv.point()).collect();
        let usual = answers.first().ok_or(Field("answers"))?;
        if source.show.0.first().is_some_and(|&first| first != Move::Play(*usual)) {
            return Err(Field("show"));
        }
        let picture = source.losses.as_deref().ok_or(Field("losses"))?;
        Judgment::read(answers, picture, self).map(Task::Judge)
    }

    fn lines_from(&self, source: &StepSource) -> Result<Task, FaultKind> {
        let lines: Vec<_> = source.lines.iter().map(|line| line.0.clone()).collect();
        if lines.is_empty() || lines.iter().any(Vec::is_empty) {
            return Err(Field("lines"));
        }
        lines.iter().try_for_each(|line| self.start.line(line).map(drop))?;
        Ok(Task::Follow { lines })
    }
}

fn choices_from(source: &StepSource, words: &Words) -> Result<Task, FaultKind> {
    let message = |number: u8| format!("{}-{number}", source.id);
    let mut choices = vec![words.required(&message(1))?, words.required(&message(2))?];
    for number in 3..=9 {
        let Some(choice) = words.optional(&message(number))? else { break };
        choices.push(choice);
    }
    let right = source.right.filter(|&right| (1..=choices.len()).contains(&right.into()));
    Ok(Task::Choose { choices, right: right.ok_or(Field("right"))? })
}

/// Of two stones on one point, the later is the one that may still be there.
fn numbers(source: &StepSource, board: &Board) -> Vec<(Point, usize)> {
    let Some(first) = source.number else { return Vec::new() };
    let played = source.before.0.iter().zip(usize::from(first)..);
    let stones = played.filter_map(|(mv, number)| Some((mv.point()?, number)));
    let standing: BTreeMap<_, _> = stones.filter(|&(at, _)| !board.is_vacant(at)).collect();
    standing.into_iter().collect()
}

fn view(source: &StepSource) -> Result<Option<[Point; 2]>, FaultKind> {
    match source.view.0[..] {
        [] => Ok(None),
        [Move::Play(one), Move::Play(other)] => Ok(Some([one, other])),
        _ => Err(Field("view")),
    }
}

fn links(source: &StepSource) -> Result<Vec<String>, FaultKind> {
    let place = |link: &String| link.strip_prefix("https://").map(str::to_owned);
    source.links.iter().map(|link| place(link).ok_or(Field("links"))).collect()
}

fn position(
    source: &StepSource,
    games: Games,
    previous: Option<&Step>,
) -> Result<Frame, FaultKind> {
    let mut board = match (&source.board, source.size) {
        (Some(picture), _) => picture.parse().map_err(|error: dvaoka_rules::ParseBoardError| {
            FaultKind::Syntax { file: "lesson.toml".to_owned(), detail: error.to_string() }
        })?,
        (None, Some(lines)) => Board::new(Size::square(lines).map_err(|_| Field("size"))?),
        (None, None) => previous.ok_or(Field("board"))?.start.board.clone(),
    };
    if let Some(at) = source.point_off(board.size()) {
        return Err(FaultKind::OffBoard(at));
    }
    board.pass();
    board.edit(source.black.points().iter().map(|at| (at, Some(Color::Black))));
    board.edit(source.white.points().iter().map(|at| (at, Some(Color::White))));
    let dots_only = games == Games::Dots;
    if let Some(group) = board.groups().find(|&it| !dots_only && board.liberty_count(it) == 0) {
        return Err(FaultKind::NoLiberty(group));
    }
    let turn = source.turn.unwrap_or(Color::Black);
    let first = if source.before.0.len().is_multiple_of(2) { turn } else { !turn };
    let field = (games != Games::Go).then(|| board.rows().join("\n").parse());
    let field = field.transpose().map_err(|_| Field("board"))?;
    let earlier = Frame { field, dots_only, ..Frame::new(board, first) };
    Ok(earlier.line(&source.before.0)?.pop().unwrap_or(earlier))
}
