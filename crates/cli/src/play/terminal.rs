//! The terminal as the host of a game: it hands each word to the game, and prints what follows.

use std::{
    io::{self, Write},
    time::SystemTime,
};

use dvaoka_app::game::{ActionType, LiveGame, Request, Role, Submission, advice, computer};
use dvaoka_engine::{Level, Network};
use dvaoka_rules::{Color, Game, Phase, Point, Setup};

use super::{board, report, words::Word};
use crate::language;

pub struct Terminal {
    pub live: LiveGame,
    network: Network,
}

impl Terminal {
    pub fn new(
        setup: &Setup,
        computer: Option<(Color, Level)>,
        network: Network,
    ) -> dvaoka_app::Result<Self> {
        Ok(Self { live: LiveGame::of_go(setup, computer, now())?, network })
    }

    pub fn game(&self) -> &Game {
        self.live.go().expect("the terminal starts only games of Go")
    }

    pub fn move_for_computer(&mut self, out: &mut impl Write) -> io::Result<()> {
        let choice = computer::choose(self.live.clone(), &self.network, rand::random()).finish();
        let next = self.after(&choice.expect("the level was checked")).map_err(io::Error::other)?;
        self.go_on_to(next, out)
    }

    pub fn take(&mut self, word: Word, out: &mut impl Write) -> io::Result<()> {
        let counting = self.game().phase() == Phase::Counting;
        match word {
            Word::Point(at) if counting => self.act(ActionType::Mark, Some(at), out),
            Word::Point(at) => {
                let in_the_way = self.game().check(at.into()).err().map(|it| it.stones());
                if let Some(stones) = in_the_way.filter(|stones| !stones.is_empty()) {
                    writeln!(out, "\n{}\n", board::draw(self.game().board(), stones))?;
                }
                self.act(ActionType::Move, Some(at), out)
            }
            Word::Action(kind) => self.act(kind, None, out),
            Word::Help if counting => writeln!(out, "{}", say!("play-counting")),
            Word::Help => writeln!(out, "{}", say!("play-help")),
            Word::Nothing | Word::Quit => Ok(()),
        }
    }

    fn act(&mut self, kind: ActionType, at: Option<Point>, out: &mut impl Write) -> io::Result<()> {
        let submission = Request::new(kind, at).submission(&self.live, Role::of_maker(&self.live));
        match submission.and_then(|submission| self.after(&submission)) {
            Ok(next) => self.go_on_to(next, out),
            Err(refusal) => writeln!(out, "{}", refusal.text(language::current())),
        }
    }

    fn after(&self, submission: &Submission) -> dvaoka_app::Result<LiveGame> {
        let (mut entry, _) = submission.entry(&self.live, None)?;
        let next = self.live.with(&mut entry, now())?;
        if !computer::awaits_judge(&entry, &next) {
            return Ok(next);
        }
        self.live.with(&mut computer::judge(entry, &next, &self.network).finish(), now())
    }

    fn go_on_to(&mut self, next: LiveGame, out: &mut impl Write) -> io::Result<()> {
        let before = self.game().clone();
        self.live = next;
        let game = self.game();
        let mut lines = report::last_move(&before, game);
        if (before.phase(), game.phase()) == (Phase::Playing, Phase::Counting) {
            let loose =
                advice::loose_ends(&self.live, &self.network).map_err(io::Error::other)?.finish();
            if loose.is_far_from_over() {
                lines.push(say!("play-far-from-over"));
            } else if !loose.points().is_empty() {
                lines.push(say!("play-unsettled", points = loose.points().to_string()));
            }
        }
        lines.push(report::state(game));
        writeln!(out, "{}", lines.join("\n"))
    }
}

fn now() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as i64)
}
