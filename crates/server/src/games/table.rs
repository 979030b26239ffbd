//! The state of a live game, and how each entry of its log changes it.

use std::sync::Arc;

use dvaoka_rules::{
    ByColor, Color, CountingError, Game, HandicapError, IllegalMove, Move, Phase, PointSet,
};

use super::{
    clocks::Clocks,
    contest::Contest,
    log::{Action, Entry, Marks, Phrase},
    settings::{Friend, Opponent, Settings},
};
use crate::{http::ApiError, secret};

/// The longest log.
pub const MAX_ACTIONS: u32 = 5000;
/// Keeps a talkative player from using the log up.
const MAX_PHRASES: u32 = 100;

#[derive(Clone, Debug)]
pub struct Table {
    pub id: String,
    pub settings: Arc<Settings>,
    /// The number of entries in the log.
    pub version: u32,
    pub created: i64,
    pub updated: i64,
    pub game: Contest,
    pub friend: Option<Friend>,
    /// The stones that the last move took.
    pub captured: PointSet,
    /// The stones whose life the computer was unsure of.
    pub unsure: PointSet,
    /// Whether a count has ever been broken off to play on.
    pub disputed: bool,
    pub accepted: ByColor<bool>,
    pub undo_request: Option<Color>,
    pub rematch: ByColor<bool>,
    /// The last thing said, by whom, and the version that it made.
    pub said: Option<(Phrase, Color, u32)>,
    phrases: ByColor<u32>,
    pub clocks: Option<Clocks>,
}

/// Why an entry does not fit the game as it stands.
#[derive(Clone, Debug)]
pub enum Refusal {
    Illegal(IllegalMove),
    IllegalDot(dvaoka_dots::IllegalMove),
    Counting(CountingError),
    NotYourTurn,
    Waiting,
    SeatTaken,
    Over,
    NothingToUndo,
    /// There is no request to turn down, no friend to talk to, no finished game to play again, or no
    /// such action in this game.
    OutOfPlace,
    TooManyPhrases,
    TooLong,
    /// The caller saw an older version.
    Stale,
}

impl Table {
    pub fn new(id: String, settings: Settings, created: i64) -> Result<Self, HandicapError> {
        Ok(Self {
            id,
            version: 0,
            created,
            updated: created,
            game: settings.start()?,
            friend: settings.friend.clone(),
            captured: PointSet::new(),
            unsure: PointSet::new(),
            disputed: false,
            accepted: ByColor::default(),
            undo_request: None,
            rematch: ByColor::default(),
            said: None,
            phrases: ByColor::default(),
            clocks: settings.clock.map(Clocks::new),
            settings: Arc::new(settings),
        })
    }

    /// Whether the friend's seat is still free.
    pub fn is_waiting(&self) -> bool {
        self.is_between_friends() && self.friend.is_none() && self.game.outcome().is_none()
    }

    pub fn is_between_friends(&self) -> bool {
        self.settings.opponent == Opponent::Friend
    }

    /// The game of Go, for all that the engine and the coach do with one.
    pub fn go(&self) -> Result<&Game, ApiError> {
        self.game.go().ok_or_else(|| ApiError::refused("dots", say!("api-only-go")))
    }

    pub fn is_computer_to_move(&self) -> bool {
        self.game.phase() == Phase::Playing && self.settings.computer() == Some(self.game.turn())
    }

    pub fn name(&self, color: Color) -> Option<&str> {
        if color == self.settings.color { &self.settings.name } else { &self.friend.as_ref()?.name }
            .as_deref()
    }

    pub fn deadline(&self) -> Option<i64> {
        self.clocks.as_ref()?.deadline()
    }

    /// The id of the next game, once both have agreed to it.
    pub fn rematch_id(&self) -> Option<String> {
        (self.rematch.black && self.rematch.white)
            .then(|| secret::derive(&format!("rematch {}", self.id)))
    }

    /// The settings of a rematch: the same, with the colors swapped.
    pub fn rematch_settings(&self) -> Settings {
        let settings = Settings::clone(&self.settings);
        Settings { color: !settings.color, friend: self.friend.clone(), ..settings }
    }

    /// Takes in the next entry. After a refusal the table is as it was.
    pub fn apply(&mut self, entry: &Entry) -> Result<(), Refusal> {
        // A game that has hit the limit can still be brought to an end.
        let ends = matches!(entry.action, Action::Resign | Action::Flag);
        if self.version >= MAX_ACTIONS && !ends {
            return Err(Refusal::TooLong);
        }
        self.perform(entry.by, &entry.action)?;
        self.version += 1;
        if let (Some(clocks), Some(time)) = (&mut self.clocks, entry.time) {
            let moved = matches!(
                entry.action,
                Action::Move { .. } | Action::Pass { .. } | Action::Dot { .. }
            );
            clocks.press(time, moved, timed_player(&self.game));
        }
        Ok(())
    }

