//! The table that the European Go Database takes: comment lines, then a line for each player with
//! fields parted by spaces.

use dvaoka_rules::Color;

use super::{Round, Standing, Tournament, Verdict, latin};

/// What the table's head says. What is empty is left for the organiser to fill in.
#[derive(Clone, Copy, Debug)]
pub struct EgdEvent<'a> {
    /// The tournament's.
    pub name: &'a str,
    /// A country's code and a town: `UA, Lviv`.
    pub place: &'a str,
    /// The first and the last day: `2026-03-07,2026-03-08`.
    pub dates: &'a str,
}

/// What the table says of a player, beyond what pairing knows.
#[derive(Clone, Copy, Debug)]
pub struct EgdPlayer<'a> {
    /// The surname first.
    pub name: &'a str,
    /// Two letters, or empty.
    pub country: &'a str,
    /// Their number in the database, or empty.
    pub pin: &'a str,
}

impl Tournament {
    /// The table, with `players` in the order of the field. No text can add a line or a column.
    ///
    /// # Panics
    /// If there are fewer `players` than entrants.
    pub fn egd_table(&self, event: EgdEvent, players: &[EgdPlayer]) -> String {
        let standings = self.standings();
        let mut lines = vec![0; standings.len()];
        for (line, standing) in (1..).zip(&standings) {
            lines[standing.player] = line;
        }
        let rounds: Vec<_> = self.rounds.iter().map(|round| cells(round, &lines)).collect();
        let row = |&Standing { player, score, sos, sosos, .. }: &Standing| {
            let (entrant, EgdPlayer { name, country, pin }) =
                (&self.entrants[player], players[player]);
            let (surname, given) = name.trim().split_once(' ').unwrap_or((name, ""));
            let name = format!("{} {}", field(surname, "X"), field(given, "X"));
            let club: String =
                field(&entrant.club.replace(' ', ""), "xxxx").chars().take(4).collect();
            let results: Vec<_> =
                rounds.iter().map(|cells| format!("{:>8}", cells[player])).collect();
            let pin = if pin.is_empty() { String::new() } else { format!(" |{}", field(pin, "")) };
            format!(
                "{:>4} {name:<32} {:>3} {:<2} {club:<4} {score:>4} {sos:>5} {sosos:>6} {}{pin}\n",
                lines[player],
                entrant.rank,
                field(country, "XX"),
                results.join(" "),
            )
        };
        let head = [
            ("EV", comment(event.name)),
            ("PC", comment(event.place)),
            ("DT", comment(event.dates)),
            // Every result states its own handicap, so none is to be worked out from ranks.
            ("HA", "h9".to_owned()),
            ("KM", self.terms.komi(0).points().to_string()),
        ];
        let head = head.map(|(name, value)| format!("; {name}[{value}]\n"));
        let legend = ";\n; Pl Name Rk Co Club Score SOS SOSOS\n".to_owned();
        head.into_iter().chain([legend]).chain(standings.iter().map(row)).collect()
    }
}

/// Each player's result, such as `12+/w3`. What was not played has no opponent, so is not rated.
fn cells(round: &Round, lines: &[usize]) -> Vec<String> {
    let mut cells = vec!["0-".to_owned(); lines.len()];
    for game in &round.games {
        for (player, color, opponent) in game.sides() {
            let sign = ['-', '=', '+'][game.result.map_or(0, |it| it.halves(color)) as usize];
            let side = if color == Color::Black { 'b' } else { 'w' };
            cells[player] = if game.result.is_some_and(Verdict::was_played) {
                format!("{}{sign}/{side}{}", lines[opponent], game.handicap)
            } else {
                format!("0{sign}")
            };
        }
    }
    if let Some(player) = round.bye {
        "0+".clone_into(&mut cells[player]);
    }
    cells
}

fn field(text: &str, if_empty: &str) -> String {
    let text = latin(text);
    let words = text.split(|it: char| !it.is_ascii_alphanumeric() && it != '-');
    let joined = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_");
    if joined.is_empty() { if_empty.to_owned() } else { joined }
}

fn comment(text: &str) -> String {
    let text = latin(text).replace(|it: char| !it.is_ascii_graphic() || "[];|".contains(it), " ");
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
