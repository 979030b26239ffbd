use dvaoka_rules::{Board, ByColor, PointSet};

/// Each player's points in a count by area that lifts only the stones proven dead.
pub(super) fn as_it_stands(board: &Board, suicide: bool) -> ByColor<PointSet> {
    let stones = ByColor::from_fn(|color| board.stones(color));
    let mut area = stones;
    let vacant = board.size().points().filter(|&at| board.is_vacant(at)).collect();
    let mut regions = 0;
    for region in board.regions(vacant) {
        regions += 1;
        let border = board.border(&region);
        match stones.map(|stones| !(stones & border).is_empty()) {
            ByColor { black: true, white: false } => area.black |= region,
            ByColor { black: false, white: true } => area.white |= region,
            _ => {}
        }
    }
    // Proven life needs two eyes, so most openings can skip the proof.
    if regions < 2 {
        return area;
    }
    let proven = ByColor::from_fn(|color| board.pass_alive(color, suicide).territory);
    ByColor::from_fn(|color| (area[color] - proven[!color]) | proven[color])
}
