//! The commands by name, and those about the engine itself.

use super::{
    Session,
    analysis::{self, Dialect},
    board, clock, handicap, moves,
    protocol::{Answer, Request},
    raw_network, scoring,
};
use crate::engines::KATAGO_VERSION;

type Handler = fn(&mut Session, &mut Request) -> Answer;

const COMMANDS: &[(&str, Handler)] = &[
    ("protocol_version", |_, _| Ok("2".into())),
    ("name", |session, _| Ok(if session.like_katago { "KataGo" } else { "Dvaoka" }.into())),
    ("version", version),
    ("known_command", known_command),
    ("list_commands", list_commands),
    ("quit", |_, _| Ok(String::new())),
    ("boardsize", board::boardsize),
    ("clear_board", board::clear_board),
    ("komi", board::komi),
    ("fixed_handicap", handicap::fixed),
    ("place_free_handicap", handicap::place_free),
    ("set_free_handicap", handicap::set_free),
    ("play", moves::play),
    ("genmove", moves::genmove),
    ("undo", moves::undo),
    ("time_settings", clock::time_settings),
    ("time_left", clock::time_left),
    ("final_score", scoring::final_score),
    ("final_status_list", scoring::final_status_list),
    ("loadsgf", board::loadsgf),
    ("reg_genmove", moves::reg_genmove),
    ("showboard", board::showboard),
    ("rectangular_boardsize", board::rectangular_boardsize),
    ("clear_cache", clear_cache),
    // Any line ends an analysis, so this one has nothing left to do.
    ("stop", |_, _| Ok(String::new())),
    ("lz-analyze", |session, request| analysis::analyze(session, request, Dialect::Leela)),
    ("kata-analyze", |session, request| analysis::analyze(session, request, Dialect::Kata)),
    ("lz-genmove_analyze", |session, request| analysis::genmove(session, request, Dialect::Leela)),
    ("kata-genmove_analyze", |session, request| analysis::genmove(session, request, Dialect::Kata)),
    ("kata-raw-nn", raw_network::kata_raw_nn),
    ("kata-get-rules", board::kata_get_rules),
    ("kata-set-rules", board::kata_set_rules),
    ("kgs-rules", board::kgs_rules),
    ("kgs-time_settings", clock::kgs_time_settings),
    ("kgs-genmove_cleanup", moves::genmove_cleanup),
];

pub fn dispatch(session: &mut Session, request: &mut Request) -> Answer {
    if request.is_cut_short {
        return Err("line too long");
    }
    find(&request.name).ok_or("unknown command")?(session, request)
}

fn find(name: &str) -> Option<Handler> {
    COMMANDS.iter().find(|(known, _)| *known == name).map(|&(_, handler)| handler)
}

#[expect(clippy::unnecessary_wraps, reason = "every command has this signature")]
fn version(session: &mut Session, _: &mut Request) -> Answer {
    Ok(if session.like_katago { KATAGO_VERSION } else { env!("CARGO_PKG_VERSION") }.into())
}

fn known_command(_: &mut Session, request: &mut Request) -> Answer {
    Ok(find(&request.take_last::<String>()?).is_some().to_string())
}

fn list_commands(_: &mut Session, request: &mut Request) -> Answer {
    request.end()?;
    Ok(COMMANDS.iter().map(|&(name, _)| name).collect::<Vec<_>>().join("\n"))
}

fn clear_cache(session: &mut Session, request: &mut Request) -> Answer {
    request.end()?;
    session.player.search.clear();
    Ok(String::new())
}
