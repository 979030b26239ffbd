//! Games by link.

use serde_json::{Value, json};

use crate::harness::{Browser, Storage, on_both_databases};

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
    for (path, methods) in description["paths"].as_object().unwrap() {
        if !open_to_guests.contains(&path.as_str())
            && !path.starts_with("/api/games/{id}/")
            && !path.starts_with("/api/reviews/")
        {
            for method in methods.as_object().unwrap().keys() {
                let answer =
                    guest.send(&method.to_uppercase(), &path.replace(['{', '}'], ""), "{}");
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
