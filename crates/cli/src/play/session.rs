//! One game in the terminal: what each word does, and what is said about it.

use std::{
    io::{self, Write},
    sync::atomic::AtomicBool,
};

use dvaoka_engine::{Choice, Judge, Level, Manners, Opponent, Options, builtin_network};
use dvaoka_record::{NodeId, Tree};
use dvaoka_rules::{
    Color, CountingError, Game, IllegalMove, Move, Outcome, Phase, Point, PointSet, Setup, Victory,
};

use super::{board, words::Word};
use crate::{language, records::count_text};

pub struct Session {
    game: Game,
    computer: Option<(Color, Opponent)>,
    /// A count was broken off, so the computer must now really capture what it calls dead.
    disputed: bool,
}

impl Session {
    pub fn new(setup: Setup, computer: Option<(Color, Level)>) -> Self {
        let mut options = Options::default();
        options.seed = rand::random();
        let seat = |(color, level)| (color, Opponent::new(&builtin_network(), level, options));
        Self { game: setup.into(), computer: computer.map(seat), disputed: false }
    }

    pub const fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub fn introduction(&self) -> String {
        let (size, rules) = (self.game.size(), say!(&format!("rules-{}", self.game.rules().set)));
        let komi = self.game.komi().points();
        let facts = say!(
            "play-facts",
            width = size.width(),
            height = size.height(),
            rules = rules,
            komi = komi
        );
        format!("{facts}\n{}", say!("play-help"))
    }

    pub fn record(&self) -> String {
        let mut tree = Tree::from_game(&self.game);
        if let Some((color, opponent)) = &self.computer {
            let name = say!("computer-name", level = opponent.level().number());
            tree.set(NodeId::ROOT, &format!("P{}", color.letter()), &name);
        }
        tree.to_string()
    }

    /// Plays the computer's move if it is due, and says whether it was.
    pub fn computer_moves(&mut self, out: &mut impl Write) -> io::Result<bool> {
        let due = |(color, _): &&mut (Color, _)| {
            *color == self.game.turn() && self.game.phase() == Phase::Playing
        };
        let Some((_, opponent)) = self.computer.as_mut().filter(due) else { return Ok(false) };
        let mut manners = Manners::default();
        (manners.resign, manners.clean_up) = (true, self.disputed);
        match opponent.choose(&self.game, manners, &AtomicBool::new(false)) {
            Some(Choice::Move(mv)) => self.play(mv, out)?,
            _ => self.resign(self.game.turn(), out)?,
        }
        Ok(true)
    }

    pub fn take(&mut self, word: Word, out: &mut impl Write) -> io::Result<()> {
        let counting = self.game.phase() == Phase::Counting;
        let person = self.computer.as_ref().map(|(computer, _)| !*computer);
        let done = match word {
            Word::Point(at) if counting => self.game.toggle_dead(at),
            Word::Point(at) => return self.play(at.into(), out),
            Word::Pass => return self.play(Move::Pass, out),
            Word::Resign => return self.resign(person.unwrap_or(self.game.turn()), out),
            Word::Undo => {
                let mine = |&(by, _): &(Color, Move)| person.is_none_or(|person| person == by);
                let Some(last) = self.game.moves().iter().rposition(mine) else {
                    return writeln!(out, "{}", say!("undo-nothing"));
                };
                self.game = self.game.after(last);
                Ok(())
            }
            Word::Accept => self.game.accept().map(drop),
            Word::Resume => self.game.resume().inspect(|()| self.disputed = true),
            Word::Help if counting => return writeln!(out, "{}", say!("play-counting")),
            Word::Help => return writeln!(out, "{}", say!("play-help")),
            Word::Nothing | Word::Quit => return Ok(()),
        };
        let sentence = match done {
            Ok(()) => return self.show(out),
            Err(CountingError::NoStone(at)) => say!("count-no-stone", at = at.to_string()),
            Err(CountingError::AllAlive) => say!("count-all-alive"),
            Err(_) => say!("count-not-now"),
        };
        writeln!(out, "{sentence}")
    }

