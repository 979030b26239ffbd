//! The points that each move of a position loses, by three looks of growing length.

use std::sync::atomic::AtomicBool;

use dvaoka_engine::{Limits, Network, Options, Search};
use dvaoka_rules::{Game, Komi, Point, PointSet, RuleSet, Setup};
use dvaoka_tutor::Frame;

/// The strong network looks at whatever the quick one puts within so many points of the best.
const DOUBT: f32 = 1.3;
/// And at whatever it thinks this likely itself.
const LIKELY: f32 = 0.004;
/// So many of its favourites are then searched, with the moves that the lesson names.
const FAVOURITES: usize = 5;
const VISITS: u32 = 8;

pub struct Scales {
    quick: Search,
    strong: Search,
}

fn search(search: &mut Search, game: &Game, visits: u32) -> dvaoka_engine::Report {
    search.run(game, &Limits::visits(visits), &AtomicBool::new(false))
}

fn lead_after(network: &mut Search, game: &Game, at: Point, visits: u32) -> f32 {
    let mut after = game.clone();
    after.force(game.turn(), at.into());
    search(network, &after, visits).prospects.seen_by(game.turn()).lead
}

fn game(frame: &Frame, komi: f64) -> Game {
    let mut setup = Setup::from_position(frame.board.clone(), frame.turn, RuleSet::Basic);
    setup.komi = Komi::try_from(komi).expect("a whole or half komi");
    setup.into()
}

fn best(leads: &[(Point, f32)]) -> f32 {
    leads.iter().map(|&(_, lead)| lead).fold(f32::MIN, f32::max)
}

impl Scales {
    pub fn new(quick: &Network, strong: &Network) -> Self {
        let [quick, strong] = [quick, strong].map(|it| Search::new(it, Options::default()));
        Self { quick, strong }
    }

    /// Black's lead with this komi.
    pub fn lead(&mut self, frame: &Frame, komi: f64) -> f32 {
        search(&mut self.strong, &game(frame, komi), VISITS).prospects.lead
    }

    /// Each of these legal moves with its loss beside the best of them, which comes first.
    pub fn losses(&mut self, frame: &Frame, moves: PointSet, named: PointSet) -> Vec<(Point, f32)> {
        // A network weighs points best in a close game, so the komi is made to even it.
        let lead = search(&mut self.strong, &game(frame, 0.5), 1).prospects.lead;
        let game = game(frame, f64::from(lead.round().clamp(-100.0, 100.0)) + 0.5);
        let candidates = search(&mut self.strong, &game, 1).candidates;
        let likely = candidates.iter().filter(|it| it.prior >= LIKELY);
        let likely = named | likely.filter_map(|it| it.mv.point()).collect();

        let glance = |at| (at, lead_after(&mut self.quick, &game, at, 1));
        let quick: Vec<_> = moves.iter().map(glance).collect();
        let top = best(&quick);
        let (near, far): (Vec<_>, Vec<_>) =
            quick.into_iter().partition(|&(at, lead)| top - lead < DOUBT || likely.contains(at));

        let look = |(at, _)| (at, lead_after(&mut self.strong, &game, at, 1));
        let mut near: Vec<_> = near.into_iter().map(look).collect();
        near.sort_by(|a, b| b.1.total_cmp(&a.1));
        for (place, (at, lead)) in near.iter_mut().enumerate() {
            if place < FAVOURITES || named.contains(*at) {
                *lead = lead_after(&mut self.strong, &game, *at, VISITS);
            }
        }
        let standard = best(&near);
        let near = near.into_iter().map(|(at, lead)| (at, standard - lead));
        let mut losses: Vec<_> =
            near.chain(far.into_iter().map(|(at, it)| (at, top - it))).collect();
        losses.sort_by(|a, b| a.1.total_cmp(&b.1));
        losses
    }
}
