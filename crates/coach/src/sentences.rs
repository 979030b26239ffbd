//! Findings as sentences, from the catalogues.

use dvaoka_rules::{Color, Move};
use dvaoka_text::{Lang, tr};

use crate::{
    Kind, Mistake, Praise, Review, Subject, SubjectError, audience::Audience, praise::Merit,
};

/// With fewer stones played than this, making no mistake earns no praise.
const SHORT_GAME: usize = 10;

/// A heading for the review of a record, with its players, event and date as far as it has them.
pub fn heading(tree: &dvaoka_record::Tree, lang: Lang) -> String {
    let details = |properties: [&str; 2], between| {
        let known: Vec<_> =
            properties.iter().filter_map(|property| tree.detail(property)).collect();
        known.join(between).replace(char::is_control, " ")
    };
    let players =
        [["PB", "BR"], ["PW", "WR"]].map(|it| tree.detail(it[0]).map(|_| details(it, " ")));
    let heading = match players {
        [Some(black), Some(white)] => tr!(lang, "coach-heading", black = black, white = white),
        [Some(name), None] => tr!(lang, "coach-heading-one", name = name, color = "black"),
        [None, Some(name)] => tr!(lang, "coach-heading-one", name = name, color = "white"),
        [None, None] => tr!(lang, "coach-heading-unnamed"),
    };
    match details(["EV", "DT"], ", ") {
        occasion if occasion.is_empty() => heading,
        occasion => format!("{heading} · {occasion}"),
    }
}

impl Kind {
    /// A few words, such as "Left in atari".
    pub fn title(self, lang: Lang) -> String {
        tr!(lang, &format!("coach-kind-{}", self.name().replace('_', "-")))
    }
}

impl Review {
    /// A warning that the players are stronger than the network, if they are.
    pub fn caveat(&self, subject: &Subject, lang: Lang) -> Option<String> {
        self.is_out_of_depth(subject).then(|| tr!(lang, "coach-out-of-depth"))
    }

    /// What to say when a player, or both, made no clear mistake.
    pub fn all_clear(&self, color: Option<Color>, lang: Lang) -> Option<String> {
        let own = self.moves.iter().filter(|mv| color.is_none_or(|color| mv.color == color));
        let id = match own.filter(|mv| mv.at != Move::Pass).count() {
            0 => "coach-no-stones",
            1..SHORT_GAME => "coach-too-short",
            _ => "coach-no-mistakes",
        };
        let whose = color.map_or("both", Color::name);
        self.fights(color).is_empty().then(|| tr!(lang, id, color = whose))
    }
}

impl Mistake {
    /// The move and the kind of mistake, such as "Move 23, Black: Left in atari".
    pub fn title(&self, lang: Lang) -> String {
        let kind = self.kind().title(lang);
        tr!(lang, "coach-title", number = self.number, color = self.color.name(), kind = kind)
    }

    /// What happened, in a sentence or two, and then what it cost.
    pub fn text(&self, lang: Lang) -> String {
        let reason = &self.reason;
        let too_early = self.kind() == Kind::EarlyPass;
        let cost = match self.best {
            Move::Play(best) => {
                tr!(lang, "coach-cost", count = self.loss.round(), best = best.to_string())
            }
            Move::Pass => tr!(lang, "coach-cost-pass", count = self.loss.round()),
        };
        let why = (!reason.stones.is_empty() && self.audience < Audience::Dan).then(|| {
            tr!(
                lang,
                &format!("coach-why-{}", reason.kind.name().replace('_', "-")),
                count = reason.stones.len(),
                group = reason.stones.first().map(|at| at.to_string()).unwrap_or_default(),
                at = reason.at.map(|at| at.to_string()).unwrap_or_default(),
            )
        });
        let decisive = self.decisive.then(|| tr!(lang, "coach-decisive"));
        let sentences =
            [too_early.then(|| tr!(lang, "coach-too-early")), why, Some(cost), decisive];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

impl Praise {
    /// The move, such as "Move 12, Black: Well played".
    pub fn title(&self, lang: Lang) -> String {
        let kind = tr!(lang, "coach-well-played");
        tr!(lang, "coach-title", number = self.number, color = self.color.name(), kind = kind)
    }

    /// What was good about it.
    pub fn text(&self, lang: Lang) -> String {
        let id = match self.merit {
            Merit::Capture => "coach-praise-capture",
            Merit::Escape => "coach-praise-escape",
            Merit::Best => "coach-praise-best",
            Merit::Sound => "coach-praise-sound",
        };
        tr!(lang, id, at = self.at.to_string(), count = self.stones.len())
    }
}

impl SubjectError {
    /// The cause as a sentence. `record` explains an error of the record itself.
    pub fn text(&self, lang: Lang, record: impl FnOnce(&dvaoka_record::Error) -> String) -> String {
        match self {
            Self::Record(error) => record(error),
            Self::NoMoves => tr!(lang, "coach-no-moves"),
            Self::TooLong => tr!(lang, "coach-too-long", limit = crate::Subject::MAX_MOVES),
        }
    }
}
