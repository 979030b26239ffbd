//! What KataGo accepts from a controller, whatever the rules.

use dvaoka_rules::IllegalMove;

/// KataGo replays any repetition, and the suicide of several stones.
pub fn katago_tolerates(refusal: &IllegalMove) -> bool {
    match refusal {
        IllegalMove::Ko { .. } | IllegalMove::Superko { .. } => true,
        IllegalMove::Suicide { group, .. } => group.len() > 1,
        _ => false,
    }
}
