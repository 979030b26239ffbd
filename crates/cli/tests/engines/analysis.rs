//! The analysis extensions.

use crate::engine::Engine;

fn field<'a>(line: &'a str, key: &str) -> impl Iterator<Item = &'a str> {
    line.split(' ').skip_while(move |word| *word != key).skip(1)
}

fn number(line: &str, key: &str) -> f64 {
    field(line, key).next().unwrap().parse().unwrap()
}

#[test]
fn analysis_runs_until_the_next_command() {
    let Some(mut engine) = Engine::ours("") else { return };
    engine.value("boardsize 9 / fixed_handicap 4");
    engine.write("7 kata-analyze w 1 ownership true rootInfo true pvVisits true\n");
    assert_eq!(engine.line(), "=7");
    let visits = |line: &str| number(line.split_once("rootInfo").unwrap().1, "visits");
    let line = std::iter::repeat_with(|| engine.line()).find(|line| visits(line) > 20.0).unwrap();
    // All is from the view of White, who is far behind.
    assert!(number(&line, "winrate") < 0.1 && number(&line, "scoreLead") < -10.0, "{line}");
    let ownership: Vec<f64> = field(&line, "ownership").map(|own| own.parse().unwrap()).collect();
    assert_eq!(ownership.len(), 81);
    assert!(ownership[2 * 9 + 2] < -0.3);
    assert_eq!(field(&line, "pv").next(), field(&line, "move").next());

    engine.write("8 name\n");
    assert!(engine.response().lines().all(|line| line.starts_with("info move ")));
    assert_eq!(engine.response(), "=8 Dvaoka");
}

#[test]
fn leela_zeros_format_has_whole_numbers_and_obeys_allow() {
    let Some(mut engine) = Engine::ours("") else { return };
    engine.value("boardsize 9");
    engine.write("lz-analyze b interval 1 allow b A1,B2 1 minmoves 5\n\n");
    let response = engine.response();
    let line = response.lines().last().unwrap();
    let mut moves: Vec<_> = line.split("info move ").skip(1).map(|info| &info[..2]).collect();
    moves.sort_unstable();
    assert_eq!(moves, ["A1", "B2"]);
    assert!(field(line, "winrate").next().unwrap().parse::<u16>().unwrap() <= 10_000);
    assert_eq!(engine.ask("lz-analyze ownership true"), "? syntax error");
}

#[test]
fn genmove_analyze_reports_and_then_plays() {
    let Some(mut engine) = Engine::ours("") else { return };
    for command in ["lz-genmove_analyze b 10", "kata-genmove_analyze b 10 ownership true"] {
        let response = engine.value(&format!("boardsize 9 / {command}"));
        let (reports, mv) = response.rsplit_once("\nplay ").unwrap();
        assert_eq!(field(reports.lines().last().unwrap(), "move").next(), Some(mv));
        assert_eq!(engine.ask(&format!("play w {mv}")), "? illegal move");
    }
}

#[test]
fn rules_come_back_as_they_were_set() {
    let Some(mut engine) = Engine::ours("") else { return };
    assert!(engine.value("kata-set-rules chinese / kata-get-rules").contains(r#""ko":"SIMPLE""#));
    let kgs = engine.value("kgs-rules chinese / kata-get-rules");
    assert!(kgs.contains(r#""ko":"POSITIONAL""#));
    let again = format!("kgs-rules new_zealand / kata-set-rules {kgs} / kata-get-rules");
    assert_eq!(engine.value(&again), kgs);
    for rules in ["stone-scoring", r#"{"hasButton": true}"#, r#"{"tax": "ALL"}"#] {
        assert!(engine.ask(&format!("kata-set-rules {rules}")).starts_with("? unsupported rules"));
    }
}

#[test]
fn pondering_leaves_a_tree_for_the_next_search() {
    let visits = |flags| {
        let mut engine = Engine::ours(flags)?;
        engine.value("boardsize 9 / genmove b / time_left b 100 0");
        std::thread::sleep(std::time::Duration::from_secs(2));
        let report = engine.value("kata-genmove_analyze w rootInfo true");
        report.split_once("rootInfo visits ")?.1.split(' ').next()?.parse::<u32>().ok()
    };
    let Some(without) = visits("") else { return };
    assert!(without <= 8 && visits("--ponder") > Some(8));
}
