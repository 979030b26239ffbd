//! Games between strangers, in which leaving, stalling and false marks must not pay.
//!
//! The clock runs from the first moment. A count has a time limit, and when that passes, or when the
//! count is disputed for the second time, it ends with the judge's marks.

use dvaoka_rules::{ByColor, Color, Phase};

use super::{
    any_game::AnyGame,
    log::{Action, Entry},
    refusal::Refusal,
    state::LiveGame,
};

/// The least time to agree on a count, in milliseconds. A slow game has a move's time.
const TO_AGREE: i64 = 3 * 60 * 1000;
/// The marks and requests that one player may make. More could use the log up, and stop the game.
const MAX_ASIDES: u32 = 400;

/// How the counts of a refereed game have gone.
#[derive(Clone, Debug, Default)]
pub(super) struct Dispute {
    /// When the present count began, on the service clock.
    since: Option<i64>,
    resumed: bool,
    asides: ByColor<u32>,
}

fn is_aside(action: &Action) -> bool {
    matches!(action, Action::Mark { .. } | Action::Accept | Action::Undo | Action::Decline)
}

impl LiveGame {
    /// When the judge ends the count, on the service clock.
    pub(super) fn verdict_due(&self) -> Option<i64> {
        let allowed = self.settings.clock?.period_millis().max(TO_AGREE);
        Some(self.dispute.since? + allowed)
    }

    /// Whether a request to play on goes to the judge instead.
    pub(super) fn is_last_count(&self) -> bool {
        self.dispute.resumed && self.game.phase() == Phase::Counting
    }

    pub(super) fn has_used_up(&self, by: Color, action: &Action) -> bool {
        is_aside(action) && self.dispute.asides[by] >= MAX_ASIDES
    }

    /// Takes note of an entry that has just been applied.
    pub(super) fn follow_count(&mut self, entry: &Entry) {
        if self.settings.refereed {
            let dispute = &mut self.dispute;
            let is_counting = self.game.phase() == Phase::Counting;
            dispute.since = dispute.since.or(entry.time).filter(|_| is_counting);
            dispute.resumed |= entry.action == Action::Resume;
            dispute.asides[entry.by] += u32::from(is_aside(&entry.action));
        }
    }

    /// Counts with the judge's marks. If the judge was too busy to give any, play goes on.
    pub(super) fn give_verdict(&mut self) -> Result<(), Refusal> {
        let (AnyGame::Go(go), true) = (&mut self.game, self.settings.refereed) else {
            return Err(Refusal::OutOfPlace);
        };
        let action = if go.restore_judges_marks() { Action::Accept } else { Action::Resume };
        go.perform(&action)?;
        self.forget_position();
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use dvaoka_rules::PointSet;
    use serde_json::json;

    use super::*;
    use crate::game::{Request, Role, Submission, log::Marks};

    fn send(game: &mut LiveGame, submission: &Submission, time: i64) -> crate::Result<()> {
        let (mut entry, _) = submission.entry(game, Some(time))?;
        if let Action::Pass { marks } = &mut entry.action {
            let dead = PointSet::from_iter(["A1".parse().unwrap()]);
            *marks = Some(Box::new(Marks { dead, unsure: PointSet::new() }));
        }
        game.take(&mut entry, 0)
    }

    fn act(game: &mut LiveGame, by: Color, word: &str, time: i64) -> crate::Result<()> {
        let (kind, at) = word.split_once(':').unwrap_or((word, ""));
        let request: Request = serde_json::from_value(json!({"type": kind, "at": at})).unwrap();
        send(game, &request.submission(game, Role::Player(by))?, time)
    }

    fn begun() -> LiveGame {
        let settings = json!({
            "game": "go", "size": "5x5", "rules": "basic", "komi": 0.5, "handicap": 0,
            "free_handicap": false, "opponent": "friend", "color": "black", "friend": {},
            "clock": {"type": "absolute", "main": 60}, "refereed": true,
        });
        let mut game = LiveGame::load(String::new(), &settings.to_string(), 0).unwrap();
        send(&mut game, &Submission::ARRIVE, 0).unwrap();
        game
    }

    /// Black has the whole board, and the judge finds White's one stone dead.
    fn at_the_count() -> LiveGame {
        let mut game = begun();
        for (by, word) in Color::ALL.into_iter().cycle().zip(["move:C3", "move:A1", "pass", "pass"])
        {
            act(&mut game, by, word, 1000).unwrap();
        }
        game
    }

    fn result(game: &LiveGame) -> Option<String> {
        game.game.outcome().map(|outcome| outcome.to_string())
    }

    #[test]
    fn a_player_who_never_comes_loses_on_time() {
        let mut game = begun();
        send(&mut game, &Submission::FLAG, 60_000).unwrap();
        assert_eq!(result(&game).unwrap(), "W+T");
    }

    #[test]
    fn stalling_with_false_marks_ends_in_the_judges_count() {
        let mut game = at_the_count();
        for word in ["mark:A1", "mark:C3", "accept"] {
            act(&mut game, Color::White, word, 170_000).unwrap();
        }
        assert!(send(&mut game, &Submission::FLAG, 180_999).is_err());
        send(&mut game, &Submission::FLAG, 181_000).unwrap();
        assert_eq!((result(&game).unwrap(), game.deadline()), ("B+24.5".into(), None));
    }

    #[test]
    fn the_second_dispute_goes_to_the_judge() {
        let mut game = at_the_count();
        act(&mut game, Color::White, "resume", 2000).unwrap();
        for _ in 0..2 {
            let by = game.game.turn();
            act(&mut game, by, "pass", 3000).unwrap();
        }
        act(&mut game, Color::White, "mark:C3", 3000).unwrap();
        assert_eq!(result(&game), None);
        act(&mut game, Color::White, "resume", 3000).unwrap();
        assert_eq!(result(&game).unwrap(), "B+24.5");
    }

    #[test]
    fn one_player_cannot_use_the_log_up() {
        let mut game = at_the_count();
        let marks = (0..).take_while(|_| act(&mut game, Color::White, "mark:C3", 2000).is_ok());
        assert_eq!(marks.count(), MAX_ASIDES as usize);
        act(&mut game, Color::Black, "resume", 2000).unwrap();
    }
}
