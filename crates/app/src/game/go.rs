//! Go's side of a live game: stones, passes, dead stones and the count.

use std::cmp::Ordering;

use dvaoka_engine::{Choice, Level, Manners, Network, Opponent, Options, Strength};
use dvaoka_record::Tree;
use dvaoka_rules::{
    ByColor, Color, Counting, Game, HandicapError, Komi, Move, Outcome, ParsePointError, Phase,
    Point, PointSet, RuleSet, Setup, Size, Victory,
};
use serde::{Deserialize, Serialize};

use super::{
    first_count,
    log::{Action, Marks},
    new_game::{NewGame, invalid},
    particulars::Particulars,
    refusal::{Refusal, read_point},
};
use crate::{
    Error, Position, Result,
    count::Count,
    wire::{Points, RulesName},
};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Terms {
    pub size: Size,
    pub rules: RuleSet,
    pub komi: Komi,
    pub handicap: u16,
    pub free_handicap: bool,
}

#[derive(Clone, Debug)]
pub struct Go {
    pub game: Game,
    /// The stones that the last move took.
    captured: PointSet,
    /// What the computer made of the position that is being counted.
    judged: Option<Marks>,
    /// The stones whose life the computer was unsure of, and that nobody has marked since.
    unsure: PointSet,
    /// Whether a count has ever been broken off to play on.
    disputed: bool,
}

impl Terms {
    pub fn asked_in(request: &NewGame) -> Result<Self> {
        let size = request.size.as_ref().map_or(Ok(Size::SMALL), |size| size.text().parse());
        let size = size.map_err(|_| invalid("value-size"))?;
        let rules = request.rules.as_deref().map_or(Ok(RuleSet::Basic), str::parse);
        let rules = rules.map_err(|_| {
            let names: Vec<_> = RuleSet::ALL.iter().map(|set| set.name()).collect();
            Error::invalid(sentence!("api-rules", choices = names.join(", ")))
        })?;
        let handicap = request.handicap.unwrap_or(0);
        let usual_komi = if handicap == 0 { rules.komi() } else { Komi::HANDICAP };
        let komi = request.komi.as_ref().map_or(Ok(usual_komi), |komi| komi.text().parse());
        let komi = komi.map_err(|_| invalid("value-komi"))?;
        Level::new(request.level()).map_err(|_| invalid("value-level"))?;
        if request.capture_goal.is_some_and(|goal| ![1, 3, 5].contains(&goal)) {
            return Err(invalid("api-capture-goal"));
        }
        if request.cross == Some(true) {
            return Err(Error::invalid_field("cross"));
        }
        let free_handicap = request.free_handicap.unwrap_or(false);
        Ok(Self { size, rules, komi, handicap, free_handicap })
    }

    pub fn of(setup: &Setup) -> Self {
        Self {
            size: setup.board.size(),
            rules: setup.rules.set,
            komi: setup.komi,
            handicap: setup.handicap,
            free_handicap: setup.free_stones > 0,
        }
    }

    pub fn start(self, capture_goal: Option<u32>) -> Result<Go, HandicapError> {
        let even = Setup::new(self.size, self.rules);
        let mut setup = if self.free_handicap {
            even.with_free_handicap(self.handicap)
        } else {
            even.with_fixed_handicap(self.handicap)
        }?;
        (setup.komi, setup.capture_goal) = (self.komi, capture_goal);
        let none = PointSet::new();
        Ok(Go { game: setup.into(), captured: none, judged: None, unsure: none, disputed: false })
    }
}

pub fn point(text: &str) -> Result<Point> {
    read_point(text, &ParsePointError::NoSuchRow)
}

impl Go {
    pub fn phase(&self) -> Phase {
        self.game.phase()
    }

    pub fn moves(&self) -> impl Iterator<Item = (Color, Move)> {
        self.game.moves().iter().copied()
    }

    pub fn captures(&self) -> ByColor<u32> {
        self.game.captures()
    }

    pub fn position(&self) -> Position {
        Position::from(&self.game)
    }

    pub fn record(&self) -> Tree {
        Tree::from_game(&self.game)
    }

    pub fn perform(&mut self, action: &Action) -> Result<(), Refusal> {
        match action {
            Action::Move { at } => self.play(Move::Play(*at))?,
            Action::Pass { marks } => {
                self.play(Move::Pass)?;
                if let Some(marks) = marks
                    && self.game.set_dead(marks.dead).is_ok()
                {
                    (self.judged, self.unsure) = (Some(Marks::clone(marks)), marks.unsure);
                }
            }
            Action::Mark { at } => {
                self.game.toggle_dead(*at)?;
                self.unsure = self.unsure - self.game.board().group(*at).collect();
            }
            Action::Accept => drop(self.game.accept()?),
            Action::Resume => {
                self.game.resume()?;
                self.disputed = true;
                self.forget_position();
            }
            _ => return Err(Refusal::OutOfPlace),
        }
        Ok(())
    }

