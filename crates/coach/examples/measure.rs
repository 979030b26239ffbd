//! Measures the coach on games between the built-in levels. All labels are model-labelled.
//!
//! `cargo run --release -p dvaoka-coach --example measure -- [GAMES] [ranks]`

use std::{collections::BTreeMap, sync::atomic::AtomicBool, time::Instant};

use dvaoka_coach::{Coach, Kind, Mistake, Review, Subject};
use dvaoka_engine::{
    Choice, Level, Limits, Manners, Network, Opponent, Options, Search, builtin_network,
};
use dvaoka_record::{NodeId, Tree};
use dvaoka_rules::{Game, Move, Phase, Rank, RuleSet, Size};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IteratorRandom};

static NEVER: AtomicBool = AtomicBool::new(false);

/// Plays on until the game stops or has `moves` moves.
fn play_on(game: &mut Game, moves: usize, mut choose: impl FnMut(&Game) -> Option<Choice>) {
    while game.phase() == Phase::Playing && game.moves().len() < moves {
        let Some(Choice::Move(mv)) = choose(game) else { break };
        game.play(mv).expect("a legal move");
    }
}

fn level(number: u8, seed: u64) -> impl FnMut(&Game) -> Option<Choice> {
    let mut options = Options::default();
    options.seed = seed;
    let mut opponent =
        Opponent::new(&builtin_network(), Level::new(number).expect("a level"), options);
    move |game| opponent.choose(game, Manners::default(), &NEVER)
}

/// Counts the moves that "Try again" accepts or refuses, and those of which the judge says otherwise.
#[derive(Debug, Default)]
struct Tries {
    accepted: usize,
    accepted_but_no_better: usize,
    refused: usize,
    refused_but_no_worse: usize,
}

impl Tries {
    /// Tries the first three moves of each kind that the judge thinks of.
    fn add(&mut self, judge: &mut Search, game: &Game, mistake: &Mistake) {
        let likely = judge.run(game, &Limits::visits(1), &NEVER).candidates;
        let (played, remedy) = (loss(judge, game, mistake.at), loss(judge, game, mistake.best));
        let others =
            likely.iter().map(|it| it.mv).filter(|mv| ![mistake.at, mistake.best].contains(mv));
        for mv in others.clone().filter(|&mv| mistake.accepts(mv)).take(3) {
            self.accepted += 1;
            self.accepted_but_no_better += usize::from(loss(judge, game, mv) >= played);
        }
        for mv in others.filter(|&mv| !mistake.accepts(mv)).take(3) {
            self.refused += 1;
            self.refused_but_no_worse += usize::from(loss(judge, game, mv) <= remedy);
        }
    }
}

fn review(game: &Game) -> Review {
    let subject = Subject::try_from(&Tree::from_game(game)).expect("a game with moves");
    Coach::new(&builtin_network()).review(&subject, |_| true).expect("not cancelled")
}

/// The points that a move loses, by a larger network.
fn loss(judge: &mut Search, game: &Game, mv: Move) -> f32 {
    let mut after = game.clone();
    after.force(game.turn(), mv);
    let mut look = |game: &Game| judge.run(game, &Limits::visits(48), &NEVER);
    let best = look(game).best().clone();
    let lead = |report: dvaoka_engine::Prospects| report.seen_by(game.turn()).lead;
    if best.mv == mv { 0.0 } else { lead(best.prospects) - lead(look(&after).prospects) }
}

/// A sound game with one random move that the judge says loses 12 points, and that move's number.
fn with_a_blunder(judge: &mut Search, sound: &mut Search, seed: u64) -> Option<(Game, usize)> {
    let mut random = StdRng::seed_from_u64(seed);
    let mut game = Game::new(Size::SMALL, RuleSet::Basic);
    let mut choose = |game: &Game| {
        Some(sound.decide(game, &Limits::visits(6), Manners::default(), &NEVER).choice)
    };
    play_on(&mut game, 2, level(7, seed));
    play_on(&mut game, random.random_range(8..36), &mut choose);
    let tries = game.legal_points().sample(&mut random, 3);
    game.play(tries.into_iter().find(|&at| loss(judge, &game, at.into()) >= 12.0)?.into()).ok()?;
    let number = game.moves().len();
    play_on(&mut game, 90, choose);
    Some((game, number))
}

