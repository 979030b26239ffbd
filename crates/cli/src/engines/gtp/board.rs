//! Commands that set up the board, komi and rules.

use std::{fmt::Write, fs::File, io::Read};

use dvaoka_rules::{
    Board, Color, Game, Komi, Move, Point, Repetition, RuleSet, Rules, Setup, Size,
};

use super::{
    Session,
    protocol::{Answer, Request, SYNTAX_ERROR, list},
};
use crate::engines::kata_rules::{self, Refusal};

impl Session {
    /// An empty board with the same komi and rules.
    pub(super) fn new_setup(&self, size: Size) -> Setup {
        let mut setup = Setup::new(size, self.game.rules());
        setup.komi = self.game.komi();
        setup
    }

    /// The game as the referee should count it. Some controllers give a handicap as a run of Black's
    /// moves, which White's compensation has to follow.
    pub(super) fn counted_game(&self) -> Game {
        let (moves, setup) = (self.game.moves(), self.game.setup());
        let is_stone_of_white =
            |&(color, mv): &(Color, Move)| color == Color::White && mv != Move::Pass;
        let (run, rest) =
            moves.split_at(moves.iter().position(is_stone_of_white).unwrap_or(moves.len()));
        let stones = run.iter().filter(|(_, mv)| *mv != Move::Pass).count();
        // Runs by both players set up a problem, not a handicap.
        let is_problem = rest.get(1).is_some_and(|&(color, _)| color == Color::White);
        if stones < 2
            || is_problem
            || setup.handicap > 0
            || setup.board != Board::new(setup.board.size())
        {
            return self.game.clone();
        }
        replayed(&self.game, |setup| setup.handicap = stones as u16)
    }

    /// The game with this player to move. GTP lets either move at any time.
    pub(super) fn game_for(&self, color: Color) -> Game {
        let mut game = self.counted_game();
        if game.moves().is_empty() {
            return replayed(&game, |setup| setup.turn = color);
        }
        if game.turn() != color {
            game.force(!color, Move::Pass);
        }
        game
    }

    /// The game in which to choose this player's move. A controller that named no rules may still
    /// enforce a superko, and the positional one forbids all that any other does.
    pub(super) fn game_to_choose_in(&self, color: Color) -> Game {
        let game = self.game_for(color);
        if self.knows_rules {
            return game;
        }
        replayed(&game, |setup| setup.rules.repetition = Repetition::PositionalSuperko)
    }

    fn restart(&mut self, size: Size) -> String {
        self.game = self.new_setup(size).into();
        self.clocks.restart();
        self.player.begin_game();
        self.warm_up();
        String::new()
    }

    fn set_rules(&mut self, rules: Rules) -> String {
        self.game = replayed(&self.game, |setup| setup.rules = rules);
        self.knows_rules = true;
        String::new()
    }
}

/// The same moves after a change to what was agreed.
fn replayed(game: &Game, change: impl FnOnce(&mut Setup)) -> Game {
    let mut setup = game.setup().clone();
    change(&mut setup);
    let mut replayed = Game::from(setup);
    for &(color, mv) in game.moves() {
        replayed.force(color, mv);
    }
    replayed
}

fn size(width: i64, height: i64) -> Result<Size, &'static str> {
    let lines = |count| u8::try_from(count).unwrap_or(0);
    Size::new(lines(width), lines(height)).map_err(|_| "unacceptable size")
}

/// Sabaki gives a rectangular board as two numbers.
pub fn boardsize(session: &mut Session, request: &mut Request) -> Answer {
    let width = request.take()?;
    let height = request.take_if_fits().unwrap_or(width);
    request.end()?;
    Ok(session.restart(size(width, height)?))
}

pub fn rectangular_boardsize(session: &mut Session, request: &mut Request) -> Answer {
    Ok(session.restart(size(request.take()?, request.take_last()?)?))
}

pub fn clear_board(session: &mut Session, request: &mut Request) -> Answer {
    request.end()?;
    Ok(session.restart(session.game.size()))
}

/// The protocol lets no number be refused, so an odd one becomes the komi with the same winners.
pub fn komi(session: &mut Session, request: &mut Request) -> Answer {
    let limit = f64::from(Komi::LIMIT);
    let points = request.take_last::<f64>().ok().filter(|it| it.is_finite()).ok_or(SYNTAX_ERROR)?;
    let points = points.clamp(-limit, limit);
    let komi = Komi::from_halves((points.floor() + points.ceil()) as i16);
    session.game = replayed(&session.game, |setup| setup.komi = komi);
    Ok(String::new())
}

pub fn kata_get_rules(session: &mut Session, request: &mut Request) -> Answer {
    request.end()?;
    Ok(kata_rules::write(session.game.rules()))
}

pub fn kata_set_rules(session: &mut Session, request: &mut Request) -> Answer {
    let rules = kata_rules::read(&request.take_rest().join(" ")).map_err(Refusal::message)?;
    Ok(session.set_rules(rules))
}

pub fn kgs_rules(session: &mut Session, request: &mut Request) -> Answer {
    let set: RuleSet = request.take_last().map_err(|_| "unknown rules")?;
    Ok(session.set_rules(set.into()))
}

pub fn loadsgf(session: &mut Session, request: &mut Request) -> Answer {
    let mut words = request.take_rest();
    let number = words.iter().skip(1).next_back().and_then(|word| word.parse::<usize>().ok());
    words.truncate(words.len() - usize::from(number.is_some()));
    if words.is_empty() {
        return Err(SYNTAX_ERROR);
    }
    let moves = number.map_or(usize::MAX, |number| number.saturating_sub(1));
    let (game, names_rules) = load(&words.join(" "), moves).ok_or("cannot load file")?;
    let rules =
        if names_rules && !session.keeps_rules { game.rules() } else { session.game.rules() };
    session.game = replayed(&game, |setup| setup.rules = rules);
    session.knows_rules |= names_rules;
    Ok(String::new())
}

/// A record's game after so many moves, and whether the record names rules that we know.
fn load(path: &str, moves: usize) -> Option<(Game, bool)> {
    let mut bytes = Vec::new();
    let too_many = dvaoka_record::MAX_BYTES as u64 + 1;
    File::open(path).ok()?.take(too_many).read_to_end(&mut bytes).ok()?;
    let tree = dvaoka_record::read(&bytes).ok()?.into_iter().next()?.tree;
    let settings = tree.settings().ok()?;
    let names_rules = settings.stated_rules.is_some();
    Some((tree.replay_to(settings, moves).into_game(), names_rules))
}

pub fn showboard(session: &mut Session, request: &mut Request) -> Answer {
    request.end()?;
    let (game, size) = (&session.game, session.game.size());
    let letters =
        list((0..size.width()).filter_map(|column| Some(Point::new(column, 0)?.letter())));
    let mut text = format!("\n   {letters}\n");
    for (number, row) in (1..=size.height()).rev().zip(game.board().rows()) {
        let _ = writeln!(text, "{number:2} {} {number}", list(row.chars()));
    }
    let captures = game.captures();
    let _ = write!(text, "   {letters}\nX: {}, O: {}", captures.black, captures.white);
    Ok(text)
}
