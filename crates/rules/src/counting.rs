//! Counting by area and by territory.

use crate::{ByColor, Color, Counting, Game, Komi, Move, Outcome, PointSet, Victory, territory};

/// A count, with every line that goes into it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// The method used.
    pub counting: Counting,
    /// Each player's sum.
    pub tally: ByColor<Tally>,
    /// The points that each player surrounds, those under dead stones included.
    pub territory: ByColor<PointSet>,
    /// The points with no living stone that count for no one.
    pub neutral: PointSet,
    /// The stones that were lifted.
    pub dead: PointSet,
}

/// One player's sum. A line that the method does not use is 0, so the lines add up to the total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Living stones, when counting by area.
    pub stones: u32,
    /// Surrounded points.
    pub territory: u32,
    /// The opponent's captured, dead and pass stones, when counting by territory.
    pub prisoners: u32,
    /// White's points for the handicap, when counting by area.
    pub compensation: u32,
    /// White's komi.
    pub komi: Komi,
}

impl Tally {
    /// The player's score.
    pub fn total(&self) -> f64 {
        let lines = [self.stones, self.territory, self.prisoners, self.compensation];
        lines.into_iter().map(f64::from).sum::<f64>() + self.komi.points()
    }
}

impl Score {
    /// Black's score less White's.
    pub fn black_lead(&self) -> f64 {
        self.tally.black.total() - self.tally.white.total()
    }

    /// Who wins by this count, and by how much.
    pub fn outcome(&self) -> Outcome {
        match self.black_lead() {
            lead if lead > 0.0 => Outcome::Win(Color::Black, Victory::Points(lead)),
            lead if lead < 0.0 => Outcome::Win(Color::White, Victory::Points(-lead)),
            _ => Outcome::Draw,
        }
    }
}

pub(crate) fn count(game: &Game, counting: Counting, marked: PointSet) -> Score {
    let (board, rules) = (game.board(), game.rules());
    let marked = if rules.dead_stones { marked } else { PointSet::new() };
    let dead: PointSet = marked.iter().flat_map(|at| board.group(at)).collect();
    let living = ByColor::from_fn(|color| board.stones(color) - dead);
    let open = board.size().points().collect::<PointSet>() - living.black - living.white;

    let mut territory = ByColor::<PointSet>::default();
    for region in board.regions(open) {
        let border = board.border(&region);
        match living.map(|stones| !(stones & border).is_empty()) {
            ByColor { black: true, white: false } => territory.black |= region,
            ByColor { black: false, white: true } => territory.white |= region,
            _ => {}
        }
    }
    let by_area = counting == Counting::Area;
    if !by_area && !rules.white_passes_last {
        let fixed = game.fixed_uncounted().filter(|_| dead == game.dead());
        let lost = fixed.unwrap_or_else(|| territory::uncounted(board, &living, &territory));
        territory = territory.map(|points| points - lost);
    }

    let tally = ByColor::from_fn(|color| {
        let white = color == Color::White;
        let lifted = (board.stones(!color) & dead).len() as u32;
        let prisoners = game.captures()[color].saturating_add(lifted + pass_stones(game, !color));
        let compensation = rules.compensation.points(game.setup().handicap).into();
        Tally {
            stones: if by_area { living[color].len() as u32 } else { 0 },
            territory: territory[color].len() as u32,
            prisoners: if by_area { 0 } else { prisoners },
            compensation: if by_area && white { compensation } else { 0 },
            komi: if white { game.komi() } else { Komi::default() },
        }
    });
    let neutral = open - territory.black - territory.white;
    Score { counting, tally, territory, neutral, dead }
}

/// The stones that a player hands over for passing. White owes one more if Black moved last.
fn pass_stones(game: &Game, color: Color) -> u32 {
    if !game.rules().white_passes_last {
        return 0;
    }
    let passes = game.moves().iter().filter(|&&played| played == (color, Move::Pass)).count();
    let black_last = game.moves().last().is_some_and(|&(last, _)| last == Color::Black);
    passes as u32 + u32::from(color == Color::White && black_last)
}
