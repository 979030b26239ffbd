//! Rounds of games among a class's pupils.

use std::collections::HashMap;

use dvaoka_club::Rating;
use dvaoka_rules::{Color, Rank};
use dvaoka_text::{Lang, tr};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::{Class, PupilRecord, pairing};
use crate::{
    Error, Result,
    game::{LiveGame, NewGame, Rival, Summary, Table},
    id,
};

/// A year of lessons.
const KEPT: usize = 120;
/// Strengths and rematches go by so many of the latest.
const RECENT: usize = 12;
const COMPUTER: &str = "computer";
const TEACHER: &str = "teacher";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Round {
    pub number: u32,
    key: String,
    table: Table,
    pub games: Vec<Pair>,
    /// The games of pairs that have been changed.
    dropped: Vec<Pair>,
    pub paused: bool,
}

/// A game of a round.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
#[ts(rename = "ClassPair")]
#[schema(as = ClassPair)]
pub(super) struct Pair {
    pub id: String,
    /// A pupil's id.
    pub black: String,
    /// A pupil's id, `computer` or `teacher`.
    pub white: String,
}

/// A round to start. Its terms are those of a game between friends.
#[derive(Deserialize, TS, ToSchema)]
#[ts(export, optional_fields)]
pub struct NewRound {
    #[serde(flatten)]
    terms: NewGame,
    /// Whether a weaker pupil gets a handicap, as by default.
    handicaps: Option<bool>,
    /// Whom the odd pupil plays: `computer` (the default) or `teacher`.
    odd: Option<String>,
}

/// Two who are to play each other in this round after all. Their partners then meet.
#[derive(Deserialize, TS, ToSchema)]
#[ts(export)]
pub struct NewPair {
    pupil: String,
    /// A pupil's id, `computer` or `teacher`.
    opponent: String,
}

/// The latest round.
#[derive(Serialize, TS, ToSchema)]
#[ts(export, rename = "ClassRound")]
#[schema(as = ClassRound)]
pub struct RoundView {
    number: u32,
    paused: bool,
    games: Vec<Pair>,
}

/// A game to store, with the players who sit at it.
pub type Seated = (LiveGame, Vec<(Color, String)>);

impl Pair {
    pub fn has(&self, id: &str) -> bool {
        self.black == id || self.white == id
    }
}

impl Round {
    pub fn view(&self) -> RoundView {
        RoundView { number: self.number, paused: self.paused, games: self.games.clone() }
    }

    /// Takes out a pupil's games, and gives their ids.
    pub fn forget(&mut self, pupil: &str) -> Vec<String> {
        let theirs = |pair: &mut Pair| pair.has(pupil);
        let games = self.games.extract_if(.., theirs).chain(self.dropped.extract_if(.., theirs));
        games.map(|pair| pair.id).collect()
    }
}

/// What seating needs from a host.
pub struct Seating<'a> {
    ratings: HashMap<String, Rating>,
    teacher: &'a str,
    random: &'a str,
    now: i64,
    lang: Lang,
}

impl NewRound {
    /// The terms, the text by which a repeated request is known, and the odd pupil's opponent.
    pub fn read(self) -> Result<RoundTerms> {
        let odd = self.odd.unwrap_or_else(|| COMPUTER.into());
        [COMPUTER, TEACHER]
            .contains(&&*odd)
            .then_some(())
            .ok_or_else(|| Error::invalid_field("odd"))?;
        let key = self.terms.key().map(id::derive);
        Ok(RoundTerms { table: Table::new(self.terms, self.handicaps.unwrap_or(true))?, key, odd })
    }
}

/// A [`NewRound`] that has been checked.
pub struct RoundTerms {
    table: Table,
    key: Option<String>,
    odd: String,
}

impl Class {
    /// The latest round.
    pub fn round(&self) -> Option<RoundView> {
        self.rounds.last().map(Round::view)
    }

    /// The ids of its games.
    pub fn current_games(&self) -> Vec<String> {
        self.rounds.last().iter().flat_map(|it| &it.games).map(|pair| pair.id.clone()).collect()
    }

