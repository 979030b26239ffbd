//! `kata-raw-nn`: the network's outputs with no search, from White's view as in KataGo.

use dvaoka_engine::{Evaluation, Evaluator, Position};
use dvaoka_rules::{Move, Symmetry};

use super::{
    Session,
    protocol::{Answer, Request, SYNTAX_ERROR, list},
};

pub fn kata_raw_nn(session: &mut Session, request: &mut Request) -> Answer {
    let which = match request.take_if_fits::<usize>() {
        Some(index @ 0..8) => index..index + 1,
        None if request.take::<String>()?.eq_ignore_ascii_case("all") => 0..8,
        _ => return Err(SYNTAX_ERROR),
    };
    let optimism = request.take_if_fits().unwrap_or(Evaluator::OPTIMISM);
    request.end()?;
    if !(0.0..=1.0).contains(&optimism) {
        return Err(SYNTAX_ERROR);
    }
    let position = Position::from(&session.counted_game());
    let blocks = which.map(|index| {
        let symmetry = Symmetry::ALL[index];
        let evaluation = session.evaluator.evaluate_with_optimism(&position, symmetry, optimism);
        format!("symmetry {index}\n{}", describe(&evaluation))
    });
    Ok(blocks.collect::<Vec<_>>().join("\n"))
}

fn describe(evaluation: &Evaluation) -> String {
    let (value, size) = (evaluation.value, evaluation.ownership.size());
    let prior = |mv: Move| {
        let entry = evaluation.policy.iter().find(|(legal, _)| *legal == mv);
        entry.map_or_else(|| "     NAN".into(), |(_, prior)| format!("{prior:8.6}"))
    };
    let grid = |cells: Vec<String>| {
        cells.chunks(size.width().into()).map(list).collect::<Vec<_>>().join("\n")
    };
    let owner = |at| format!("{:10.7}", -evaluation.ownership[at]);
    [
        format!("whiteWin {:.6}", value.loss),
        format!("whiteLoss {:.6}", value.win),
        format!("noResult {:.6}", value.no_result),
        format!("whiteLead {:.3}", -value.lead),
        format!("whiteScoreSelfplay {:.3}", -value.score),
        format!("whiteScoreSelfplaySq {:.3}", value.score_square),
        format!("varTimeLeft {:.3}", value.variance_time.unwrap_or(-1.0)),
        format!("shorttermWinlossError {:.3}", value.value_error.unwrap_or(-1.0)),
        format!("shorttermScoreError {:.3}", value.score_error.unwrap_or(-1.0)),
        format!("policy\n{}", grid(size.points().map(|at| prior(at.into())).collect())),
        format!("policyPass {}", prior(Move::Pass)),
        format!("whiteOwnership\n{}", grid(size.points().map(owner).collect())),
    ]
    .join("\n")
}
