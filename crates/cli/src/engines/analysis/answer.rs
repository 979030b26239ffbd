//! What a search has found, as KataGo writes it.

use dvaoka_engine::{Candidate, Ownership, Prospects, Report};
use dvaoka_rules::{Color, Game, Move};
use serde_json::{Value, json};

use super::query::{Query, Task};

/// The answer for a turn that was terminated before its search began.
pub fn nothing(task: &Task) -> Value {
    json!({ "id": task.query.id, "turnNumber": task.turn, "isDuringSearch": false, "noResults": true })
}

/// `raw` is the network's own opinion, from a search of one visit that left out no move.
pub fn found(task: &Task, game: &Game, raw: &Report, report: &Report, is_partial: bool) -> Value {
    let (query, turn) = (&*task.query, game.turn());
    let view = query.view.unwrap_or(turn);
    let mut root = values(report.prospects.seen_by(view), report.visits);
    let first = raw.prospects.seen_by(view);
    root["currentPlayer"] = if turn == Color::Black { "B" } else { "W" }.into();
    root["rawWinrate"] = number(first.win_chance);
    root["rawLead"] = number(first.lead);
    root["rawScoreSelfplay"] = number(first.score);

    let visited = report.candidates.iter().filter(|candidate| candidate.visits > 0).enumerate();
    let moves: Value = visited.map(|(order, it)| move_info(query, turn, order, it)).collect();
    let mut answer = json!({
        "id": query.id,
        "turnNumber": task.turn,
        "isDuringSearch": is_partial,
        "moveInfos": moves,
        "rootInfo": root,
    });
    if query.include.ownership {
        answer["ownership"] = ownership(&report.ownership, view);
    }
    if query.include.policy {
        let prior = |mv| raw.candidates.iter().find(|it| it.mv == mv).map_or(-1.0, |it| it.prior);
        let all = game.size().points().map(Move::Play).chain([Move::Pass]);
        answer["policy"] = all.map(prior).map(number).collect();
    }
    answer
}

fn move_info(query: &Query, turn: Color, order: usize, candidate: &Candidate) -> Value {
    let view = query.view.unwrap_or(turn);
    let prospects = candidate.prospects.seen_by(view);
    // The bounds are what the player to move can count on, whoever's view they are given in.
    let doubt = if view == turn { candidate.doubt } else { -candidate.doubt };
    let mut info = values(prospects, candidate.visits);
    info["move"] = candidate.mv.to_string().into();
    info["order"] = order.into();
    info["edgeVisits"] = candidate.visits.into();
    info["prior"] = number(candidate.prior);
    info["scoreMean"] = number(prospects.lead);
    info["lcb"] = number(prospects.win_chance - doubt / 2.0);
    info["utilityLcb"] = number(prospects.utility - doubt);
    let line = candidate.line.iter().take(query.line_length.saturating_add(1));
    info["pv"] = line.map(Move::to_string).collect();
    if let Some(owners) = candidate.ownership.as_ref().filter(|_| query.include.moves_ownership) {
        info["ownership"] = ownership(owners, view);
    }
    info
}

fn values(prospects: Prospects, visits: u32) -> Value {
    json!({
        "visits": visits,
        "winrate": number(prospects.win_chance),
        "scoreLead": number(prospects.lead),
        "scoreSelfplay": number(prospects.score),
        "scoreStdev": number(prospects.score_deviation),
        "utility": number(prospects.utility),
    })
}

fn ownership(ownership: &Ownership, view: Color) -> Value {
    let side = if view == Color::Black { 1.0 } else { -1.0 };
    ownership.values().iter().map(|own| number(side * own)).collect()
}

/// Eight decimals keep the least priors, and halve the length of a line.
fn number(value: f32) -> Value {
    ((f64::from(value) * 1e8).round() / 1e8).into()
}
