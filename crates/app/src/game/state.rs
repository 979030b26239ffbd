//! The state of a live game, and how each entry of its log changes it.

use std::sync::Arc;

use dvaoka_rules::{ByColor, Color, CountingError, Game, Phase};

use super::{
    any_game::AnyGame,
    clocks::Clocks,
    log::{Action, End, Entry, Phrase},
    refereed::Dispute,
    refusal::Refusal,
    settings::{Friend, Opponent, Settings},
};
use crate::{Error, Position, Result, id, json};

/// The longest log.
const MAX_ACTIONS: u32 = 5000;
/// Keeps a talkative player from using the log up.
const MAX_PHRASES: u32 = 100;

/// A game between people, or against the computer, as its log has left it.
#[derive(Clone, Debug)]
pub struct LiveGame {
    pub(crate) id: String,
    pub(crate) settings: Arc<Settings>,
    /// The number of entries in the log.
    pub(crate) version: u32,
    pub(crate) created: i64,
    pub(crate) updated: i64,
    pub(crate) game: AnyGame,
    pub(crate) friend: Option<Friend>,
    /// When it ended, if its log says.
    ended: Option<i64>,
    pub(crate) accepted: ByColor<bool>,
    /// Whether a move has ever been taken back.
    pub(crate) taken_back: bool,
    /// Whether a teacher has stopped it for now.
    pub(crate) paused: bool,
    pub(crate) undo_request: Option<Color>,
    pub(crate) rematch: ByColor<bool>,
    /// Who turned down the last offer of a rematch.
    pub(crate) rematch_declined: Option<Color>,
    /// Who has deleted the game for themselves.
    pub(crate) left: ByColor<bool>,
    /// The last thing said, by whom, and the version that it made.
    pub(crate) said: Option<(Phrase, Color, u32)>,
    phrases: ByColor<u32>,
    pub(crate) clocks: Option<Clocks>,
    pub(super) dispute: Dispute,
    /// Who did what, in a game by message. Its links carry all of that.
    pub(crate) history: Vec<(Color, Action)>,
}

impl LiveGame {
    pub(crate) fn new(id: String, settings: Settings, created: i64) -> Result<Self> {
        let game = settings.terms.start(settings.capture_goal);
        let game = game.map_err(|it| Error::invalid(sentence!("value-handicap", max = it.max)))?;
        Ok(Self {
            id,
            version: 0,
            created,
            updated: created,
            game,
            friend: settings.friend.clone(),
            ended: None,
            accepted: ByColor::default(),
            taken_back: false,
            paused: false,
            undo_request: None,
            rematch: ByColor::default(),
            rematch_declined: None,
            left: ByColor::default(),
            said: None,
            phrases: ByColor::default(),
            clocks: settings.clock.map(Clocks::new),
            dispute: Dispute::default(),
            history: Vec::new(),
            settings: Arc::new(settings),
        })
    }

    /// A game from its stored settings, before any of its log.
    pub fn load(id: String, settings: &str, created: i64) -> Result<Self> {
        let settings = serde_json::from_str(settings).map_err(damaged)?;
        Self::new(id, settings, created).map_err(damaged)
    }

    /// Takes in the stored entries that follow this version. `updated` is the time of the last.
    pub fn fold(&mut self, entries: &[String], updated: i64) -> Result<()> {
        for entry in entries {
            let entry = serde_json::from_str(entry).map_err(damaged)?;
            self.apply(&entry).map_err(damaged)?;
            self.settle(&entry);
        }
        self.updated = updated;
        Ok(())
    }

    /// Takes in an entry from somewhere that is not trusted. `None` unless the referee allows it and
    /// the board bears out any result that it claims.
    pub(crate) fn check_in(&mut self, entry: &Entry) -> Option<()> {
        let was_over = self.game.outcome().is_some();
        self.apply(entry).ok()?;
        if let Some(end) = &entry.end {
            (!was_over && self.game.bears_out(end)).then_some(())?;
        }
        self.settle(entry);
        Some(())
    }

    /// The game after a new entry, made at the time `now`. If that ends the game, the result is
    /// written into the entry.
    pub fn with(&self, entry: &mut Entry, now: i64) -> Result<Self> {
        if let Some(computer) = self.settings.computer().filter(|_| entry.action.is_accept()) {
            let stones = self.game.objections(computer);
            if !stones.is_empty() {
                return Err(Refusal::Objection(Box::new(stones)).into());
            }
        }
        let mut next = self.clone();
        next.take(entry, now)?;
        Ok(next)
    }

    /// Like [`with`](Self::with), in place and with no objection from the computer.
    pub(crate) fn take(&mut self, entry: &mut Entry, now: i64) -> Result<()> {
        let was_over = self.game.outcome().is_some();
        self.apply(entry)?;
        let ending = if was_over { None } else { self.game.ending() };
        entry.end = ending.map(|(result, uncounted)| Box::new(End { result, uncounted, at: now }));
        self.settle(entry);
        self.updated = now;
        Ok(())
    }

