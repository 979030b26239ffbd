//! A problem on a small board of its own, where a network has nothing else to think about.
//!
//! The board is cut a little past the stones. Along each cut runs a living wall of the attacker's,
//! and the komi makes the game hang on the fight.

use dvaoka_rules::{
    Board, ByColor, Color, Game, Komi, Move, Point, PointSet, RuleSet, Setup, Size, Symmetry,
};

use crate::{Ban, Evaluator, Limits, Position, pause, position::sign};

/// The empty lines between the stones and a wall.
const MARGIN: u8 = 2;
/// A wall is a solid line, with a line of eyes behind it.
const WALL: u8 = 2;
/// The moves of a line that must stay near the stones.
const CONFINED: usize = 6;

pub(super) struct Stage {
    board: Board,
    /// What to add to a real point's column and row.
    shift: [i16; 2],
    /// The real points that it shows.
    shown: PointSet,
    komi: Komi,
    /// For each player to move, the network's share for each real point.
    pub policy: ByColor<Vec<(Point, f32)>>,
    /// For each real point, how much more it is Black's if Black moves first than if White does.
    swing: Vec<(Point, f32)>,
}

impl Stage {
    /// A stage for the fight on these points.
    pub async fn new(
        evaluator: &mut Evaluator,
        real: &Board,
        fight: PointSet,
        attacker: Color,
    ) -> Box<Self> {
        let mut stage = Box::new(Self::cut(real, fight, attacker));
        let mut margins = ByColor::<f32>::default();
        for symmetries in [&Symmetry::ALL[..1], &Symmetry::ALL[1..4]] {
            let mut swing = vec![0.0; stage.shown.len()];
            for first in Color::ALL {
                let position = Box::new(Position::from(&*stage.game(first)));
                let (mut policy, weight) =
                    (vec![0.0; Point::INDICES], 1.0 / symmetries.len() as f32);
                margins[first] = 0.0;
                for &symmetry in symmetries {
                    pause().await;
                    let seen = evaluator.evaluate(&position, symmetry);
                    margins[first] += weight * seen.ownership.values().iter().sum::<f32>();
                    for (at, share) in
                        seen.policy.iter().filter_map(|&(mv, share)| Some((stage.real(mv)?, share)))
                    {
                        policy[at.index()] += weight * share;
                    }
                    for (sum, at) in swing.iter_mut().zip(stage.shown) {
                        *sum += sign(first)
                            * weight
                            * stage.staged(at).map_or(0.0, |at| seen.ownership[at]);
                    }
                }
                stage.policy[first] =
                    stage.shown.iter().map(|at| (at, policy[at.index()])).collect();
            }
            stage.swing = stage.shown.iter().zip(swing).collect();
            stage.komi = Komi::from_halves(
                2 * f32::midpoint(margins.black, margins.white).floor() as i16 + 1,
            );
        }
        stage
    }

    fn cut(real: &Board, fight: PointSet, attacker: Color) -> Self {
        // The first and last line shown, and the wall's thickness before and after.
        let span = |of: fn(Point) -> u8, length: u8| {
            let first = fight.iter().map(of).min().unwrap_or(0);
            let last = fight.iter().map(of).max().unwrap_or(length - 1);
            let (first, before) =
                if first > MARGIN + WALL { (first - MARGIN, WALL) } else { (0, 0) };
            let has_room = last + MARGIN + WALL < length - 1;
            let (last, after) = if has_room { (last + MARGIN, WALL) } else { (length - 1, 0) };
            (first..=last, before, last - first + 1 + before + after)
        };
        let (columns, left, width) = span(Point::column, real.size().width());
        let (rows, below, height) = span(Point::row, real.size().height());
        let size = Size::new(width, height).unwrap_or(real.size());
        let is_shown = |at: &Point| columns.contains(&at.column()) && rows.contains(&at.row());
        let mut stage = Self {
            board: Board::new(size),
            shift: [(left, columns.start()), (below, rows.start())]
                .map(|(wall, &first)| i16::from(wall) - i16::from(first)),
            shown: real.size().points().filter(is_shown).collect(),
            komi: Komi::default(),
            policy: ByColor::default(),
            swing: Vec::new(),
        };
        let inside: PointSet = stage.shown.iter().filter_map(|at| stage.staged(at)).collect();
        let mut solid = stage.board.border(&inside);
        solid.extend(inside.iter().flat_map(|at| stage.board.diagonals(at)));
        let stones: Vec<_> = (size.points())
            .map(|at| match stage.real(at.into()) {
                Some(at_real) => (at, real.stone(at_real)),
                None => (
                    at,
                    (solid.contains(at) || (at.column() + at.row()) % 2 == 0).then_some(attacker),
                ),
            })
            .collect();
        stage.board.edit(stones);
        // Groups that the cut has left with no liberty are beside the point.
        let choked = |&at: &Point| !stage.board.is_vacant(at) && stage.board.liberty_count(at) == 0;
        let choked: Vec<_> = size.points().filter(choked).map(|at| (at, Some(attacker))).collect();
        stage.board.edit(choked);
        stage
    }

    fn moved(at: Point, [columns, rows]: [i16; 2]) -> Option<Point> {
        let step = |from: u8, by: i16| u8::try_from(i16::from(from) + by).ok();
        Point::new(step(at.column(), columns)?, step(at.row(), rows)?)
    }

    fn staged(&self, at: Point) -> Option<Point> {
        Self::moved(at, self.shift).filter(|_| self.shown.contains(at))
    }

    /// The real point of a move on the stage.
    pub fn real(&self, mv: Move) -> Option<Point> {
        Self::moved(mv.point()?, self.shift.map(|by| -by)).filter(|&at| self.shown.contains(at))
    }

    pub fn game(&self, turn: Color) -> Box<Game> {
        let mut setup = Setup::from_position(self.board.clone(), turn, RuleSet::Basic);
        setup.komi = self.komi;
        Box::new(Game::from(setup))
    }

    /// How much of these real points hangs on who moves first, by the network: up to 2 for each.
    pub fn swing(&self, points: PointSet) -> f32 {
        self.swing.iter().filter(|(at, _)| points.contains(*at)).map(|(_, swing)| swing).sum()
    }

    /// A player's legal moves on these real points, the network's favourite first.
    pub fn likeliest_first(&self, real: &Board, turn: Color, points: PointSet) -> Vec<Point> {
        let share = |at| self.policy[turn].iter().find(|it| it.0 == at).map_or(0.0, |it| it.1);
        let mut moves: Vec<_> = points.iter().filter(|&at| real.is_legal(turn, at)).collect();
        moves.sort_by(|&one, &other| share(other).total_cmp(&share(one)));
        moves
    }

    /// Real points as they are on the stage.
    pub fn all_staged(&self, points: PointSet) -> PointSet {
        points.iter().filter_map(|at| self.staged(at)).collect()
    }

    /// Keeps a search's first move on `first`, and later ones on `field`.
    pub fn confine(&self, limits: &mut Limits, turn: Color, first: PointSet, field: PointSet) {
        let off = |points| {
            let points = self.all_staged(points);
            self.board.size().points().filter(move |&at| !points.contains(at)).map(Move::Play)
        };
        limits.bans.push(Ban::new(turn, off(first).chain([Move::Pass]), 1));
        limits.bans.extend(Color::ALL.map(|color| Ban::new(color, off(field), CONFINED)));
    }
}
