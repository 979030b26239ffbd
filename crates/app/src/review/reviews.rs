//! Asking for a review, following it, and exploring it.

use std::time::Duration;

use dvaoka_coach::{Coach, Review, Reviewed, Subject, SubjectError};
use dvaoka_engine::{Job, Network};
use dvaoka_record::Tree;
use dvaoka_rules::{Color, Move};
use dvaoka_text::Lang;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::{IntoParams, ToSchema};
use web_time::Instant;

use super::view::{Moment, ReviewView};
use crate::{
    Error, Position, Result,
    game::{self, LiveGame, Role},
    id, json,
    study::sentences,
};

const NEWS_EVERY: Duration = Duration::from_millis(120);

/// A record that can be reviewed, as it is stored.
#[non_exhaustive]
pub struct NewReview {
    /// Derived from the record, so asking twice finds the same review.
    pub id: String,
    /// The id that a review of this game had before records named their players. If that one is
    /// stored, it is the one to give.
    pub earlier_id: Option<String>,
    /// SGF.
    pub record: String,
    /// The asker's color in the game, if it is known.
    pub color: Option<Color>,
    /// Milliseconds since 1970.
    pub played: i64,
}

/// A finished review, as it is stored.
#[non_exhaustive]
pub struct Findings {
    /// All that the coach found.
    pub json: String,
    /// The kinds of the asker's own mistakes, separated by spaces, if their color is known.
    pub kinds: Option<String>,
}

/// A stored review, finished or not.
pub struct GameReview {
    tree: Tree,
    subject: Subject,
    own: Option<Color>,
    review: Option<Review>,
}

/// Whose moves to show.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Whose {
    /// `black`, `white` or `both`. By default the caller's own, if that is known.
    color: Option<String>,
}

/// A line that leaves the game.
#[derive(Deserialize, TS, ToSchema)]
#[ts(export)]
pub struct Branch {
    /// How many moves of the game to play first.
    after: usize,
    /// Points and passes to play then.
    #[serde(default)]
    line: Vec<String>,
}

/// Another move in place of a mistake.
#[derive(Deserialize, ToSchema)]
pub struct AnotherTry {
    /// The number of a mistake.
    number: usize,
    /// A point, or `pass`.
    at: String,
}

/// The coach's word on another try.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct Retried {
    /// What is wrong with the move; absent if it is good enough.
    mistake: Option<Moment>,
}

impl NewReview {
    /// For a live game, asked by someone who holds these seats in it.
    pub fn of_game(live: &LiveGame, seats: &[Role]) -> Result<Self> {
        if live.is_between_people() && live.game.outcome().is_none() {
            return Err(Error::refused("no_review", sentence!("coach-not-finished")));
        }
        let mut tree = Tree::from_game(live.go()?);
        if live.settings.capture_goal.is_some() {
            return Err(Error::refused("no_review", sentence!("coach-capture-go")));
        }
        let color = if let [Role::Player(color)] = *seats { Some(color) } else { None };
        let earlier_id = Some(Self::of_record(&tree, live.created)?.id);
        live.introduce(&mut tree);
        Ok(Self { earlier_id, color, ..Self::of_record(&tree, live.created)? })
    }

    /// For any record.
    pub fn of_record(tree: &Tree, played: i64) -> Result<Self> {
        Subject::try_from(tree)?;
        // The id comes from this text, so that must stay as it was when earlier reviews were stored.
        // PostgreSQL's text cannot hold NUL.
        let record = format!("{tree:#}").replace('\0', " ");
        Ok(Self { id: id::derive(&record), earlier_id: None, record, color: None, played })
    }
}

impl GameReview {
    /// Reads what was stored of a [`NewReview`] and, once it has finished, of its [`Findings`].
    pub fn load(record: &str, own: Option<Color>, findings: Option<&str>) -> Result<Self> {
        let tree =
            dvaoka_record::read_text(record).map_err(SubjectError::from)?.swap_remove(0).tree;
        let subject = Subject::try_from(&tree)?;
        let review = findings.map(serde_json::from_str).transpose().map_err(Error::damaged)?;
        let addressed = |mut review: Review| {
            review.address(&subject);
            review
        };
        Ok(Self { review: review.map(addressed), subject, tree, own })
    }

