//! The analysis commands of Leela Zero and KataGo, which report while the search runs.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::Duration,
};

use dvaoka_engine::{Ban, Candidate, Limits, Progress, Prospects, Report};
use dvaoka_rules::{Color, Move, Size};

use super::{
    Session,
    player::Turn,
    protocol::{Answer, Request, SYNTAX_ERROR, list},
};
use crate::engines::send_line;

/// KataGo's switches for fields that we do not print. Programs send them without asking first.
const IGNORED: [&str; 6] = [
    "ownershipStdev",
    "movesOwnership",
    "movesOwnershipStdev",
    "pvVisits",
    "pvEdgeVisits",
    "noResultValue",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Leela,
    Kata,
}

/// What to report, from the view of `color`.
struct Query {
    dialect: Dialect,
    color: Color,
    interval: Duration,
    least_moves: usize,
    most_moves: usize,
    ownership: bool,
    root: bool,
    bans: Vec<Ban>,
}

/// Searches until the next line of input arrives.
pub fn analyze(session: &mut Session, request: &mut Request, dialect: Dialect) -> Answer {
    let query = Query::read(session, request, dialect)?;
    let game = session.game_for(query.color);
    let mut limits = Limits::default();
    limits.bans.clone_from(&query.bans);
    request.begin();
    let cancel = AtomicBool::new(false);
    thread::scope(|scope| {
        scope.spawn(|| {
            let mut told = false;
            let progress = Progress::new(query.interval, |report| {
                told = true;
                if send_line(&query.line(report)).is_err() {
                    cancel.store(true, Ordering::Relaxed);
                }
            });
            let report = session.player.search.run_with(&game, &limits, &cancel, progress);
            if !told {
                query.send(&report);
            }
        });
        request.wait_for_next();
        cancel.store(true, Ordering::Relaxed);
    });
    Ok(String::new())
}

pub fn genmove(session: &mut Session, request: &mut Request, dialect: Dialect) -> Answer {
    let query = Query::read(session, request, dialect)?;
    request.begin();
    let progress = Some(Progress::new(query.interval, |report| query.send(report)));
    let turn = Turn { bans: query.bans.clone(), progress, ..Turn::default() };
    let (chosen, report) = session.take_turn(query.color, turn);
    if let Some(report) = report {
        query.send(&report);
    }
    Ok(format!("play {chosen}"))
}

impl Query {
    fn read(
        session: &Session,
        request: &mut Request,
        dialect: Dialect,
    ) -> Result<Self, &'static str> {
        let mut query = Self {
            dialect,
            color: request.take_if_fits().unwrap_or(session.game.turn()),
            interval: interval(request.take_if_fits().unwrap_or(100.0))?,
            least_moves: 1,
            most_moves: usize::MAX,
            ownership: false,
            root: false,
            bans: Vec::new(),
        };
        let is_kata = dialect == Dialect::Kata;
        while let Some(key) = request.take_if_fits::<String>() {
            match key.as_str() {
                "interval" => query.interval = interval(request.take()?)?,
                "minmoves" => query.least_moves = request.take::<usize>()?.max(1),
                "maxmoves" => query.most_moves = request.take()?,
                "avoid" | "allow" => query.bans.push(ban(request, &key, session.game.size())?),
                "ownership" if is_kata => query.ownership = switch(request)?,
                "rootInfo" if is_kata => query.root = switch(request)?,
                key if is_kata && IGNORED.contains(&key) => drop(switch(request)?),
                _ => return Err(SYNTAX_ERROR),
            }
        }
        Ok(query)
    }

    fn send(&self, report: &Report) {
        // A closed output is noticed when the response is finished.
        let _ = send_line(&self.line(report));
    }

    fn line(&self, report: &Report) -> String {
        let ranked = report.candidates.iter().enumerate();
        let shown = ranked.take_while(|&(order, it)| it.visits > 0 || order < self.least_moves);
        // An empty line would end the response.
        let shown = shown.take(self.most_moves.max(1));
        let mut parts: Vec<_> = shown.map(|(order, it)| self.info(order, it)).collect();
        if self.root {
            let prospects = kata_fields(report.prospects.seen_by(self.color));
            parts.push(format!("rootInfo visits {} {prospects}", report.visits));
        }
        if self.ownership {
            let side = if self.color == Color::Black { 1.0 } else { -1.0 };
            let values = report.ownership.values().iter().map(|own| format!("{:.4}", side * own));
            parts.push(format!("ownership {}", list(values)));
        }
        parts.join(" ")
    }

    fn info(&self, order: usize, candidate: &Candidate) -> String {
        let Candidate { mv, visits, prior, doubt, line, .. } = candidate;
        let prospects = candidate.prospects.seen_by(self.color);
        let lcb = (prospects.win_chance - doubt / 2.0).max(0.0);
        let values = match self.dialect {
            Dialect::Leela => {
                let [winrate, prior, lcb] =
                    [prospects.win_chance, *prior, lcb].map(|p| p * 10_000.0);
                format!("winrate {winrate:.0} prior {prior:.0} lcb {lcb:.0}")
            }
            Dialect::Kata => {
                let (fields, bound) = (kata_fields(prospects), prospects.utility - doubt);
                format!("{fields} prior {prior:.6} lcb {lcb:.6} utilityLcb {bound:.6}")
            }
        };
        format!("info move {mv} visits {visits} {values} order {order} pv {}", list(line))
    }
}

fn kata_fields(prospects: Prospects) -> String {
    let Prospects { win_chance, lead, score, score_deviation, utility, .. } = prospects;
    format!(
        "utility {utility:.6} winrate {win_chance:.6} scoreMean {lead:.3} \
         scoreStdev {score_deviation:.3} scoreLead {lead:.3} scoreSelfplay {score:.3}"
    )
}

fn interval(centiseconds: f64) -> Result<Duration, &'static str> {
    let asked = Duration::try_from_secs_f64(centiseconds / 100.0).map_err(|_| SYNTAX_ERROR)?;
    Ok(asked.max(Duration::from_millis(10)))
}

fn switch(request: &mut Request) -> Result<bool, &'static str> {
    request.take::<String>()?.to_ascii_lowercase().parse().map_err(|_| SYNTAX_ERROR)
}

/// Reads `COLOR A1,B2,pass DEPTH`: the moves to avoid, or the only ones to allow.
fn ban(request: &mut Request, key: &str, size: Size) -> Result<Ban, &'static str> {
    let (color, listed, depth) = (request.take()?, request.take::<String>()?, request.take()?);
    let words = listed.split(',').filter(|word| !word.is_empty() && *word != "resign");
    let listed: Vec<Move> =
        words.map(str::parse).collect::<Result<_, _>>().map_err(|_| SYNTAX_ERROR)?;
    let all = size.points().map(Move::Play).chain([Move::Pass]);
    Ok(Ban::new(color, all.filter(|mv| listed.contains(mv) == (key == "avoid")), depth))
}
