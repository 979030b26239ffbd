//! A review as the API shows it.

use dvaoka_coach::{Mistake, Review, Reviewed, Slip, Subject, Turn};
use dvaoka_explorer::book;
use dvaoka_rules::Color;
use dvaoka_text::{Lang, tr};
use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::wire::{At, Points, Side};

/// A review, as far as it has come.
#[derive(Serialize, TS, ToSchema)]
#[ts(export, rename = "Review")]
#[schema(as = Review)]
pub struct ReviewView {
    /// How many moves the game has.
    total: usize,
    /// The moves reviewed so far.
    moves: Vec<ReviewedMove>,
    /// Its place, from 1, while it waits for other reviews.
    place: Option<usize>,
    /// Absent until the review has finished.
    findings: Option<Findings>,
}

#[derive(Serialize, TS, ToSchema)]
struct ReviewedMove {
    color: Side,
    at: String,
    /// Black's, after the move.
    lead: f32,
    loss: f32,
    best: String,
}

#[derive(Serialize, TS, ToSchema)]
struct Findings {
    /// Names the game and its players.
    heading: String,
    /// Every move that lost points, in order.
    slips: Vec<SlipView>,
    /// The caller's color in the game, if it is known.
    own: Option<Side>,
    /// Whose moves these are; absent for both.
    color: Option<Side>,
    /// The most useful first.
    moments: Vec<Moment>,
    praise: Vec<Praised>,
    /// Where these moves left the opening book.
    departures: Vec<BookExit>,
    /// What to say when there is no moment.
    all_clear: Option<String>,
    /// Remarks on the record, and on how far the review can be trusted.
    notes: Vec<String>,
}

#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct Moment {
    number: usize,
    color: Side,
    at: String,
    kind: &'static str,
    /// Whether the referee or the solver proved the reason.
    proved: bool,
    title: String,
    text: String,
    /// The remedy: the one better move that the text names.
    best: String,
    stones: Points,
    /// Moves that show the reason, after the first `line_from` moves of the game.
    line: Vec<String>,
    line_from: usize,
    lesson: Option<&'static str>,
    /// The position before the move, and the good moves there, for making a problem of it.
    rows: Vec<String>,
    good: Points,
    /// Whether it makes a problem, which it does not where a pass is good.
    problem: bool,
}

#[derive(Serialize, TS, ToSchema)]
struct SlipView {
    number: usize,
    #[ts(type = r#""small" | "medium" | "large""#)]
    size: &'static str,
    #[ts(type = r#""opening" | "middle" | "endgame""#)]
    phase: &'static str,
}

#[derive(Serialize, TS, ToSchema)]
struct Praised {
    number: usize,
    at: At,
    stones: Points,
    title: String,
    text: String,
}

#[derive(Serialize, TS, ToSchema)]
struct BookExit {
    number: usize,
    /// The book's moves in the position before it.
    book: Points,
    text: String,
}

/// A corner that is first played later than this is no part of the opening.
const OPENING: usize = 50;

fn departures(
    subject: &Subject,
    own: Option<Color>,
    shown: Option<Color>,
    lang: Lang,
) -> Vec<BookExit> {
    let play = |turn: Turn| {
        Some((turn.number, turn.before.board().clone(), turn.color(), turn.mv.point()?))
    };
    let all = book::departures(subject.replay().take(OPENING).filter_map(play)).into_iter();
    let exit = |left: book::Departure| {
        let book: dvaoka_rules::PointSet = left.book.into_iter().take(4).collect();
        let who = if own == Some(left.color) { "you" } else { left.color.name() };
        let text = tr!(
            lang,
            "library-left-book",
            who = who,
            number = left.number,
            book = book.to_string()
        );
        BookExit { number: left.number, book: Points(book), text }
    };
    all.filter(|left| shown.is_none_or(|color| color == left.color)).map(exit).collect()
}

impl ReviewView {
    pub(super) fn so_far(total: usize, moves: &[Reviewed]) -> Self {
        let view = |reviewed: &Reviewed| ReviewedMove {
            color: Side(reviewed.color),
            at: reviewed.at.to_string(),
            lead: reviewed.lead,
            loss: reviewed.loss,
            best: reviewed.best.to_string(),
        };
        Self { total, moves: moves.iter().map(view).collect(), place: None, findings: None }
    }

    pub(super) fn waiting(total: usize, place: usize) -> Self {
        Self { place: Some(place), ..Self::so_far(total, &[]) }
    }

    pub(super) fn finished(
        subject: &Subject,
        review: &Review,
        heading: String,
        [own, color]: [Option<Color>; 2],
        lang: Lang,
    ) -> Self {
        let moment = |mistake: &Mistake| {
            Some(Moment::new(&subject.replay_to(mistake.number)?, mistake, lang))
        };
        let praise = review.praise_for(color).map(|praise| Praised {
            number: praise.number,
            at: At(praise.at),
            stones: Points(praise.stones),
            title: praise.title(lang),
            text: praise.text(lang),
        });
        let illegal = subject.replay().filter(|turn| !turn.is_legal()).take(3);
        let illegal = illegal.map(|turn| tr!(lang, "coach-illegal", number = turn.number));
        let slip = |slip: &Slip| SlipView {
            number: slip.mv.number,
            size: slip.size(),
            phase: slip.phase.name(),
        };
        let findings = Findings {
            heading,
            slips: review.slips(subject, color).iter().map(slip).collect(),
            own: own.map(Side),
            color: color.map(Side),
            moments: review.moments(color).into_iter().filter_map(moment).collect(),
            praise: praise.collect(),
            departures: departures(subject, own, color, lang),
            all_clear: review.all_clear(color, lang),
            notes: review.caveat(subject, lang).into_iter().chain(illegal).collect(),
        };
        Self { findings: Some(findings), ..Self::so_far(review.moves.len(), &review.moves) }
    }
}

impl Moment {
    pub fn new(turn: &Turn, mistake: &Mistake, lang: Lang) -> Self {
        let kind = mistake.kind();
        Self {
            number: mistake.number,
            color: Side(mistake.color),
            at: mistake.at.to_string(),
            kind: kind.name(),
            proved: kind.is_proved(),
            title: mistake.title(lang),
            text: mistake.text(lang),
            best: mistake.best.to_string(),
            stones: Points(mistake.reason.stones),
            line: mistake.reason.line.iter().map(ToString::to_string).collect(),
            line_from: mistake.line_from(),
            lesson: mistake.lesson(),
            rows: turn.before.board().rows(),
            good: Points(mistake.good),
            problem: mistake.answers().is_some(),
        }
    }
}
