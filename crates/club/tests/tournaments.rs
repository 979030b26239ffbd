//! Whole tournaments with seeded results, and small ones that can be checked on paper.

use std::collections::HashSet;

use dvaoka_club::tournament::{
    EgdEvent, EgdPlayer, Entrant, Game, Refusal, Round, System, Terms, Tournament, Verdict, latin,
};
use dvaoka_rules::{Color, Rank};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Rng};

fn field(system: System, rounds: usize, ranks: &str) -> Tournament {
    let mut tournament = Tournament::new(Terms::new(system, rounds));
    tournament
        .entrants
        .extend(ranks.split_whitespace().map(|it| Entrant::new(it.parse().unwrap())));
    tournament
}

fn random_field(system: System, rounds: usize, players: usize, rng: &mut Rng) -> Tournament {
    let mut tournament = field(system, rounds, "");
    tournament.entrants.resize_with(players, || Entrant::new(Rank::kyu(rng.random_range(1..20))));
    tournament
}

fn play_round(tournament: &mut Tournament, rng: &mut Rng) {
    for game in &mut tournament.pair(&[]).unwrap().games {
        game.result = Some(Verdict::Win(Color::ALL[rng.random_range(0..2)]));
    }
}

fn played(black: usize, white: usize, handicap: u16, result: &str) -> Game {
    let mut game = Game::new(black, white, handicap);
    game.result = Some(result.parse().unwrap());
    game
}

fn pair_of(game: &Game) -> [usize; 2] {
    [game.black.min(game.white), game.black.max(game.white)]
}

#[track_caller]
fn assert_fair(tournament: &Tournament, color_imbalance: i32) {
    assert!(tournament.is_sound());
    let (mut met, mut rested) = (HashSet::new(), HashSet::new());
    let mut whites = vec![0_i32; tournament.entrants.len()];
    for round in &tournament.rounds {
        assert_eq!(round.games.len(), whites.len() / 2);
        assert!(round.bye.is_none_or(|player| rested.insert(player)), "a second bye");
        for game in &round.games {
            assert!(met.insert(pair_of(game)), "a rematch");
            whites[game.white] += 1;
            whites[game.black] -= 1;
        }
    }
    assert!(whites.iter().all(|it| it.abs() <= color_imbalance), "{whites:?}");
}

#[test]
fn every_round_that_a_field_allows_can_be_paired() {
    let mut rng = Rng::seed_from_u64(1);
    for (system, imbalance) in [(System::Swiss, 4), (System::McMahon, 4), (System::RoundRobin, 1)] {
        for players in (2..=14).flat_map(|players| [players; 4]) {
            let most = players - 1 + players % 2;
            let mut tournament = random_field(system, most + 1, players, &mut rng);
            assert_eq!(tournament.pair(&[]).err(), Some(Refusal::TooManyRounds(most)));
            tournament.terms.rounds = Some(most);
            (0..most).for_each(|_| play_round(&mut tournament, &mut rng));
            assert_fair(&tournament, imbalance);
            assert_eq!(tournament.pair(&[]).err(), Some(Refusal::NoMoreRounds));
        }
    }
}

#[test]
fn like_scores_meet_and_the_bye_goes_to_the_lowest_who_has_had_none() {
    let mut rng = Rng::seed_from_u64(2);
    for players in [33, 40, 61, 201] {
        let mut tournament = random_field(System::Swiss, 5, players, &mut rng);
        for _ in 0..5 {
            let mut table = tournament.standings();
            table.sort_by_key(|line| line.player);
            let rested: Vec<_> = tournament.rounds.iter().filter_map(|round| round.bye).collect();
            play_round(&mut tournament, &mut rng);
            let round = tournament.rounds.last().unwrap();
            let gap = |game: &Game| (table[game.black].score - table[game.white].score).abs();
            assert!(round.games.iter().all(|game| gap(game) <= 1.0));
            assert!(round.games.iter().map(gap).sum::<f64>() <= 4.0);
            let mut could_rest = table.iter().filter(|line| !rested.contains(&line.player));
            assert!(round.bye.is_none_or(|bye| could_rest.all(|it| it.score >= table[bye].score)));
        }
        assert_fair(&tournament, 3);
    }
}

#[test]
fn clubmates_and_chosen_pairs_stay_apart() {
    let mut tournament = field(System::Swiss, 1, "1k 2k 3k 4k");
    let pairs = |tournament: &Tournament| -> Vec<_> {
        tournament.clone().pair(&[]).unwrap().games.iter().map(pair_of).collect()
    };
    assert_eq!(pairs(&tournament), [[0, 2], [1, 3]]);
    tournament.entrants[0].club = "Київ".into();
    tournament.entrants[2].club = "київ".into();
    tournament.apart.push([3, 0]);
    assert_eq!(pairs(&tournament), [[0, 1], [2, 3]]);
}

#[test]
fn two_large_clubs_meet_only_each_other() {
    let mut tournament = field(System::Swiss, 3, &"5k ".repeat(300));
    for (index, entrant) in tournament.entrants.iter_mut().enumerate() {
        entrant.club = (index / 75 % 2).to_string();
    }
    let games = &tournament.pair(&[]).unwrap().games;
    assert!(games.iter().all(|game| game.black / 75 % 2 != game.white / 75 % 2));
}

