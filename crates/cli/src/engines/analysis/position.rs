//! The game that a query describes.

use dvaoka_rules::{Color, Game, Komi, Move, Rules, Setup, Size};
use serde_json::Value;

use super::fields::{Fields, Refusal};
use crate::engines::{kata_rules, tolerance::katago_tolerates};

pub fn read(fields: &mut Fields) -> Result<Game, Refusal> {
    let (width, height) = (fields.need("boardXSize")?, fields.need("boardYSize")?);
    let size = Size::new(width, height).map_err(|error| {
        Refusal::new(if Size::square(width).is_ok() { "boardYSize" } else { "boardXSize" }, error)
    })?;
    let mut setup = Setup::new(size, rules(fields)?);
    if let Some(points) = fields.take::<f64>("komi")? {
        if (2.0 * points).fract() != 0.0 || points.abs() > f64::from(Komi::LIMIT) {
            let limit = Komi::LIMIT;
            let error = format!("Must be an integer or half-integer from -{limit} to {limit}");
            return Err(Refusal::new("komi", error));
        }
        setup.komi = Komi::from_halves((2.0 * points) as i16);
    }

    let stones = placed(fields.or_default("initialStones")?, "initialStones", size)?;
    setup.board.edit(stones.iter().filter_map(|&(color, mv)| Some((mv.point()?, Some(color)))));
    if stones.len() > 1 && stones.iter().all(|&(color, _)| color == Color::Black) {
        (setup.handicap, setup.turn) = (stones.len().min(size.area()) as u16, Color::White);
    }
    let moves = placed(fields.need("moves")?, "moves", size)?;
    let first: Option<String> = fields.take("initialPlayer")?;
    let first = first.map(|text| player(&text, "initialPlayer")).transpose()?;
    setup.turn = first.or(moves.first().map(|&(color, _)| color)).unwrap_or(setup.turn);

    let mut game = Game::from(setup);
    for (index, (color, mv)) in moves.into_iter().enumerate() {
        if game.check_as(color, mv).is_err_and(|refusal| !katago_tolerates(&refusal)) {
            return Err(Refusal::new("moves", format!("Illegal move {index}: {mv}")));
        }
        game.force(color, mv);
    }
    Ok(game)
}

fn rules(fields: &mut Fields) -> Result<Rules, Refusal> {
    let text = match fields.need("rules")? {
        Value::String(name) => name,
        options => options.to_string(),
    };
    let mut rules = kata_rules::read(&text).map_err(|why| Refusal::new("rules", why.message()))?;
    if let Some(bonus) = fields.take::<Value>("whiteHandicapBonus")? {
        rules.compensation = kata_rules::bonus(&bonus)
            .map_err(|_| Refusal::new("whiteHandicapBonus", "Must be 0, N or N-1"))?;
    }
    Ok(rules)
}

fn placed(
    pairs: Vec<(String, String)>,
    field: &'static str,
    size: Size,
) -> Result<Vec<(Color, Move)>, Refusal> {
    let read =
        |(who, at): (String, String)| Ok((player(&who, field)?, location(&at, field, size)?));
    pairs.into_iter().map(read).collect()
}

pub fn player(text: &str, field: &'static str) -> Result<Color, Refusal> {
    text.parse().map_err(|_| Refusal::new(field, format!("Could not parse player: {text}")))
}

/// Reads `D4`, `pass`, or `(3,15)`, which counts from the top left.
pub fn location(text: &str, field: &'static str, size: Size) -> Result<Move, Refusal> {
    let counted = || {
        let (x, y) = text.strip_prefix('(')?.strip_suffix(')')?.split_once(',')?;
        size.point(x.trim().parse().ok()?, y.trim().parse().ok()?).map(Move::Play)
    };
    let named = text.parse().ok().filter(|mv: &Move| mv.point().is_none_or(|at| size.contains(at)));
    let error = || Refusal::new(field, format!("Could not parse board location: {text}"));
    named.or_else(counted).ok_or_else(error)
}