    /// With nothing more to read, a count stands as it is.
    pub fn end_of_input(&mut self, out: &mut impl Write) -> io::Result<()> {
        if self.game.accept().is_ok() { self.show(out) } else { Ok(()) }
    }

    pub fn show(&self, out: &mut impl Write) -> io::Result<()> {
        let game = &self.game;
        let last: PointSet =
            game.moves().last().and_then(|(_, mv)| mv.point()).into_iter().collect();
        match game.phase() {
            Phase::Playing => {
                let (black, white) = (game.captures().black, game.captures().white);
                writeln!(out, "\n{}\n", board::draw(game.board(), last))?;
                let turn = match game.stones_to_place() {
                    0 => say!("play-turn", color = game.turn().name()),
                    count => say!("play-place", count = count),
                };
                writeln!(out, "{} {turn}", say!("play-captures", black = black, white = white))
            }
            Phase::Counting => {
                let score = game.score();
                let (board, table) =
                    (count_text::board(game.board(), &score), count_text::table(&score));
                writeln!(out, "\n{board}\n{table}\n\n{}", say!("play-counting"))
            }
            Phase::Finished(outcome) => {
                if outcome == Outcome::Void || matches!(outcome, Outcome::Win(_, Victory::Captures))
                {
                    writeln!(out, "\n{}\n", board::draw(game.board(), last))?;
                }
                writeln!(out, "{} ({outcome})", result(outcome))
            }
        }
    }

    fn play(&mut self, mv: Move, out: &mut impl Write) -> io::Result<()> {
        let color = self.game.turn().name();
        let played = match self.game.play(mv) {
            Ok(played) => played,
            Err(refusal) => return self.explain(&refusal, out),
        };
        let taken = if played.suicide { 0 } else { played.captured.len() };
        let sentence = match mv {
            Move::Play(at) => say!("play-moved", color = color, at = at.to_string(), count = taken),
            Move::Pass => say!("play-passed", color = color),
        };
        writeln!(out, "{sentence}")?;
        for group in mv.point().into_iter().flat_map(|at| self.in_atari_by(at)) {
            writeln!(out, "{}", say!("play-atari", stones = group.to_string()))?;
        }
        if self.game.phase() == Phase::Counting && self.game.rules().dead_stones {
            let verdict = Judge::new(&builtin_network()).verdict(&self.game);
            self.game.set_dead(verdict.dead).map_err(io::Error::other)?;
            if !verdict.is_settled() {
                let points = verdict.open | verdict.unsure;
                writeln!(out, "{}", say!("play-unsettled", points = points.to_string()))?;
            }
        }
        self.show(out)
    }

    /// The opponent's groups that the stone on a point leaves with one liberty.
    fn in_atari_by(&self, at: Point) -> Vec<PointSet> {
        let board = self.game.board();
        let threatened =
            |&next: &Point| board.stone(next) != board.stone(at) && board.liberty_count(next) == 1;
        let groups: PointSet = board
            .neighbors(at)
            .filter(threatened)
            .filter_map(|next| board.group_id(next))
            .collect();
        groups.iter().map(|id| board.group(id).collect()).collect()
    }

    fn resign(&mut self, color: Color, out: &mut impl Write) -> io::Result<()> {
        self.game.resign(color).map_err(io::Error::other)?;
        self.show(out)
    }

    fn explain(&self, refusal: &IllegalMove, out: &mut impl Write) -> io::Result<()> {
        if !refusal.stones().is_empty() {
            writeln!(out, "\n{}\n", board::draw(self.game.board(), refusal.stones()))?;
        }
        writeln!(out, "{}", dvaoka_server::explain_illegal(language::current(), refusal))
    }
}

fn result(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(winner, Victory::Points(count)) => {
            say!("result-points", winner = winner.name(), count = count)
        }
        Outcome::Win(winner, Victory::Captures) => say!("result-captures", winner = winner.name()),
        Outcome::Win(winner, _) => say!("result-resignation", winner = winner.name()),
        Outcome::Draw => say!("result-draw"),
        _ => say!("result-void"),
    }
}
