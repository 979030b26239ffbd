//! The three ways to give a handicap. None of them changes komi, and none can be undone.

use dvaoka_engine::Position;
use dvaoka_rules::{Color, Game, Komi, Point, PointSet, Setup, Symmetry};

use super::{
    Session,
    protocol::{Answer, Request, SYNTAX_ERROR, list},
};

const BAD_COUNT: &str = "invalid number of stones";
const BAD_LIST: &str = "bad vertex list";

pub fn fixed(session: &mut Session, request: &mut Request) -> Answer {
    let size = session.game.size();
    let count = count(session, request, size.max_fixed_handicap().into())?;
    let stones = size.fixed_handicap(count as u16).map_err(|_| BAD_COUNT)?;
    session.game = with_stones(session, &stones).into();
    Ok(list(stones))
}

/// Fills the star points, and leaves any further stones to the network.
pub fn place_free(session: &mut Session, request: &mut Request) -> Answer {
    let size = session.game.size();
    let count = count(session, request, size.area() - 1)?;
    let on_stars = size.max_fixed_handicap().min(count as u16);
    let mut stones = size.fixed_handicap(on_stars).map_err(|_| BAD_COUNT)?;
    while stones.len() < count {
        let mut setup = with_stones(session, &stones);
        // A network that is far ahead plays aimlessly, so White is paid for the stones so far.
        setup.komi = Komi::from_halves((25 * stones.len()).min(2 * size.area()) as i16);
        setup.turn = Color::Black;
        let position = Position::from(&Game::from(setup));
        let policy = session.evaluator.evaluate(&position, Symmetry::default()).policy;
        let points = policy.into_iter().filter_map(|(mv, prior)| Some((mv.point()?, prior)));
        let Some((at, _)) = points.max_by(|a, b| a.1.total_cmp(&b.1)) else { break };
        stones.push(at);
    }
    session.game = with_stones(session, &stones).into();
    Ok(list(stones))
}

pub fn set_free(session: &mut Session, request: &mut Request) -> Answer {
    let size = session.game.size();
    let mut stones: Vec<Point> = Vec::new();
    for word in request.take_rest() {
        let mv: dvaoka_rules::Move = word.parse().map_err(|_| SYNTAX_ERROR)?;
        stones.push(mv.point().filter(|&at| size.contains(at)).ok_or(BAD_LIST)?);
    }
    require_empty(session)?;
    let distinct: PointSet = stones.iter().copied().collect();
    if distinct.len() != stones.len() || !(2..size.area()).contains(&stones.len()) {
        return Err(BAD_LIST);
    }
    session.game = with_stones(session, &stones).into();
    Ok(String::new())
}

fn count(session: &Session, request: &mut Request, most: usize) -> Result<usize, &'static str> {
    let count: i64 = request.take_last()?;
    require_empty(session)?;
    usize::try_from(count).ok().filter(|count| (2..=most).contains(count)).ok_or(BAD_COUNT)
}

fn require_empty(session: &Session) -> Result<(), &'static str> {
    session.game.board().groups().next().map_or(Ok(()), |_| Err("board not empty"))
}

fn with_stones(session: &Session, stones: &[Point]) -> Setup {
    let mut setup = session.new_setup(session.game.size());
    setup.board.edit(stones.iter().map(|&at| (at, Some(Color::Black))));
    setup.handicap = stones.len() as u16;
    setup.turn = Color::White;
    setup
}
