//! Games by link.

use serde_json::{Value, json};

use crate::harness::{Browser, Node, Storage, on_both_databases};

#[test]
fn the_first_to_join_takes_the_seat_and_looking_takes_nothing() {
    on_both_databases(|storage| {
        let node = storage.start();
        let host = node.browser().new_game(json!({"opponent": "friend", "color": "white"}));
        assert_eq!(node.browser().get(&host.path("/join")).status, 405);
        assert_eq!(
            (&host.game()["phase"], host.act("E5").refusal().as_str()),
            (&json!("waiting"), "422 waiting")
        );
        assert_eq!(
            node.browser().post(&host.path("/join"), json!({"invite": host.token})).refusal(),
            "403 wrong_invite"
        );

        let friend = node.browser();
        let guest = friend.seated(&friend.join(&host).expect(200));
        assert_eq!(node.browser().join(&host).refusal(), "409 seat_taken");
        assert_eq!(host.act("E5").refusal(), "422 not_your_turn");
        let sent = json!({"type": "move", "at": "E5", "version": 1});
        assert_eq!(guest.post("/actions", sent.clone()).expect(200)["names"]["black"], "Гість");
        assert_eq!(guest.post("/actions", sent).refusal(), "409 stale");

        let mut invited = host.clone();
        invited.token = host.invite.as_str().unwrap().into();
        assert_eq!(invited.act("D5").refusal(), "403 no_seat");
        let public = host.game().to_string();
        assert!(
            [&host.token, &guest.token, &invited.token]
                .iter()
                .all(|secret| !public.contains(*secret))
        );
    });
}

#[test]
fn undo_needs_consent() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let (black, white) = node.browser().pair(&node.browser(), json!({}));
    black.play("E5");
    assert_eq!(white.act("undo").refusal(), "422 nothing_to_undo");
    assert_eq!(black.play("undo")["undo_request"], "black");
    assert_eq!(black.act("undo").refusal(), "422 out_of_place");
    assert_eq!(white.play("decline")["undo_request"], Value::Null);
    black.play("undo");
    assert_eq!(white.play("C3")["undo_request"], Value::Null);
    black.play("undo");
    assert_eq!(white.play("undo")["moves"], json!([]));
}

#[test]
fn a_change_to_the_dead_stones_withdraws_both_acceptances() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let (black, white) = node.browser().pair(&node.browser(), json!({}));
    for (player, word) in [(&black, "E5"), (&white, "C3"), (&black, "pass")] {
        player.play(word);
    }
    assert_eq!(white.browser.get(&white.path("/hint")).refusal(), "422 no_advice");
    white.play("pass accept");
    assert_eq!(black.play("mark:C3")["accepted"], json!({"black": false, "white": false}));
    assert_eq!(black.play("accept")["phase"], "counting");
    assert_eq!(white.play("resume")["dead"], json!([]));
    black.play("pass");
    assert_eq!(white.play("pass accept")["phase"], "counting");
    assert_eq!(black.play("accept")["phase"], "finished");
}

#[test]
fn a_rematch_swaps_the_colors_and_keeps_the_tokens() {
    on_both_databases(|storage| {
        let node = storage.start();
        let (mut host, mut guest) = node.browser().pair(&node.browser(), json!({"size": 13}));
        assert_eq!(host.act("rematch").refusal(), "422 out_of_place");
        assert_eq!(guest.play("resign rematch")["rematch"], Value::Null);
        let said = host.post("/actions", json!({"type": "say", "phrase": "good_game"})).expect(200);
        assert_eq!(
            (&said["said"]["phrase"], &said["said"]["by"]),
            (&json!("good_game"), &json!("black"))
        );
        host.id = host.play("rematch")["rematch"].as_str().unwrap().into();
        guest.id.clone_from(&host.id);
        assert_eq!(host.act("D4").refusal(), "422 not_your_turn");
        let game = guest.play("D4");
        assert_eq!((&game["width"], &game["names"]["black"]), (&json!(13), &json!("Гість")));
    });
}