    /// The ids of the games of all the rounds that are kept.
    pub fn all_games(&self) -> Vec<String> {
        let pairs = self.rounds.iter().flat_map(|round| round.games.iter().chain(&round.dropped));
        pairs.map(|pair| pair.id.clone()).collect()
    }

    /// Notes whether the latest round is paused, and gives it.
    pub fn pause(&mut self, paused: bool) -> Option<RoundView> {
        self.rounds.last_mut()?.paused = paused;
        self.round()
    }

    /// Whether it is.
    pub fn is_paused(&self) -> bool {
        self.rounds.last().is_some_and(|round| round.paused)
    }

    /// Takes each pupil's rating from practice, and moves it by their recent games in class.
    pub fn seating<'a>(
        &self,
        records: &[PupilRecord],
        (teacher, random): (&'a str, &'a str),
        now: i64,
        lang: Lang,
    ) -> Seating<'a> {
        let mut ratings: HashMap<_, _> =
            records.iter().map(|it| (it.id.clone(), it.rating())).collect();
        let games: HashMap<_, &Summary> =
            records.iter().flat_map(|it| &it.games).map(|(id, game)| (id, game)).collect();
        for pair in self.recent().rev().flat_map(|round| &round.games) {
            let verdict = games.get(&pair.id).and_then(|game| game.verdict());
            let both = ratings.get(&pair.black).copied().zip(ratings.get(&pair.white).copied());
            if let Some(((odds, score), (black, white))) = verdict.zip(both) {
                ratings.insert(
                    pair.black.clone(),
                    black.after(&odds.against(white, Color::Black), score),
                );
                let white = white.after(&odds.against(black, Color::White), 1.0 - score);
                ratings.insert(pair.white.clone(), white);
            }
        }
        Seating { ratings, teacher, random, now, lang }
    }

    /// The latest first.
    fn recent(&self) -> impl DoubleEndedIterator<Item = &Round> {
        self.rounds.iter().rev().take(RECENT)
    }

    /// Pairs the pupils who have joined and are not absent. A repeated request gives no new games.
    pub fn start_round(&mut self, terms: &RoundTerms, seating: &Seating) -> Result<Vec<Seated>> {
        if self.rounds.last().is_some_and(|round| Some(&round.key) == terms.key.as_ref()) {
            return Ok(Vec::new());
        }
        let mut ids: Vec<_> = self.present().map(|pupil| pupil.id.as_str()).collect();
        if ids.is_empty() {
            return Err(Error::refused("nobody_here", sentence!("class-nobody-here")));
        }
        let stones = |id: &str| seating.rating(id).stones();
        ids.sort_by(|a, b| stones(b).total_cmp(&stones(a)));
        let mut met = HashMap::<[&str; 2], f64>::new();
        for (round, age) in self.recent().zip(0..) {
            for Pair { black, white, .. } in &round.games {
                let white = if white == TEACHER { COMPUTER } else { white };
                *met.entry([black, white]).or_default() += 0.85_f64.powi(age);
            }
        }
        let met = |a, b| [[a, b], [b, a]].iter().filter_map(|both| met.get(both)).sum::<f64>();
        let alone = |n: usize| met(ids[n], COMPUTER);
        let odd = (0..ids.len()).rev().min_by(|&a, &b| alone(a).total_cmp(&alone(b)));
        let odd = odd.filter(|_| ids.len() % 2 == 1).map(|n| [ids.remove(n), &terms.odd]);
        let strengths: Vec<_> = ids.iter().map(|id| stones(id)).collect();
        let pairs = pairing::pair(&strengths, |a, b| met(ids[a], ids[b]));
        let pairs = pairs.into_iter().map(|pair| pair.map(|n| ids[n])).chain(odd);
        let seated = pairs.map(|pair| self.seat(&terms.table, pair, seating));
        let (games, seated) = seated.collect::<Result<_>>()?;

        let number = self.rounds.last().map_or(1, |round| round.number + 1);
        let (key, table) = (terms.key.clone().unwrap_or_default(), terms.table.clone());
        self.rounds.drain(..self.rounds.len().saturating_sub(KEPT - 1));
        self.rounds.push(Round { number, key, table, games, dropped: Vec::new(), paused: false });
        self.tournament = None;
        self.call(false);
        Ok(seated)
    }

    /// Changes a pair. Gives the new games, and the ids of those that they replace.
    pub fn pair(&mut self, new: &NewPair, seating: &Seating) -> Result<(Vec<Seated>, Vec<String>)> {
        let NewPair { pupil, opponent } = new;
        let is_pupil = |id: &str| self.is_attended_by(id);
        let is_known = is_pupil(opponent) || [COMPUTER, TEACHER].contains(&opponent.as_str());
        if !is_pupil(pupil) || !is_known || pupil == opponent {
            return Err(Error::not_found("class-no-pupil"));
        }
        let mut round =
            self.rounds.last().cloned().ok_or_else(|| Error::not_found("class-no-round"))?;
        if round.games.iter().any(|pair| pair.has(pupil) && pair.has(opponent)) {
            return Ok(Default::default());
        }
        let is_broken =
            |pair: &mut Pair| pair.has(pupil) || (is_pupil(opponent) && pair.has(opponent));
        let broken: Vec<_> = round.games.extract_if(.., is_broken).collect();
        let left = broken.iter().flat_map(|pair| [&*pair.black, &*pair.white]);
        let mut left = left.filter(|&id| is_pupil(id) && id != pupil && id != opponent);
        let others = left.next().map(|one| [one, left.next().unwrap_or(COMPUTER)]);
        let pairs = [[&**pupil, &**opponent]].into_iter().chain(others);
        let seated = pairs.map(|pair| self.seat(&round.table, pair, seating));
        let (games, seated): (Vec<_>, _) = seated.collect::<Result<_>>()?;
        let replaced = broken.iter().map(|pair| pair.id.clone()).collect();
        round.games.extend(games);
        round.dropped.extend(broken.iter().cloned());
        self.rounds.pop();
        self.rounds.push(round);
        self.at_board = false;
        Ok((seated, replaced))
    }

    /// The first is a pupil. The weaker takes Black, or of equals the one who has had it less.
    fn seat(
        &self,
        table: &Table,
        [one, other]: [&str; 2],
        seating: &Seating,
    ) -> Result<(Pair, Seated)> {
        let blacks =
            |id| self.recent().flat_map(|it| &it.games).filter(|it| it.black == id).count();
        let claim = |id| seating.rating(id).stones() + 0.5 * blacks(id) as f64;
        let swaps = self.is_attended_by(other) && claim(other) < claim(one);
        let [black, white] = if swaps { [other, one] } else { [one, other] };
        let id = id::derive(&format!("{} {black}", seating.random));
        let pair = Pair { id: id.clone(), black: black.into(), white: white.into() };

        let rival =
            |id| Ok::<_, Error>(Rival { name: self.name_of(id)?, rating: seating.rating(id) });
        let mut seats = vec![(Color::Black, black.to_owned())];
        let game = match white {
            COMPUTER => table.seat_alone(id, rival(black)?, seating.now),
            TEACHER => {
                seats.push((Color::White, seating.teacher.to_owned()));
                let name = &tr!(seating.lang, "class-teacher");
                let teacher = Rival { name, rating: seating.rating(TEACHER) };
                table.seat(id, [rival(black)?, teacher], seating.now)
            }
            _ => {
                seats.push((Color::White, white.to_owned()));
                table.seat(id, [rival(black)?, rival(white)?], seating.now)
            }
        };
        Ok((pair, (game?, seats)))
    }
}

impl Seating<'_> {
    /// A teacher is taken for about 10 kyu.
    pub(super) fn rating(&self, id: &str) -> Rating {
        self.ratings.get(id).copied().unwrap_or(Rating::guessed(Rank::kyu(10)))
    }
}