    pub async fn choose(&self, strength: Strength, network: &Network, seed: u64) -> Action {
        let mut options = Options::default();
        options.seed = seed;
        let mut opponent = Opponent::at(network, strength, options);
        let mut manners = Manners::default();
        manners.resign = true;
        // A player who resumes after the count disputes it, so dead stones must really be taken.
        manners.clean_up = self.disputed;
        match opponent.choose_in_steps(&self.game, manners).await {
            Choice::Move(Move::Play(at)) => Action::Move { at },
            Choice::Move(Move::Pass) => Action::Pass { marks: None },
            _ => Action::Resign,
        }
    }

    pub fn rewind(&mut self, moves: usize) {
        self.game = self.game.after(moves);
        self.forget_position();
    }

    /// The computer's own stones that it is sure are alive, and the player's that it is sure are
    /// dead, where the marks say otherwise. After a dispute it has had its chance to capture.
    pub fn objections(&self, computer: Color) -> PointSet {
        let Some(judged) = self.judged.as_ref().filter(|_| self.phase() == Phase::Counting) else {
            return PointSet::new();
        };
        let (own, marked) = (self.game.board().stones(computer), self.game.dead());
        let revived = if self.disputed { PointSet::new() } else { judged.dead - marked - own };
        (((marked - judged.dead) & own) | revived) - judged.unsure
    }

    /// Gives `false` unless a count is on and the judge has seen its position.
    pub fn restore_judges_marks(&mut self) -> bool {
        self.unsure = PointSet::new();
        self.judged.as_ref().is_some_and(|marks| self.game.set_dead(marks.dead).is_ok())
    }

    pub fn ending(&self) -> Option<(Outcome, PointSet)> {
        let game = &self.game;
        if !self.is_counted() {
            return game.outcome().map(|outcome| (outcome, PointSet::new()));
        }
        // Capture Go has no count: if both pass, the captures decide.
        if game.setup().capture_goal.is_some() {
            let outcome = match game.captures().black.cmp(&game.captures().white) {
                Ordering::Greater => Outcome::Win(Color::Black, Victory::Captures),
                Ordering::Less => Outcome::Win(Color::White, Victory::Captures),
                Ordering::Equal => Outcome::Draw,
            };
            return Some((outcome, PointSet::new()));
        }
        let neutral = |method| game.score_by(method, game.dead()).neutral;
        Some((game.outcome()?, neutral(Counting::Territory) - neutral(Counting::Area)))
    }

    /// Whether a count that leaves out these points, as another version's may, gives this result.
    pub fn counts_to(&self, outcome: Outcome, uncounted: PointSet) -> bool {
        let mut game = self.game.clone();
        game.fix_uncounted(uncounted);
        self.is_counted() && game.score().outcome() == outcome
    }

    /// Gives a game that was counted in the first release the count that it had then.
    pub fn count_as_first_released(&mut self) {
        self.game.fix_uncounted(first_count::uncounted(&self.game));
        self.game.end_with(self.game.score().outcome());
    }

    pub fn end_with(&mut self, outcome: Outcome, uncounted: PointSet) {
        self.game.fix_uncounted(uncounted);
        self.game.end_with(outcome);
    }

    pub fn particulars(&self, computer: Option<Color>) -> Particulars {
        let game = &self.game;
        // Capture Go can be drawn with no count.
        let score = self.is_counted().then(|| game.score());
        let score = score.filter(|score| game.outcome().is_none_or(|it| it == score.outcome()));
        let by_area = game.rules().counting == Counting::Area;
        let other = if by_area { Counting::Territory } else { Counting::Area };
        Particulars {
            rules: Some(RulesName(game.rules().set)),
            komi: game.komi().points(),
            stones_to_place: game.stones_to_place(),
            captured: Points(self.captured),
            dead: Points(game.dead()),
            unsure: Points(self.unsure),
            objections: Points(computer.map(|it| self.objections(it)).unwrap_or_default()),
            can_mark: game.rules().dead_stones,
            score: score.as_ref().map(|score| score.tally.map(|tally| tally.total()).into()),
            count: score.as_ref().map(Count::from),
            other_count: score.map(|_| Count::from(&game.score_by(other, game.dead()))),
            ..Particulars::default()
        }
    }

    fn is_counted(&self) -> bool {
        matches!(
            self.phase(),
            Phase::Counting | Phase::Finished(Outcome::Draw | Outcome::Win(_, Victory::Points(_)))
        )
    }

    fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        let played = self.game.play(mv)?;
        self.forget_position();
        self.captured = played.captured;
        Ok(())
    }

    fn forget_position(&mut self) {
        (self.captured, self.judged, self.unsure) = (PointSet::new(), None, PointSet::new());
    }
}