#[test]
fn a_private_link_moves_the_seat() {
    on_both_databases(|storage| {
        let node =
            storage.start_with(|config| config.public_url = Some("https://go.example".into()));
        let (laptop, _) = node.browser().pair(&node.browser(), json!({}));
        let mut link = laptop.clone();
        link.browser = node.browser();
        assert_eq!(link.browser.post(&link.path("/seat"), json!({})).refusal(), "403 no_seat");
        let phone = link.browser.seated(&link.post("/seat", json!({})).expect(200));
        assert_eq!(laptop.act("E5").refusal(), "403 no_seat");
        phone.play("E5");
        let listed =
            |browser: &Browser| browser.get("/api/games").json()["games"].as_array().unwrap().len();
        assert_eq!(
            [listed(&laptop.browser), listed(&phone.browser), listed(&node.browser())],
            [1, 1, 0]
        );
    });
}

#[test]
fn a_guest_on_the_local_network_reaches_only_games_with_friends() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let owner = node.browser();
    let private = owner.new_game(json!({}));
    let switch = |open| {
        owner.send("PUT", "/api/site/network", json!({"open": open}).to_string()).expect(200)
    };
    let door = format!("127.0.0.1:{}", switch(true)["port"]);
    let guest = Browser::at(&format!("http://{door}"));
    assert_eq!(guest.get("/api/site").json()["guest"], true);

    let (host, friend) = owner.pair(&guest, json!({}));
    host.play("E5");
    friend.play("D5");
    assert_eq!(guest.get(&private.path("")).refusal(), "404 not_found");
    assert_eq!(guest.send("DELETE", &private.path(""), "").refusal(), "404 not_found");
    let description = guest.get("/api/openapi.json").json();
    let open_to_guests =
        ["/api/games/{id}", "/api/site", "/api/qr", "/api/me", "/api/learners/link", "/healthz"];
    // A class checks each caller's part in it, which its own tests try.
    let class_door =
        ["/api/classes", "/api/classes/find", "/api/classes/names", "/api/classes/results"];
    let class = json!({"name": "5-А"});
    owner.post("/api/classes", class.clone()).expect(201);
    assert_eq!(guest.post("/api/classes", class).status, 403);
    assert_eq!(guest.get("/api/classes").expect(200), json!([]));
    for (path, methods) in description["paths"].as_object().unwrap() {
        if !open_to_guests.contains(&path.as_str())
            && !path.starts_with("/api/games/{id}/")
            && !path.starts_with("/api/reviews/")
            && !path.starts_with("/api/classes/{id}")
            && !class_door.contains(&path.as_str())
        {
            let is_wall_list = |method: &str| method == "get" && path == "/api/tournaments/{id}";
            for method in methods.as_object().unwrap().keys().filter(|it| !is_wall_list(it)) {
                // A refusal that leaves the body unread may end the connection.
                let answer = guest.with("connection", "close").send(
                    &method.to_uppercase(),
                    &path.replace(['{', '}'], ""),
                    "{}",
                );
                assert_eq!(answer.refusal(), "403 forbidden", "{method} {path}");
            }
        }
    }

    let mut live = friend.watch();
    live.until(|_| true);
    switch(false);
    assert!(live.0.read().unwrap().is_close());
    crate::harness::eventually(|| std::net::TcpStream::connect(&door).err());
}

#[test]
fn a_join_whose_answer_was_lost_gets_the_same_seat_again() {
    on_both_databases(|storage| {
        let node = storage.start();
        let host = node.browser().new_game(json!({"opponent": "friend"}));
        let join = |key: &str| {
            node.browser().post(&host.path("/join"), json!({"invite": host.invite, "key": key}))
        };
        let (first, again) = (join("mine").expect(200), join("mine").expect(200));
        assert_eq!((&again["token"], &again["seat"]), (&first["token"], &json!("white")));
        assert_eq!(again["game"]["version"], 1);
        assert_eq!(join("another").refusal(), "409 seat_taken");

        let shared =
            storage.start_with(|config| config.public_url = Some("https://go.example".into()));
        let (host, friend) = shared.browser().pair(&shared.browser(), json!({"color": "white"}));
        friend.browser.seated(&friend.browser.join(&host).expect(200)).play("E5");
        assert_eq!(host.browser.join(&host).refusal(), "409 seat_taken");
        assert_eq!(shared.browser().join(&host).refusal(), "409 seat_taken");
    });
}

