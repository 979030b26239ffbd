//! Making the next round: who plays, at which board, with which color and handicap.

use std::cmp::Reverse;

use dvaoka_rules::Color;

use super::{Game, Round, System, Tournament, Verdict, history::History, round_robin, swiss};

/// Why a tournament was not changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// Fewer than two can play this round.
    #[error("a round needs two players")]
    TooFewPlayers,
    /// The field allows only this many rounds.
    #[error("the field allows only {0} rounds")]
    TooManyRounds(usize),
    /// This many games have no result.
    #[error("{0} games have no result")]
    MissingResults(usize),
    /// The last round has been paired.
    #[error("all rounds have been paired")]
    NoMoreRounds,
    /// Every way to pair those present has a rematch, or a pair set by hand is one.
    #[error("the round would have a rematch")]
    Rematch,
    /// This player, in a pair set by hand, is absent or is in two pairs.
    #[error("player {0} is not free")]
    NotFree(usize),
    /// A round robin takes no pair set by hand.
    #[error("the schedule is fixed")]
    FixedSchedule,
    /// A player who is in a round can only withdraw.
    #[error("the player has been paired")]
    HasPlayed,
}

impl Tournament {
    /// Refuses more rounds than the field can play.
    pub fn check_rounds(&self) -> Result<(), Refusal> {
        let most = self.most_rounds();
        if self.planned_rounds() > most { Err(Refusal::TooManyRounds(most)) } else { Ok(()) }
    }

    /// Adds the next round, with the games that are `fixed` by hand. A refusal changes nothing.
    pub fn pair(&mut self, fixed: &[Game]) -> Result<&mut Round, Refusal> {
        let number = self.rounds.len() + 1;
        let mut free: Vec<_> = self.entrants.iter().map(|it| it.plays_in(number)).collect();
        match self.missing_results() {
            0 if self.is_over() => return Err(Refusal::NoMoreRounds),
            0 if free.iter().filter(|&&it| it).count() < 2 => return Err(Refusal::TooFewPlayers),
            0 => self.check_rounds()?,
            missing => return Err(Refusal::MissingResults(missing)),
        }
        let (history, scores) = (History::of(self), self.scores());
        let (pairs, bye) = if self.terms.system != System::RoundRobin {
            for player in fixed.iter().flat_map(|game| [game.black, game.white]) {
                *free.get_mut(player).filter(|it| **it).ok_or(Refusal::NotFree(player))? = false;
            }
            let players = (0..free.len()).filter(|&it| free[it]).collect();
            let (pairs, bye) = swiss::draw(self, &history, players).ok_or(Refusal::Rematch)?;
            (with_colors(pairs, &history), bye)
        } else if fixed.is_empty() {
            let (pairs, bye) = round_robin::draw(free.len(), number - 1);
            (pairs, bye.filter(|&it| free[it]))
        } else {
            return Err(Refusal::FixedSchedule);
        };
        let drawn = pairs.into_iter().map(|pair| forfeited(self.game(pair, &scores), &free));
        let mut games: Vec<_> = drawn.chain(fixed.iter().copied()).collect();
        if games.iter().any(|game| history.met[game.black][game.white]) {
            return Err(Refusal::Rematch);
        }
        let standing = |player: usize| (scores[player], self.entrants[player].rating() as i32);
        games.sort_by_key(|game| Reverse(standing(game.black).max(standing(game.white))));
        let bar = Some(self.bar());
        Ok(self.rounds.push_mut(Round { games, bye, bar }))
    }

    /// A handicap goes by scores in McMahon and otherwise by ranks, and overrides the colors.
    fn game(&self, [black, white]: [usize; 2], scores: &[i32]) -> Game {
        let strength = |player: usize| match self.terms.system {
            System::McMahon => f64::from(scores[player]) / 2.0,
            System::Swiss | System::RoundRobin => self.entrants[player].rank.stones(),
        };
        let gap = strength(white) - strength(black);
        match self.terms.handicap(gap.abs()) {
            handicap @ 1.. if gap < 0.0 => Game::new(white, black, handicap),
            handicap => Game::new(black, white, handicap),
        }
    }
}

/// Puts Black first. Where neither has the better claim, the higher player has it in every other pair.
fn with_colors(mut pairs: Vec<[usize; 2]>, history: &History) -> Vec<[usize; 2]> {
    for (index, pair) in pairs.iter_mut().enumerate() {
        if index % 2 == 0 {
            pair.reverse();
        }
        pair.sort_by_key(|&player| Reverse(history.claim_to_black(player)));
    }
    pairs
}

/// A round robin's schedule has games for those who are not there.
fn forfeited(game: Game, present: &[bool]) -> Game {
    let result = match (present[game.black], present[game.white]) {
        (true, true) => None,
        (true, false) => Some(Verdict::Forfeit(Color::Black)),
        (false, true) => Some(Verdict::Forfeit(Color::White)),
        (false, false) => Some(Verdict::Void),
    };
    Game { result, ..game }
}