    /// The review, if there is nothing left to [`run`](Self::run).
    pub fn view(&self, whose: &Whose, lang: Lang) -> Result<Option<ReviewView>> {
        let color = whose.color(self.own)?;
        let view = |review| {
            ReviewView::finished(&self.subject, review, self.heading(lang), [self.own, color], lang)
        };
        Ok(self.review.as_ref().filter(|review| review.is_complete()).map(view))
    }

    /// What to show while it has this place, from 1, among the reviews that wait to be run.
    pub fn waiting(&self, place: usize) -> ReviewView {
        ReviewView::waiting(self.subject.move_count(), place)
    }

    /// Goes through the game, or completes what an earlier version found, with `news` on the way.
    pub fn run(
        self,
        whose: &Whose,
        network: &Network,
        lang: Lang,
        news: impl Fn(ReviewView) + Send + 'static,
    ) -> Result<Job<(ReviewView, Findings)>> {
        let heading = self.heading(lang);
        let Self { subject, own, review, .. } = self;
        let (color, mut coach, total) =
            (whose.color(own)?, Coach::new(network), subject.move_count());
        news(ReviewView::so_far(total, review.as_ref().map_or(&[], |review| &review.moves)));
        let mut told = Instant::now();
        let tell = move |moves: &[Reviewed]| {
            if told.elapsed() > NEWS_EVERY {
                news(ReviewView::so_far(total, moves));
                told = Instant::now();
            }
        };
        Ok(Job::new(async move {
            let review = match review {
                Some(mut earlier) => {
                    coach.complete_in_steps(&subject, &mut earlier).await;
                    earlier
                }
                None => coach.review_in_steps(&subject, tell).await,
            };
            let kinds = own.map(|color| {
                let fights = review.fights(Some(color));
                fights.iter().map(|mistake| mistake.kind().name()).collect::<Vec<_>>().join(" ")
            });
            let view = ReviewView::finished(&subject, &review, heading, [own, color], lang);
            (view, Findings { json: json(&review), kinds })
        }))
    }

    /// A position of the game, or of a line that branches from it.
    pub fn position(&self, branch: &Branch) -> Result<Position> {
        let game = match self.subject.replay_to(branch.after.saturating_add(1)) {
            Some(next) => Some(next.before),
            None => self.subject.replay_to(branch.after).map(|last| last.after()),
        };
        let mut game = game.ok_or_else(|| Error::invalid_field("after"))?;
        for mv in &branch.line {
            game.play_as(game.turn(), parse(mv, "line")?)?;
        }
        Ok((&game).into())
    }

    /// Judges another move in place of a mistake.
    pub fn retry(&self, tried: &AnotherTry, network: &Network, lang: Lang) -> Result<Job<Retried>> {
        let mut mistakes = self.review.iter().flat_map(|review| &review.mistakes);
        let first = mistakes.find(|mistake| mistake.number == tried.number);
        let found = first.cloned().zip(self.subject.replay_to(tried.number));
        let (first, turn) = found.ok_or_else(|| Error::invalid_field("number"))?;
        let mv = parse(&tried.at, "at")?;
        turn.before.check_as(turn.color(), mv)?;
        let mut coach = Coach::new(network);
        Ok(Job::new(async move {
            let mistake = coach.retry_in_steps(&turn, &first, mv).await;
            Retried { mistake: mistake.map(|mistake| Moment::new(&turn, &mistake, lang)) }
        }))
    }

    /// A finished review as one page of HTML to keep or send.
    pub fn page(&self, whose: &Whose, lang: Lang) -> Result<String> {
        let review = self.review.as_ref().ok_or_else(|| Error::not_found("api-not-found"))?;
        Ok(review.html(&self.subject, &self.heading(lang), whose.color(self.own)?, lang))
    }

    fn heading(&self, lang: Lang) -> String {
        let mut tree = self.tree.clone();
        game::name_character(&mut tree, lang);
        dvaoka_coach::heading(&tree, lang)
    }
}

impl From<SubjectError> for Error {
    fn from(error: SubjectError) -> Self {
        Self::refused("no_review", |lang| error.text(lang, |error| sentences::error(lang, error)))
    }
}

impl Whose {
    fn color(&self, own: Option<Color>) -> Result<Option<Color>> {
        match self.color.as_deref() {
            None => Ok(own),
            Some("both") => Ok(None),
            Some(name) => name.parse().map(Some).map_err(|_| Error::invalid_field("color")),
        }
    }
}

fn parse(mv: &str, field: &str) -> Result<Move> {
    mv.parse().map_err(|_| Error::invalid_field(field))
}
