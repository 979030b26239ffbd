//! Compares scores and pairings with tournaments in OpenGotha's XML, which pairgoth reads too.
//!
//! Each round is paired again from the real rounds before it, among the same players. If OpenGotha's
//! export for the European Go Database is beside `NAME.xml` as `NAME.h9`, placed by score, SOS and
//! SOSOS, those are compared too.

use std::{collections::HashMap, env, error::Error, fs, path::Path};

use dvaoka_club::tournament::{Entrant, Game, Round, System, Terms, Tournament};
use roxmltree::{Document, Node};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() {
    for file in env::args().skip(1) {
        let path = Path::new(&file);
        let report = compare(path).unwrap_or_else(|error| format!("not compared: {error}"));
        println!("{}: {report}", path.file_stem().unwrap_or_default().display());
    }
}

fn compare(path: &Path) -> Result<String> {
    let real = read(&Document::parse(&fs::read_to_string(path)?)?)?;
    let scores = match fs::read(path.with_extension("h9")) {
        Ok(table) => same_scores(&real, &table.into_iter().map(char::from).collect::<String>()),
        Err(_) => "no table".to_owned(),
    };
    let (mut theirs, mut ours, mut wider) = (0.0, 0.0, 0);
    for round in 0..real.rounds.len() {
        let [their_gaps, our_gaps] = gaps(&real, round)?;
        let sum = |gaps: &[f64]| gaps.iter().sum::<f64>();
        let widest = |gaps: &[f64]| gaps.iter().copied().fold(0.0, f64::max);
        wider += usize::from(
            sum(&our_gaps) > sum(&their_gaps) || widest(&our_gaps) > widest(&their_gaps),
        );
        (theirs, ours) = (theirs + sum(&their_gaps), ours + sum(&our_gaps));
    }
    Ok(format!(
        "{:?}, {} players, {} rounds; {scores}; gaps {theirs} theirs, {ours} ours; wider in {wider} rounds",
        real.terms.system,
        real.entrants.len(),
        real.rounds.len(),
    ))
}

/// The score gaps of a round as it was played, and as we pair the same players.
fn gaps(real: &Tournament, index: usize) -> Result<[Vec<f64>; 2]> {
    let (mut before, games) = (real.clone(), &real.rounds[index].games);
    before.rounds.truncate(index);
    before.terms.rounds = Some(index + 1);
    for (player, entrant) in before.entrants.iter_mut().enumerate() {
        entrant.withdrawn = !games.iter().any(|game| [game.black, game.white].contains(&player));
    }
    let scores: HashMap<_, _> = before.standings().iter().map(|it| (it.player, it.score)).collect();
    let gap = |game: &Game| (scores[&game.black] - scores[&game.white]).abs();
    Ok([games, &before.pair(&[])?.games].map(|games| games.iter().map(gap).collect()))
}

/// How many of the table's lines have the score, SOS and SOSOS of a line of ours.
fn same_scores(real: &Tournament, table: &str) -> String {
    let mut ours: Vec<_> = real.standings().iter().map(|it| [it.sosos, it.sos, it.score]).collect();
    let lines: Vec<_> = table.lines().filter(|it| !it.starts_with(';') && !it.is_empty()).collect();
    let is_ours = |line: &&&str| {
        // A club may be blank, so count back from the PIN, past the rounds and an unused criterion.
        let cells = line.split('|').next().unwrap_or_default().split_whitespace();
        let numbers = cells.rev().skip(real.rounds.len() + 1).take(3);
        let theirs: Vec<f64> =
            numbers.filter_map(|it| it.replace('½', ".5").parse().ok()).collect();
        ours.iter().position(|it| it[..] == theirs).map(|at| ours.swap_remove(at)).is_some()
    };
    format!("same scores in {} of {} lines", lines.iter().filter(is_ours).count(), lines.len())
}

fn read(document: &Document) -> Result<Tournament> {
    let all = |tag: &'static str| document.descendants().filter(move |node| node.has_tag_name(tag));
    let general = all("GeneralParameterSet").next().ok_or("no parameters")?;
    let is_mcmahon = all("PlacementCriterion").any(|it| text(it, "name") == "MMS");
    let mut terms = Terms::new(if is_mcmahon { System::McMahon } else { System::Swiss }, None);
    terms.bar = Some(text(general, "genMMBar").parse()?);
    terms.floor = text(general, "genMMFloor").parse()?;
    terms.credits_absence = text(general, "genMMS2ValueAbsent") != "0";
    let mut tournament = Tournament::new(terms);
    let mut keys = HashMap::new();
    let key = |name: &str| name.replace(' ', "").to_uppercase();
    for player in all("Player") {
        keys.insert(key(&[text(player, "name"), text(player, "firstName")].concat()), keys.len());
        let mut entrant = Entrant::new(text(player, "rank").parse()?);
        entrant.gor = text(player, "rating").parse().ok();
        text(player, "club").clone_into(&mut entrant.club);
        entrant.head_start = text(player, "smmsCorrection").parse().unwrap_or(0);
        tournament.entrants.push(entrant);
    }
    let player = |node, name| keys.get(&key(text(node, name))).copied().ok_or("an unknown player");
    for number in (1..).map(|number: u32| number.to_string()) {
        let in_round = |node: &Node| text(*node, "roundNumber") == number;
        let mut games = Vec::new();
        for node in all("Game").filter(in_round) {
            let (black, white) = (player(node, "blackPlayer")?, player(node, "whitePlayer")?);
            let mut game = Game::new(black, white, text(node, "handicap").parse()?);
            let result = match text(node, "result").trim_start_matches("RESULT_") {
                "BLACKWINS" => "B+",
                "WHITEWINS" => "W+",
                "BLACKWINS_BYDEF" => "B+F",
                "WHITEWINS_BYDEF" => "W+F",
                "EQUAL" => "0",
                "UNKNOWN" | "BOTHLOSE" | "BOTHLOSE_BYDEF" => "Void",
                other => return Err(format!("the result {other}").into()),
            };
            game.result = Some(result.parse()?);
            games.push(game);
        }
        if games.is_empty() {
            break;
        }
        let bye = all("ByePlayer").find(in_round).map(|node| player(node, "player")).transpose()?;
        tournament.rounds.push(Round::new(games, bye));
    }
    if tournament.rounds.is_empty() { Err("no games".into()) } else { Ok(tournament) }
}

fn text<'a>(node: Node<'a, '_>, attribute: &str) -> &'a str {
    node.attribute(attribute).unwrap_or_default()
}