/// Black's moments in games at 25 to 10 kyu: half on 9×9, and a quarter each on 13×13 and 19×19.
fn reasons_by_rank(games: usize) {
    let (mut kinds, mut hopeless, mut decisive) = (BTreeMap::<Kind, usize>::new(), 0, 0);
    for seed in 0..games {
        let rank = Rank::kyu(25 - (15 * seed / (games - 1)) as u8);
        let size = [Size::SMALL, Size::MEDIUM, Size::SMALL, Size::STANDARD][seed % 4];
        let mut options = Options::default();
        options.seed = seed as u64;
        let mut player = Opponent::at(&builtin_network(), rank.into(), options);
        let mut game = Game::new(size, RuleSet::Basic);
        play_on(&mut game, 400, |game| player.choose(game, Manners::default(), &NEVER));
        let mut tree = Tree::from_game(&game);
        tree.set(NodeId::ROOT, "BR", &rank.to_string());
        let subject = Subject::try_from(&tree).expect("a game with moves");
        let review =
            Coach::new(&builtin_network()).review(&subject, |_| true).expect("not cancelled");
        for moment in review.moments(Some(dvaoka_rules::Color::Black)) {
            *kinds.entry(moment.kind()).or_default() += 1;
            hopeless += usize::from(review.moves[moment.number - 1].lead + moment.loss <= -20.0);
            decisive += usize::from(moment.decisive);
        }
    }
    let count = |counts: fn(Kind) -> bool| -> usize {
        kinds.iter().filter(|&(&kind, _)| counts(kind)).map(|(_, count)| count).sum()
    };
    println!("{} moments: {kinds:?}", count(|_| true));
    println!(
        "  with a reason: {}, of which proved: {}",
        count(|it| it != Kind::Swing),
        count(Kind::is_proved)
    );
    println!("  when 20 points behind: {hopeless}; that gave up the lead: {decisive}");
}

fn main() {
    let games: usize = std::env::args().nth(1).map_or(40, |games| games.parse().expect("a number"));
    let load = |network| {
        Network::load(dvaoka_peers::network(network).expect("a peer")).expect("a network")
    };
    let mut judge = Search::new(&load(dvaoka_peers::Network::B10), Options::default());
    let mut sound = Search::new(&load(dvaoka_peers::Network::B6), Options::default());

    if std::env::args().nth(2).is_some_and(|part| part == "ranks") {
        return reasons_by_rank(games);
    }
    let (mut kinds, mut agreed) = (BTreeMap::<Kind, usize>::new(), 0);
    let (mut remedies, mut tries) = (0, Tries::default());
    for seed in 0..games as u64 {
        let mut game = Game::new(Size::SMALL, RuleSet::Basic);
        play_on(&mut game, 200, level(seed as u8 % 4 + 1, seed));
        for mistake in review(&game).moments(None) {
            *kinds.entry(mistake.kind()).or_default() += 1;
            let before = game.after(mistake.number - 1);
            let lost = loss(&mut judge, &before, mistake.at);
            agreed += usize::from(lost >= 1.0);
            remedies += usize::from(loss(&mut judge, &before, mistake.best) < lost);
            tries.add(&mut judge, &before, mistake);
        }
    }
    let moments: usize = kinds.values().sum();
    let proved = kinds.iter().filter(|(kind, _)| kind.is_proved()).map(|(_, count)| count);
    println!("levels 1 to 4: {moments} moments, {kinds:?}");
    println!("  with a proved reason: {}", proved.sum::<usize>());
    println!("  that lose a point or more by b10c128: {agreed}");
    println!("  whose remedy is better by b10c128: {remedies}");
    println!("  other tries, beside the mistake and the remedy by b10c128: {tries:?}");

    let planted = (0..).filter_map(|seed| with_a_blunder(&mut judge, &mut sound, seed)).take(games);
    let found = planted
        .filter(|(game, number)| review(game).moments(None).iter().any(|m| m.number == *number));
    println!("planted blunders among the three moments: {} of {games}", found.count());

    for (size, moves) in [(Size::SMALL, 200), (Size::STANDARD, 250)] {
        let mut game = Game::new(size, RuleSet::Basic);
        play_on(&mut game, moves, level(3, 1));
        let began = Instant::now();
        let reviewed = review(&game).moves.len();
        println!("{size}, {reviewed} moves: {:.1?}", began.elapsed());
    }
}