    fn perform(&mut self, by: Color, action: &Action) -> Result<(), Refusal> {
        match action {
            Action::Join { name } if self.is_waiting() => {
                self.friend = Some(Friend { name: name.clone() });
            }
            Action::Join { .. } => return Err(Refusal::SeatTaken),
            _ if self.is_waiting() => return Err(Refusal::Waiting),
            Action::Say { phrase } => self.say(by, *phrase)?,
            Action::Decline => self.decline()?,
            Action::Rematch => self.offer_rematch(by)?,
            _ if self.game.outcome().is_some() => return Err(Refusal::Over),
            Action::Move { .. } | Action::Pass { .. } | Action::Dot { .. } | Action::Ground
                if self.game.phase() == Phase::Playing && by != self.game.turn() =>
            {
                return Err(Refusal::NotYourTurn);
            }
            Action::Move { at } => self.play(Move::Play(*at), None)?,
            Action::Pass { marks } => self.play(Move::Pass, marks.as_deref())?,
            Action::Dot { at } => {
                self.game.dots_mut()?.play(*at)?;
                self.forget_position();
            }
            Action::Ground => drop(self.game.dots_mut()?.ground()?),
            Action::Undo => self.undo(by)?,
            Action::Resign => drop(self.game.resign(by)?),
            Action::Flag => drop(self.game.lose_on_time(by)?),
            Action::Mark { at } => {
                let game = self.game.go_mut()?;
                game.toggle_dead(*at)?;
                self.unsure = self.unsure - game.board().group(*at).collect();
                self.accepted = ByColor::default();
            }
            Action::Accept => self.accept(by)?,
            Action::Resume => {
                self.game.go_mut()?.resume()?;
                self.disputed = true;
                self.forget_position();
            }
        }
        if self.game.outcome().is_some() {
            self.undo_request = None;
        }
        Ok(())
    }

    fn play(&mut self, mv: Move, marks: Option<&Marks>) -> Result<(), Refusal> {
        let played = self.game.go_mut()?.play(mv)?;
        self.forget_position();
        self.captured = played.captured;
        if let Some(marks) = marks
            && self.game.go_mut()?.set_dead(marks.dead).is_ok()
        {
            self.unsure = marks.unsure;
        }
        Ok(())
    }

    /// At one screen the last move is taken back. Otherwise it is the asker's last move, with
    /// whatever has followed it.
    fn undo(&mut self, by: Color) -> Result<(), Refusal> {
        let asker = self.undo_request.unwrap_or(by);
        let at_one_screen = self.settings.opponent == Opponent::Local;
        let last = self.game.movers().iter().rposition(|&color| at_one_screen || color == asker);
        let last = last.ok_or(Refusal::NothingToUndo)?;
        if self.is_between_friends() && asker == by {
            if self.undo_request.replace(by).is_some() {
                return Err(Refusal::OutOfPlace);
            }
        } else {
            self.game = self.game.after(last);
            self.forget_position();
        }
        Ok(())
    }

    fn accept(&mut self, by: Color) -> Result<(), Refusal> {
        if self.game.phase() != Phase::Counting {
            return Err(CountingError::NotCounting.into());
        }
        self.accepted[by] = true;
        if self.accepted[!by] || !self.is_between_friends() {
            self.game.go_mut()?.accept()?;
        }
        Ok(())
    }

    fn say(&mut self, by: Color, phrase: Phrase) -> Result<(), Refusal> {
        if !self.is_between_friends() {
            return Err(Refusal::OutOfPlace);
        }
        if self.phrases[by] >= MAX_PHRASES {
            return Err(Refusal::TooManyPhrases);
        }
        self.phrases[by] += 1;
        self.said = Some((phrase, by, self.version + 1));
        Ok(())
    }

    fn offer_rematch(&mut self, by: Color) -> Result<(), Refusal> {
        if !self.is_between_friends() || self.game.outcome().is_none() || self.rematch[by] {
            return Err(Refusal::OutOfPlace);
        }
        self.rematch[by] = true;
        Ok(())
    }

    fn decline(&mut self) -> Result<(), Refusal> {
        if self.rematch.black != self.rematch.white {
            self.rematch = ByColor::default();
            return Ok(());
        }
        self.undo_request.take().map(drop).ok_or(Refusal::OutOfPlace)
    }

    /// Drops all that was asked, agreed or shown about the position that has just been left.
    fn forget_position(&mut self) {
        self.captured = PointSet::new();
        self.unsure = PointSet::new();
        self.accepted = ByColor::default();
        self.undo_request = None;
    }
}

/// Clocks wait until each player has moved, since the one who sent a link may not be back yet.
fn timed_player(game: &Contest) -> Option<Color> {
    let movers = game.movers();
    let have_moved = Color::ALL.iter().all(|color| movers.contains(color));
    (game.phase() == Phase::Playing && have_moved).then(|| game.turn())
}

impl From<dvaoka_dots::IllegalMove> for Refusal {
    fn from(refusal: dvaoka_dots::IllegalMove) -> Self {
        Self::IllegalDot(refusal)
    }
}

impl From<IllegalMove> for Refusal {
    fn from(refusal: IllegalMove) -> Self {
        Self::Illegal(refusal)
    }
}

impl From<CountingError> for Refusal {
    fn from(error: CountingError) -> Self {
        Self::Counting(error)
    }
}