    /// When it ended. For a game from the first release, that is taken to be its last change.
    pub fn finished(&self) -> Option<i64> {
        self.game.outcome().map(|_| self.ended.unwrap_or(self.updated))
    }

    /// Its id.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The number of entries in its log.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// Its settings, as they are stored.
    pub fn settings_json(&self) -> String {
        json(&self.settings)
    }

    /// The position after so many moves.
    pub fn position_after(&self, moves: usize) -> Result<Position> {
        if moves > self.game.movers().len() {
            return Err(Error::not_found("api-not-found"));
        }
        let mut game = self.game.clone();
        game.rewind(moves);
        Ok(game.position())
    }

    /// Whether the friend's seat is still free.
    pub fn is_waiting(&self) -> bool {
        self.is_between_friends() && self.friend.is_none() && self.game.outcome().is_none()
    }

    /// Whether two people play it, each on a device of their own.
    pub fn is_between_friends(&self) -> bool {
        self.settings.opponent == Opponent::Friend
    }

    /// Whether the computer plays one color.
    pub fn is_against_computer(&self) -> bool {
        self.settings.computer().is_some()
    }

    /// Whether each color is played by a person who cannot see the other's screen.
    pub(crate) fn is_between_people(&self) -> bool {
        matches!(self.settings.opponent, Opponent::Friend | Opponent::Message)
    }

    /// In a game by message, who may act. It is only ever one of them, so two copies cannot part.
    /// At the count that is whoever passed last, until they accept, and then the other.
    pub(crate) fn holder(&self) -> Option<Color> {
        self.settings.message?;
        match self.game.phase() {
            Phase::Playing => Some(self.game.turn()),
            Phase::Counting => {
                self.history.last().map(|&(last, _)| if self.accepted[last] { !last } else { last })
            }
            Phase::Finished(_) => None,
        }
    }

    /// The game of Go, for all that the engine and the coach do with one.
    pub fn go(&self) -> Result<&Game> {
        self.game.go().ok_or_else(|| Error::refused("dots", sentence!("api-only-go")))
    }

    /// Whether the host owes the game a move by the computer.
    pub fn is_computer_to_move(&self) -> bool {
        let is_its_turn = self.settings.computer() == Some(self.game.turn());
        self.game.phase() == Phase::Playing && is_its_turn && !self.paused
    }

    pub(crate) fn name(&self, color: Color) -> Option<&str> {
        if color == self.settings.color { &self.settings.name } else { &self.friend.as_ref()?.name }
            .as_deref()
    }

    /// Whether its entries need the time on the service clock.
    pub fn is_timed(&self) -> bool {
        self.clocks.is_some()
    }

    /// When the running clock's flag falls or the time for a count ends, on the service clock.
    pub fn deadline(&self) -> Option<i64> {
        self.clocks.as_ref()?.deadline().or_else(|| self.verdict_due())
    }

    /// When the running clock was started, on the service clock.
    pub fn clock_started(&self) -> Option<i64> {
        self.clocks.as_ref()?.started()
    }

    /// The id of the next game, once both have agreed to it.
    pub(crate) fn rematch_id(&self) -> Option<String> {
        (self.rematch.black && self.rematch.white)
            .then(|| id::derive(&format!("rematch {}", self.id)))
    }

    /// Whether a rematch swaps the colors. A handicap is Black's, and stays with the weaker player.
    pub fn rematch_swaps(&self) -> bool {
        self.settings.terms.handicap() == 0
    }

    /// The next game, on the same terms, if `last` is the entry with which both have agreed to it.
    pub fn rematch(&self, last: &Entry) -> Option<Self> {
        let id = self.rematch_id().filter(|_| matches!(last.action, Action::Rematch))?;
        let settings = Settings::clone(&self.settings);
        let color = if self.rematch_swaps() { !settings.color } else { settings.color };
        let settings = Settings { color, friend: self.friend.clone(), refereed: false, ..settings };
        Self::new(id, settings, self.updated).ok()
    }

