//! The circle method: one seat stays, and the others turn past it by one each round.

/// The pairs of a round, counted from 0, each with Black first, and who rests in an odd field.
/// Over a whole cycle nobody has one color more than once more than the other.
pub fn draw(field: usize, round: usize) -> (Vec<[usize; 2]>, Option<usize>) {
    let circle = field.next_multiple_of(2) - 1;
    let facing = |step: usize| {
        let (ahead, behind) = ((round + step) % circle, (round + circle - step) % circle);
        if step % 2 == 1 { [ahead, behind] } else { [behind, ahead] }
    };
    let mut pairs: Vec<_> = (1..=circle / 2).map(facing).collect();
    if circle == field {
        return (pairs, Some(round));
    }
    pairs.push(if round % 2 == 1 { [circle, round] } else { [round, circle] });
    (pairs, None)
}
