//! `final_score` and `final_status_list`.

use dvaoka_rules::{Color, Outcome, Phase, PointSet, Victory};

use super::{
    Session,
    protocol::{Answer, Request, SYNTAX_ERROR, list},
};

pub fn final_score(session: &mut Session, request: &mut Request) -> Answer {
    request.end()?;
    let game = session.counted_game();
    let count = game.score_by(game.rules().counting, session.judge.verdict(&game).dead);
    let has_begun = game.board().groups().next().is_some();
    let is_wide_open = has_begun && 3 * count.neutral.len() > game.size().area();
    if game.phase() != Phase::Playing || !is_wide_open {
        return Ok(count.outcome().to_string());
    }
    // Counting a game whose borders are not drawn would say nothing about who is ahead.
    let lead = (2.0 * f64::from(session.judge.estimate(&game).prospects.lead)).round() / 2.0;
    let leader = if lead > 0.0 { Color::Black } else { Color::White };
    let outcome = Outcome::Win(leader, Victory::Points(lead.abs()));
    Ok(if lead == 0.0 { Outcome::Draw } else { outcome }.to_string())
}

/// Lists each group on a line of its own.
pub fn final_status_list(session: &mut Session, request: &mut Request) -> Answer {
    let status = request.take_last::<String>()?.to_ascii_lowercase();
    let board = session.game.board();
    let verdict = session.judge.verdict(&session.game);
    let stones: PointSet = match status.as_str() {
        "alive" => {
            (board.stones(Color::Black) | board.stones(Color::White)) - verdict.dead - verdict.seki
        }
        "seki" => verdict.seki,
        "dead" => verdict.dead,
        _ => return Err(SYNTAX_ERROR),
    };
    let groups = board.groups().filter(|&id| stones.contains(id));
    let lines = groups.map(|id| list(board.group(id).collect::<PointSet>()));
    Ok(lines.collect::<Vec<_>>().join("\n"))
}