    /// Takes in the next entry. After a refusal the game is as it was.
    fn apply(&mut self, entry: &Entry) -> Result<(), Refusal> {
        // A game that has hit the limit can still be brought to an end.
        let ends =
            matches!(entry.action, Action::Resign | Action::Flag | Action::Leave | Action::Verdict);
        if self.version >= MAX_ACTIONS && !ends {
            return Err(Refusal::TooLong(MAX_ACTIONS));
        }
        self.perform(entry.by, &entry.action)?;
        self.version += 1;
        self.follow_count(entry);
        if self.settings.message.is_some() {
            self.history.push((entry.by, entry.action.clone()));
        }
        if let (Some(clocks), Some(time)) = (&mut self.clocks, entry.time) {
            let next = timed_player(&self.game, self.settings.refereed).filter(|_| !self.paused);
            clocks.press(time, entry.action.is_move(), next);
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
            Action::Undo
            | Action::Flag
            | Action::Pause { .. }
            | Action::TakeBack
            | Action::Settle
                if self.settings.message.is_some() =>
            {
                return Err(Refusal::OutOfPlace);
            }
            _ if self.holder() == Some(!by) => return Err(Refusal::Unanswered),
            Action::Say { phrase } => self.say(by, *phrase)?,
            Action::Decline => self.decline(by)?,
            Action::Leave => self.leave(by)?,
            Action::Rematch => self.offer_rematch(by)?,
            _ if self.game.outcome().is_some() => return Err(Refusal::Over),
            Action::Pause { on } if *on != self.paused => self.paused = *on,
            Action::Pause { .. } => return Err(Refusal::OutOfPlace),
            _ if self.has_used_up(by, action) => return Err(Refusal::OutOfPlace),
            Action::Verdict => self.give_verdict()?,
            Action::Resume if self.is_last_count() => self.give_verdict()?,
            Action::TakeBack => self.take_back()?,
            Action::Settle => self.game.perform(&Action::Accept)?,
            _ if self.paused && (action.is_move() || matches!(action, Action::Ground)) => {
                return Err(Refusal::Paused);
            }
            _ if (action.is_move() || matches!(action, Action::Ground))
                && self.game.phase() == Phase::Playing
                && by != self.game.turn() =>
            {
                return Err(Refusal::NotYourTurn);
            }
            Action::Undo => self.undo(by)?,
            Action::Resign => drop(self.game.resign(by)?),
            Action::Flag => drop(self.game.lose_on_time(by)?),
            Action::Arrive => self.clocks.as_mut().ok_or(Refusal::OutOfPlace)?.stop(),
            Action::Accept => self.accept(by)?,
            Action::Mark { .. } => {
                self.game.perform(action)?;
                self.accepted = ByColor::default();
            }
            _ => {
                self.game.perform(action)?;
                self.forget_position();
            }
        }
        Ok(())
    }

    /// Ends the game as the entry that was just applied says.
    fn settle(&mut self, entry: &Entry) {
        self.game.settle(entry);
        self.ended = entry.end.as_ref().map(|end| end.at).or(self.ended);
        if self.game.outcome().is_some() {
            self.undo_request = None;
        }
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
            self.game.rewind(last);
            self.taken_back = true;
            self.forget_position();
        }
        Ok(())
    }

    fn accept(&mut self, by: Color) -> Result<(), Refusal> {
        if self.game.phase() != Phase::Counting {
            return Err(CountingError::NotCounting.into());
        }
        self.accepted[by] = true;
        if self.accepted[!by] || !self.is_between_people() {
            self.game.perform(&Action::Accept)?;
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
        if !self.is_between_friends()
            || self.game.outcome().is_none()
            || self.rematch[by]
            || self.left != ByColor::default()
        {
            return Err(Refusal::OutOfPlace);
        }
        self.rematch_declined = None;
        self.rematch[by] = true;
        Ok(())
    }

    fn leave(&mut self, by: Color) -> Result<(), Refusal> {
        if !self.is_between_friends() || self.left[by] {
            return Err(Refusal::OutOfPlace);
        }
        if self.game.outcome().is_none() {
            self.game.resign(by)?;
        }
        if self.rematch_id().is_none() {
            self.rematch = ByColor::default();
        }
        self.left[by] = true;
        Ok(())
    }

    fn decline(&mut self, by: Color) -> Result<(), Refusal> {
        if self.rematch.black != self.rematch.white {
            self.rematch_declined = self.rematch[!by].then_some(by);
            self.rematch = ByColor::default();
            return Ok(());
        }
        self.undo_request.take().map(drop).ok_or(Refusal::OutOfPlace)
    }

    /// Drops all that was asked or agreed about the position that has just been left.
    pub(super) fn forget_position(&mut self) {
        self.accepted = ByColor::default();
        self.undo_request = None;
    }
}

/// Unless they start `at_once`, clocks wait until each player has moved, since the one who sent a
/// link may not be back yet.
fn timed_player(game: &AnyGame, at_once: bool) -> Option<Color> {
    let movers = game.movers();
    let have_moved = Color::ALL.iter().all(|color| movers.contains(color));
    (game.phase() == Phase::Playing && (at_once || have_moved)).then(|| game.turn())
}

fn damaged(cause: impl std::fmt::Debug) -> Error {
    Error::damaged(format_args!("a stored game is damaged: {cause:?}"))
}
