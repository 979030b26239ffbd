//! The teacher's board, which every phone shows.

use std::collections::BTreeMap;

use dvaoka_engine::Job;
use dvaoka_record::{Settings, Tree};
use dvaoka_rules::{Board, Color, Game, Move, Point, PointSet, RuleSet, Setup};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::Class;
use crate::{
    Error, ErrorKind, Position, Result, study,
    wire::{At, Points, Side, Window},
};

const MAX_MOVES: usize = 1000;
const MAX_TEXT: usize = 1000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Stage {
    text: String,
    rows: Vec<String>,
    marked: PointSet,
    crop: Option<Window>,
    /// The moves that came with the position.
    record: Vec<(Color, Move)>,
    /// The moves on the board, which may have left the record.
    line: Vec<(Color, Move)>,
    turn: Color,
    /// It grows with each change of the position, so that a late tap lands nowhere.
    moment: u32,
    /// Each pupil's answer, while there is a question.
    answers: Option<BTreeMap<String, Point>>,
    revealed: bool,
    /// The pupil who has been handed the board.
    holder: Option<String>,
}

/// What to put on the teacher's board: a position, or a record.
#[derive(Deserialize, TS, ToSchema)]
#[ts(export, optional_fields)]
pub struct NewStage {
    rows: Option<Vec<String>>,
    turn: Option<Side>,
    /// In place of `rows`. The board starts at the end of its main line.
    sgf: Option<String>,
    text: Option<String>,
    marked: Option<Points>,
    crop: Option<Window>,
}

/// A position that is ready to be shown.
#[derive(Clone)]
pub struct Shown(Stage);

/// A tap on the teacher's board.
#[derive(Deserialize, TS, ToSchema)]
#[ts(export)]
pub struct StageMove {
    at: At,
    /// That of the board as it was seen.
    moment: u32,
}

/// The teacher's board.
#[derive(Serialize, TS, ToSchema)]
pub(super) struct StageView {
    text: String,
    position: Position,
    marked: Points,
    crop: Option<Window>,
    last: Option<String>,
    moment: u32,
    /// How many moves are on the board, and how far it can step.
    moves: [usize; 2],
    /// Whether answers are being taken.
    asking: bool,
    /// The pupil's own.
    answer: Option<At>,
    /// How many chose each point. A pupil sees it once it is revealed.
    heat: Option<BTreeMap<String, usize>>,
    /// The name of the pupil who has the board.
    holder: Option<String>,
    /// Whether the viewer is that pupil.
    holds: bool,
}

enum Source {
    Record(Settings, Tree),
    Position(Box<Game>),
}

impl NewStage {
    /// Reads it, which for a record takes a while.
    pub fn read(self) -> Result<Job<Shown>> {
        let tree = self.sgf.as_ref().map(|sgf| study::first_game(sgf.as_bytes())).transpose()?;
        let source = if let Some(tree) = tree {
            Source::Record(tree.settings()?, tree)
        } else {
            let board = Board::from_rows(self.rows.as_deref().unwrap_or_default());
            let turn = self.turn.map_or(Color::Black, |side| side.0);
            let board = board.map_err(|_| Error::invalid_field("rows"))?;
            Source::Position(Box::new(Setup::from_position(board, turn, RuleSet::Basic).into()))
        };
        Ok(Job::new(async move {
            let game = match source {
                Source::Record(settings, tree) => study::replay_in_steps(settings, tree).await,
                Source::Position(game) => game,
            };
            let record: Vec<_> = game.moves().iter().copied().take(MAX_MOVES).collect();
            Shown(Stage {
                text: self.text.unwrap_or_default().chars().take(MAX_TEXT).collect(),
                rows: game.setup().board.rows(),
                marked: self
                    .marked
                    .unwrap_or_default()
                    .0
                    .iter()
                    .filter(|&at| game.size().contains(at))
                    .collect(),
                crop: self.crop,
                line: record.clone(),
                record,
                turn: game.turn(),
                moment: 0,
                answers: None,
                revealed: false,
                holder: None,
            })
        }))
    }
}

impl Class {
    /// Puts a position on the board, and calls the phones to it.
    pub fn show(&mut self, Shown(stage): Shown) {
        let moment = self.stage.as_ref().map_or(0, |earlier| earlier.moment + 1);
        self.stage = Some(Stage { moment, ..stage });
        self.call(true);
    }

