use serde_json::json;

use crate::Desk;

const FILES: [(&str, &str); 3] = [
    ("corner.sgf", "(;AB[qd]VW[ma:sg])"),
    ("a.sgf", "(;B[jj])(;RE[W+R];B[jj];W[pq];B[po])(;GM[40]SZ[15])"),
    ("b.sgf", "(;B[what?])(;RE[W+R];B[dc];W[de])"),
];

#[test]
fn json_gives_each_games_first_match_and_the_next_moves() {
    let expected = json!({
        "matches": [{"file": "a.sgf", "index": 2, "move": 2}],
        "next": [{"at": "P16", "color": "white", "count": 1}],
    });
    assert_eq!(
        Desk::with(&FILES).run("search corner.sgf a.sgf --json").ended(0, "").lines(),
        [expected]
    );
}

#[test]
fn a_bad_game_is_reported_and_the_rest_are_searched() {
    let desk = Desk::with(&FILES);
    let run = desk.run("search corner.sgf a.sgf b.sgf");
    run.ended(1, "b.sgf: Line 1");
    let expected = "a.sgf #2: after move 2\nb.sgf #2: after move 1\nGames with this position: 2 of 3.\n  White P16: games 2, won 1, lost 1\n";
    assert_eq!(run.out, expected);
    desk.run("search missing.sgf a.sgf").ended(1, "missing.sgf");
}
