//! Several nodes on one database.

use std::thread;

use serde_json::json;

use crate::harness::{Storage, eventually, execute, on_both_databases};

#[test]
fn players_on_different_nodes_see_each_others_moves() {
    on_both_databases(|storage| {
        let (first, second) = (storage.start(), storage.start());
        let (black, white) = first.browser().pair(&second.browser(), json!({}));
        let (mut black_sees, mut white_sees) = (black.watch(), white.watch());
        black.play("E5");
        white_sees.until(|game| game["moves"] == json!(["E5"]));
        white.play("C3");
        assert_eq!(black_sees.until(|game| game["version"] == 3), white.game());
    });
}

#[test]
fn of_racing_actions_exactly_one_wins() {
    on_both_databases(|storage| {
        let nodes = [storage.start(), storage.start()];
        let host = nodes[0].browser().new_game(json!({"opponent": "friend"}));
        let race = |run: &(dyn Fn(usize) -> u16 + Sync)| {
            let racers = thread::scope(|scope| {
                [1, 2, 3, 4, 5, 6]
                    .map(|n| scope.spawn(move || run(n)))
                    .map(|racer| racer.join().unwrap())
            });
            racers.iter().filter(|&&status| status == 200).count()
        };
        assert_eq!(race(&|n| nodes[n % 2].browser().join(&host).status), 1);
        assert_eq!(race(&|n| host.on(&nodes[n % 2]).act(&format!("A{n}")).status), 1);
        assert_eq!(host.game()["version"], 2);
    });
}

#[test]
fn each_side_sees_whether_the_other_is_there() {
    let Some(storage) = Storage::postgres() else { return };
    let (first, second) = (storage.start(), storage.start());
    let (black, white) = first.browser().pair(&second.browser(), json!({}));
    let mut black_sees = black.sit();
    black_sees.until(|game| game["present"] == json!({"black": true, "white": false}));
    let mut white_sees = white.sit();
    white_sees.until(|game| game["present"] == json!({"black": true, "white": true}));
    black_sees.until(|game| game["present"]["white"] == true);
    drop(white_sees);
    black_sees.until(|game| game["present"]["white"] == false);
}

#[test]
fn a_database_outage_gives_503_and_then_heals() {
    let Some(storage) = Storage::postgres() else { return };
    let (admin, url) = (dvaoka_peers::postgres().unwrap(), storage.url());
    let name = url.rsplit_once('/').unwrap().1;
    let (first, second) = (storage.start(), storage.start());
    let player = first.browser().new_game(json!({}));
    let mut live = player.on(&second).watch();
    live.until(|_| true);

    execute(&admin, &format!("ALTER DATABASE {name} ALLOW_CONNECTIONS false"));
    execute(
        &admin,
        &format!(
            "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE datname = '{name}'"
        ),
    );
    assert_eq!(player.act("E5").refusal(), "503 database");
    assert_eq!(player.browser.get("/healthz").status, 503);

    execute(&admin, &format!("ALTER DATABASE {name} ALLOW_CONNECTIONS true"));
    eventually(|| (player.act("D4").status == 200).then_some(()));
    assert_eq!(live.until(|game| game["version"] == 1)["moves"], json!(["D4"]));
}