    /// A tap by a pupil, or else by the teacher. It is an answer while a question is open, and
    /// otherwise a move by whoever has the board.
    pub fn tap(&mut self, pupil: Option<&str>, tap: &StageMove) -> Result<()> {
        let stage = self.stage()?;
        if tap.moment != stage.moment || stage.line.len() >= MAX_MOVES {
            return Err(moved_on());
        }
        let mv = (stage.turn, Move::from(tap.at.0));
        stage.game()?.check_as(mv.0, mv.1)?;
        match (pupil, stage.answers.as_mut().filter(|_| !stage.revealed)) {
            (Some(pupil), Some(answers)) => drop(answers.insert(pupil.to_owned(), tap.at.0)),
            (Some(_), None) if stage.holder.as_deref() != pupil => return Err(moved_on()),
            _ => {
                stage.line.push(mv);
                stage.give_turn(!mv.0);
            }
        }
        Ok(())
    }

    pub(super) fn stage(&mut self) -> Result<&mut Stage> {
        self.stage.as_mut().ok_or_else(moved_on)
    }
}

fn moved_on() -> Error {
    Error::new(ErrorKind::Conflict, "stale", sentence!("class-moved-on"))
}

impl Stage {
    fn game(&self) -> Result<Game> {
        let board = Board::from_rows(&self.rows).map_err(Error::damaged)?;
        let mut game = Game::from(Setup::from_position(board, self.turn, RuleSet::Basic));
        for &(color, mv) in &self.line {
            game.force(color, mv);
        }
        Ok(game)
    }

    /// The line as far as stepping forward goes.
    fn ahead(&self) -> &[(Color, Move)] {
        if self.record.starts_with(&self.line) { &self.record } else { &self.line }
    }

    pub fn step(&mut self, to: usize) {
        let ahead = self.ahead();
        let line = ahead[..to.min(ahead.len())].to_vec();
        let turn = ahead.get(to).map(|mv| mv.0).or(line.last().map(|mv| !mv.0));
        self.line = line;
        self.give_turn(turn.unwrap_or(self.turn));
    }

    /// A question is about one position, so it ends here.
    pub fn give_turn(&mut self, color: Color) {
        (self.turn, self.moment) = (color, self.moment + 1);
        (self.answers, self.revealed) = (None, false);
    }

    pub fn ask(&mut self, asking: bool) {
        let so_far = self.answers.take().filter(|_| !self.revealed);
        self.answers = asking.then(|| so_far.unwrap_or_default());
        (self.revealed, self.holder) = (false, None);
    }

    pub fn reveal(&mut self) {
        self.revealed = self.answers.is_some();
    }

    pub fn hand(&mut self, pupil: Option<String>) {
        self.reveal();
        self.holder = pupil;
    }

    pub fn forget(&mut self, pupil: &str) {
        self.holder.take_if(|holder| holder == pupil);
        self.answers.iter_mut().for_each(|answers| answers.retain(|id, _| id != pupil));
    }

    /// For a pupil, or else for the teacher.
    pub fn view(&self, class: &Class, pupil: Option<&str>) -> Result<StageView> {
        let heat = |answers: &BTreeMap<String, Point>| {
            answers.values().fold(BTreeMap::new(), |mut heat, at| {
                *heat.entry(at.to_string()).or_default() += 1;
                heat
            })
        };
        let answers = self.answers.as_ref();
        // The words and marks are about the position as it came.
        let is_as_set = self.line == self.record;
        Ok(StageView {
            text: if is_as_set { self.text.clone() } else { String::new() },
            position: Position::of_game(&self.game()?, self.turn),
            marked: Points(if is_as_set { self.marked } else { PointSet::new() }),
            crop: self.crop,
            last: self.line.last().map(|(_, mv)| mv.to_string()),
            moment: self.moment,
            moves: [self.line.len(), self.ahead().len()],
            asking: answers.is_some() && !self.revealed,
            answer: answers.zip(pupil).and_then(|(answers, id)| answers.get(id)).copied().map(At),
            heat: answers.filter(|_| self.revealed || pupil.is_none()).map(heat),
            holder: self.holder.as_deref().and_then(|id| class.name_of(id).ok()).map(Into::into),
            holds: pupil.is_some() && self.holder.as_deref() == pupil,
        })
    }
}
