//! The one better move for a mistake, and the other moves that will do.
//!
//! The solver may save a group with one move while the search likes another. A reason that names its
//! own move is given only if the search finds that move good, and it is then the remedy everywhere.

use std::iter;

use dvaoka_engine::{Report, pause};
use dvaoka_rules::{Move, PointSet};

use crate::{
    Coach, Kind, Mistake, Reason, Turn,
    audience::Audience,
    coach::{GLANCE, LEAST_LOSS, Looks, STUDY, tenths},
    ideas::{self, Comparison},
    reasons::{self, Case},
};

/// Searches of growing length, each with the points by which it may be off. A move goes on to the
/// next only while that leaves it in doubt.
const SIEVES: [(u32, f32); 3] = [(1, 4.0), (8, 1.5), (GLANCE, 0.0)];

/// A move in place of the mistake, searched as long as the mistake was.
struct Remedy {
    mv: Move,
    /// The points by which it is better.
    gain: f32,
    after: Report,
}

impl Coach {
    /// The mistake, or else the little that the move loses.
    pub(crate) async fn confirm(&mut self, looks: &Looks<'_>) -> Result<Mistake, f32> {
        if looks.loss() < LEAST_LOSS {
            return Err(looks.loss());
        }
        let best = self.remedy(looks, looks.before.best().mv).await;
        if best.gain < LEAST_LOSS {
            return Err(best.gain);
        }
        let enough = LEAST_LOSS.max(best.gain - tolerance(best.gain));
        let (remedy, reason) = self.explain(looks, best, Some(enough)).await;
        Ok(Mistake {
            number: looks.turn.number,
            color: looks.turn.color(),
            at: looks.turn.mv,
            loss: tenths(remedy.gain),
            best: remedy.mv,
            good: remedy.mv.point().into_iter().collect(),
            may_pass: remedy.mv == Move::Pass,
            weighed: false,
            decisive: false,
            audience: Audience::default(),
            reason,
        })
    }

    /// What is wrong with another try in place of a mistake. The remedy stays the same.
    pub(crate) async fn explain_refusal(&mut self, looks: &Looks<'_>, first: Mistake) -> Mistake {
        let remedy = self.remedy(looks, first.best).await;
        let (remedy, reason) = self.explain(looks, remedy, None).await;
        Mistake { at: looks.turn.mv, loss: tenths(remedy.gain), reason, decisive: false, ..first }
    }

    /// Finds every legal move that is about as good as a mistake's remedy.
    pub(crate) async fn weigh_every_move(&mut self, turn: &Turn, mistake: &mut Mistake) {
        let lead = |report: Report| report.prospects.seen_by(turn.color()).lead;
        let standard = lead(self.look_after(turn, mistake.best, STUDY).await);
        let least = standard - tolerance(mistake.loss);
        // A problem is played under rules that allow no suicide.
        let points = turn.before.legal_points();
        let points = points.filter(|&at| turn.before.board().is_legal(turn.color(), at));
        let moves: Vec<_> = points.map(Move::Play).chain([Move::Pass]).collect();
        let mut good = vec![mistake.best];
        for mv in moves.into_iter().filter(|&mv| mv != mistake.at && mv != mistake.best) {
            for (visits, error) in SIEVES {
                let margin = lead(self.look_after(turn, mv, visits).await) - least;
                // One evaluation can miss that a stone is simply taken.
                if margin >= error && visits > 1 {
                    good.push(mv);
                    break;
                } else if margin < -error {
                    break;
                }
            }
        }
        mistake.good = good.iter().filter_map(|mv| mv.point()).collect();
        (mistake.may_pass, mistake.weighed) = (good.contains(&Move::Pass), true);
    }

    async fn remedy(&mut self, looks: &Looks<'_>, mv: Move) -> Remedy {
        let after = self.look_after(looks.turn, mv, STUDY).await;
        let gain = looks.loss_beside(after.prospects.seen_by(looks.turn.color()).lead);
        Remedy { mv, gain, after }
    }

    /// The plainest reason that agrees with the remedy. One that names another move takes the
    /// remedy's place if that move gains `enough`.
    async fn explain(
        &mut self,
        looks: &Looks<'_>,
        remedy: Remedy,
        enough: Option<f32>,
    ) -> (Remedy, Reason) {
        // A true remark about stones that were not what the move cost would teach the wrong thing.
        let at_stake = |points| looks.swing(points) >= 0.3;
        let secure = |points| looks.before.ownership.share(looks.turn.color(), points) >= 0.7;
        let case = Case::new(looks.turn, [remedy.mv, looks.after.best().mv], &at_stake, &secure);
        for found in reasons::prove(&case) {
            pause().await;
            let Some(reason) = found else { continue };
            let Some(named) = reason.remedy().filter(|&named| named != remedy.mv) else {
                return (remedy, reason);
            };
            let is_legal = looks.turn.before.check(named).is_ok();
            if let Some(enough) = enough.filter(|_| is_legal) {
                let other = self.remedy(looks, named).await;
                if other.gain >= enough {
                    return (other, reason);
                }
            }
        }
        let reason = swing(looks, &remedy);
        (remedy, reason)
    }
}

/// For a mistake with no proved reason: an idea of the course, or else the points that change hands.
fn swing(looks: &Looks<'_>, remedy: &Remedy) -> Reason {
    let changes_hands = |&at: &_| looks.swing([at].into_iter().collect()) >= 0.6;
    let points: PointSet = looks.turn.before.size().points().filter(changes_hands).collect();
    let line = iter::once(remedy.mv).chain(remedy.after.best().line.iter().copied());
    let line = line.take_while(|&mv| mv != Move::Pass).take(3).collect();
    let futures = [&looks.after.ownership, &remedy.after.ownership];
    let moves = looks.turn.mv.point().zip(remedy.mv.point());
    let idea = moves.and_then(|(played, better)| {
        ideas::name(&Comparison { turn: looks.turn, played, better, futures })
    });
    idea.unwrap_or_else(|| Reason::new(Kind::Swing, points, remedy.mv.point())).rather(line)
}

/// What a move may lose and still count as putting a mistake of this size right.
fn tolerance(loss: f32) -> f32 {
    (loss / 4.0).clamp(1.5, 4.0)
}