#[test]
fn mcmahon_starts_between_floor_and_bar_and_reduces_handicaps() {
    let mut tournament = field(System::McMahon, 1, "5d 1d 3k 8k 22k 28k");
    (tournament.terms.bar, tournament.terms.floor) = (Some(Rank::dan(1)), Rank::kyu(20));
    tournament.terms.handicap_reduction = Some(2);
    let scores: Vec<_> = tournament.standings().iter().map(|line| line.score).collect();
    assert_eq!(scores, [30.0, 30.0, 27.0, 22.0, 10.0, 10.0]);
    let games = &tournament.pair(&[]).unwrap().games;
    assert_eq!((games[0].handicap, games[1], games[2].handicap), (0, Game::new(3, 2, 3), 0));
    tournament.entrants[1].head_start = 1;
    assert_eq!((tournament.standings()[0].player, tournament.standings()[0].score), (1, 31.0));
}

#[test]
fn a_late_entry_moves_no_bar_and_scores_for_every_second_round_missed() {
    let (mut tournament, mut rng) =
        (field(System::McMahon, 3, "1k 2k 3k 4k 5k 6k"), Rng::seed_from_u64(3));
    (0..2).for_each(|_| play_round(&mut tournament, &mut rng));
    tournament.entrants.push(Entrant::new(Rank::dan(3)));
    assert_eq!(tournament.bar(), Rank::kyu(4));
    let late = tournament.standings().into_iter().find(|line| line.player == 6).unwrap();
    assert_eq!((late.wins, late.score, late.sos), (0.0, 27.0, 52.0));
}

#[test]
fn absent_players_are_left_out_and_pairs_set_by_hand_are_kept() {
    let mut tournament = field(System::Swiss, 3, "1k 2k 3k 4k 5k 6k 7k");
    tournament.entrants[1].absent.push(1);
    tournament.entrants[2].withdrawn = true;
    assert_eq!(tournament.pair(&[Game::new(0, 1, 0)]).err(), Some(Refusal::NotFree(1)));
    assert_eq!(tournament.pair(&[Game::new(0, 0, 0)]).err(), Some(Refusal::NotFree(0)));
    let round = tournament.pair(&[Game::new(6, 0, 5)]).unwrap();
    assert_eq!((round.games[0], pair_of(&round.games[1])), (Game::new(6, 0, 5), [3, 4]));
    assert_eq!(tournament.pair(&[]).err(), Some(Refusal::MissingResults(2)));
    assert_eq!(tournament.remove(0), Err(Refusal::HasPlayed));
    tournament.remove(2).unwrap();
    assert_eq!((tournament.rounds[0].games[0].black, tournament.rounds[0].bye), (5, Some(4)));
}

#[test]
fn a_round_robin_forfeits_the_games_of_one_who_has_left() {
    let mut tournament = field(System::RoundRobin, 3, "1k 2k 3k 4k");
    tournament.entrants[3].withdrawn = true;
    assert_eq!(tournament.pair(&[]).unwrap().games[0], played(0, 3, 0, "B+F"));
}

#[test]
fn the_table_has_jigo_forfeits_byes_and_pins() {
    let mut tournament = field(System::Swiss, 2, "1d 2k 5k");
    tournament.entrants[0].club = "Львів".into();
    tournament.rounds = vec![
        Round::new(vec![played(1, 0, 2, "0")], Some(2)),
        Round::new(vec![played(0, 2, 0, "b+forfeit")], Some(1)),
    ];
    let players =
        [("Щур Юрій", "UA", "12345678"), ("Müller Jan\n9 ;Ole|", "DE", ""), ("Ія", "", "")]
            .map(|(name, country, pin)| EgdPlayer { name, country, pin });
    let event = EgdEvent { name: "Кубок]\n1 x", place: "UA, Львів", dates: "" };
    let table = tournament.egd_table(event, &players);
    let lines: Vec<_> =
        table.lines().map(|it| it.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(lines[..2], ["; EV[Kubok 1 x]", "; PC[UA, Lviv]"]);
    assert_eq!(
        lines[7..],
        [
            "1 Shchur Yurii 1d UA Lviv 1.5 2.5 3 2=/w2 0+ |12345678",
            "2 Muller Jan_9_Ole 2k DE xxxx 1.5 1.5 2.5 1=/b2 0+",
            "3 Iia X 5k XX xxxx 1 1.5 2.5 0+ 0-",
        ]
    );
}

#[test]
fn a_rating_gains_less_from_a_win_with_a_handicap_and_nothing_from_a_forfeit() {
    let gain = |handicap, result| {
        let mut tournament = field(System::Swiss, 1, "1d 1d");
        tournament.rounds.push(Round::new(vec![played(0, 1, handicap, result)], None));
        tournament.gor_changes()[0]
    };
    // At 2100: 6^1.6 / 2 for the win, and ln(1 + e^2.5) / 5 as a bonus.
    assert!((gain(0, "B+R") - 9.306).abs() < 0.01);
    assert!(gain(3, "B+R") < 4.0);
    assert!(gain(0, "B+F").abs() < 1e-9);
}

#[test]
fn names_are_spelt_as_in_a_passport() {
    let names = "Згорани Єнакієве Їжакевич Кадиївка Йосипівка Стрий Корюківка Знам’янка Ґалаґан \
                 Гоща Русь ЩУР Марія-Ярина Łukasz";
    let spelt = "Zghorany Yenakiieve Yizhakevych Kadyivka Yosypivka Stryi Koriukivka Znamianka \
                 Galagan Hoshcha Rus SHCHUR Mariia-Yaryna Lukasz";
    assert_eq!(latin(names), spelt);
}