#[test]
fn a_rematch_keeps_the_handicap_with_the_weaker_player() {
    on_both_databases(|storage| {
        let node =
            storage.start_with(|config| config.public_url = Some("https://go.example".into()));
        let terms = json!({"handicap": 3, "color": "white"});
        let (mut strong, mut weak) = node.browser().pair(&node.browser(), terms);
        assert_eq!(weak.play("resign rematch")["rematch_swaps"], false);
        strong.id = strong.play("rematch")["rematch"].as_str().unwrap().into();
        weak.id.clone_from(&strong.id);
        let game = strong.play("E5");
        assert_eq!((&game["handicap"], &game["names"]["black"]), (&json!(3), &json!("Гість")));
        weak.play("E6");
        assert_eq!(weak.browser.post(&weak.path("/seat"), json!({})).expect(200)["seat"], "black");
    });
}

#[test]
fn a_declined_rematch_names_who_declined_and_a_withdrawn_one_nobody() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let (black, white) = node.browser().pair(&node.browser(), json!({}));
    black.play("resign rematch");
    assert_eq!(white.play("decline")["rematch_declined"], "white");
    assert_eq!(black.play("rematch")["rematch_declined"], Value::Null);
    assert_eq!(black.play("decline")["rematch_declined"], Value::Null);
}

#[test]
fn deleting_a_game_tells_the_friend_and_resigns_only_an_unfinished_one() {
    on_both_databases(|storage| {
        let node =
            storage.start_with(|config| config.public_url = Some("https://go.example".into()));
        for (before, result) in [("E5", "B+R"), ("resign rematch", "W+R")] {
            let (black, white) = node.browser().pair(&node.browser(), json!({}));
            black.play(before);
            let mut live = black.watch();
            assert_eq!(white.browser.send("DELETE", &white.path(""), "").status, 204);
            let game = live.until(|game| game["left"]["white"] == true);
            assert_eq!((&game["result"], &game["left"]["black"]), (&json!(result), &json!(false)));
            assert_eq!(game["rematch_offers"]["black"], false);
            assert_eq!(black.act("rematch").refusal(), "422 out_of_place");
        }
    });
}

#[test]
fn the_device_that_a_seat_has_left_is_told_and_is_no_longer_present() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let (laptop, friend) = node.browser().pair(&node.browser(), json!({}));
    let (mut old, mut opposite) = (laptop.watch(), friend.watch());
    old.0.send(json!({"token": laptop.token, "check": true}).to_string().into()).unwrap();
    opposite.until(|game| game["present"]["black"] == true);
    laptop.post("/seat", json!({})).expect(200);
    assert_eq!(old.until(|news| news["error"].is_object())["error"]["code"], "no_seat");
    opposite.until(|game| game["present"]["black"] == false);
}

#[test]
fn a_guest_is_let_back_in_after_a_restart_with_the_clocks_held() {
    let storage = Storage::sqlite();
    let switch = |node: &Node, open: bool| {
        let body = json!({"open": open}).to_string();
        node.browser().send("PUT", "/api/site/network", body).expect(200)["port"].clone()
    };
    let node = storage.start();
    let guest = Browser::at(&format!("http://127.0.0.1:{}", switch(&node, true)));
    assert_eq!(guest.get("/api/site").json()["own_computer"], true);
    let terms = json!({"color": "white", "clock": {"type": "absolute", "main": 600}});
    let (host, friend) = node.browser().pair(&guest, terms);
    friend.play("E5");
    host.play("C3");
    drop(node);

    let node = storage.start();
    let left = || friend.game()["clocks"]["black"]["showing"].as_u64().unwrap();
    let on_return = left();
    std::thread::sleep(std::time::Duration::from_millis(50));
    assert_eq!(left(), on_return);
    friend.play("D4");
    switch(&node, false);
    drop(node);
    assert_eq!(storage.start().browser().get("/api/site").json()["open"], false);
}
