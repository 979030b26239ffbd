use serde_json::json;

use super::{School, shared, text};
use crate::harness::{Browser, RUNTIME, Storage, on_both_databases};

#[test]
fn a_name_moves_to_another_phone_only_with_the_teachers_consent() {
    on_both_databases(|storage| {
        let node = shared(storage);
        let school = School::new(&node, &["Оля", " ", "Тарас"]);
        let (first, second, rogue) = (node.browser(), node.browser(), node.browser());
        let typed = format!("{} {}", &school.code[..4], &school.code[4..]);
        let door = first.post("/api/classes/find", json!({"code": typed})).expect(200);
        assert_eq!(door["pupils"][1], json!({"id": school.ids[1], "name": "Тарас"}));
        assert_eq!(school.knock(&first, 0).expect(200)["name"], "Оля");
        let game = &school.round(json!({}))[0];

        let waiting = school.knock(&second, 0);
        assert_eq!([waiting.refusal(), school.knock(&rogue, 0).refusal()], ["409 name_taken"; 2]);
        let ticket = school.get("/room")["desk"]["pupils"][0]["tickets"][0].clone();
        assert!(waiting.text.contains(&ticket.to_string()));
        school.change(json!({"type": "allow", "pupil": school.ids[0], "ticket": ticket}));
        assert_eq!(school.knock(&rogue, 0).status, 409);
        assert_eq!(school.knock(&second, 0).expect(200)["id"], school.ids[0]);
        school.knock(&first, 0).expect(200);
        let seat = school.seat(&[second], game, "black");

        let path = school.path(&format!("/pupils/{}/devices", school.ids[0]));
        assert_eq!(school.teacher.send("DELETE", &path, "").status, 204);
        assert_eq!(first.get(&school.path("/room")).status, 403);
        assert_eq!(seat.act("E5").refusal(), "403 no_seat");
        school.knock(&rogue, 0).expect(200);
        school.seat(&[rogue], game, "black").play("E5");
    });
}

#[test]
fn a_renewed_code_replaces_the_old_and_guessing_is_limited() {
    let storage = Storage::sqlite();
    let node = shared(&storage);
    let (mut school, phone) = (School::new(&node, &["Оля"]), node.browser());
    let renewed = text(&school.change(json!({"type": "renew_code"}))["desk"]["code"]);
    assert_eq!(school.knock(&phone, 0).refusal(), "403 wrong_code");
    school.code = renewed;
    assert!((0..30).all(|_| school.knock(&phone, 0).status == 200));
    let guess = |n: u32| phone.post("/api/classes/find", json!({"code": n.to_string()})).status;
    assert_eq!((0..30).map(guess).filter(|&status| status == 403).count(), 19);
    assert_eq!(school.knock(&phone, 0).status, 429);
}

/// The routes come from the server's own description, so a new one is tried without being listed.
#[test]
fn every_route_keeps_to_its_role() {
    const FOR_PUPILS: [&str; 4] = ["get /room", "get /live", "post /board", "get /tasks/{task}"];
    let storage = Storage::sqlite();
    let node = shared(&storage);
    let (school, other) = (School::new(&node, &["Оля", "Тарас"]), School::new(&node, &["Іван"]));
    let (phones, strangers) = (school.phones(&node), other.phones(&node));
    let paths = school.teacher.get("/api/openapi.json").expect(200)["paths"].clone();
    let mut tried = 0;
    for (path, methods) in paths.as_object().unwrap() {
        let Some(tail) = path.strip_prefix("/api/classes/{id}") else { continue };
        for method in methods.as_object().unwrap().keys() {
            let route = format!("{method} {tail}");
            let url = school.path(&tail.replace("{pupil}", &school.ids[1]).replace(['{', '}'], ""));
            let body =
                json!({"code": other.code, "pupil": school.ids[1], "secret": "x"}).to_string();
            let status = |who: &Browser| who.send(&method.to_uppercase(), &url, &body).status;
            for outsider in [&node.browser(), &other.teacher, &strangers[0]] {
                assert_eq!(status(outsider), 403, "{route}");
            }
            assert_eq!(status(&phones[0]) != 403, FOR_PUPILS.contains(&&*route), "{route}");
            if method != "delete" {
                assert_eq!(status(&school.teacher) == 403, route == "post /join", "{route}");
            }
            tried += 1;
        }
    }
    assert!(tried > 15);
    let room = school.room(&phones[0]).to_string();
    assert!(!room.contains(&school.code) && !room.contains("Тарас"));
    let classmate = format!("/api/learners/{}", school.ids[1]);
    assert_eq!(phones[0].get(&format!("{classmate}/export")).status, 404);
    assert_eq!(phones[1].send("DELETE", &classmate, "").refusal(), "422 in_class");
}

#[test]
fn on_a_laptop_a_pupil_gets_lessons_and_nothing_of_the_teachers() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let school = School::new(&node, &["Оля"]);
    let record = school.teacher.send("POST", "/api/records?name=secret", "(;SZ[9];B[ee])").json();
    let site = school.teacher.send("PUT", "/api/site/network", r#"{"open": true}"#).expect(200);
    let phone = Browser::at(&format!("http://127.0.0.1:{}", site["port"]));
    assert_eq!(phone.get("/api/course").status, 403);
    school.knock(&phone, 0).expect(200);
    phone.get("/api/course").expect(200);
    assert_eq!(phone.get("/api/learners").expect(200)["learners"].as_array().unwrap().len(), 1);
    assert_eq!(phone.get(&format!("/api/records/{}", text(&record["id"]))).status, 404);
    assert_eq!(phone.get("/metrics").status, 403);
    assert_eq!(phone.post("/api/classes", json!({"name": "Мій"})).status, 403);
    assert_eq!(phone.send("PUT", "/api/site/network", r#"{"open": false}"#).status, 403);
}

#[test]
fn a_second_teacher_comes_by_a_link_that_works_once() {
    let storage = Storage::sqlite();
    let node = shared(&storage);
    let (school, second, third) = (School::new(&node, &["Оля"]), node.browser(), node.browser());
    let link = school.post("/teachers", json!({})).expect(201);
    assert_eq!(school.phones(&node)[0].post(&school.path("/teach"), link.clone()).status, 403);
    second.post(&school.path("/teach"), link.clone()).expect(200);
    assert_eq!(third.post(&school.path("/teach"), link).refusal(), "403 wrong_link");
    assert_eq!(second.get(&school.path("")).expect(200)["pupils"][0]["name"], "Оля");
    school.change(json!({"type": "drop_other_teachers"}));
    assert_eq!(second.get(&school.path("")).status, 403);
}

#[test]
fn names_are_read_from_files_as_spreadsheets_save_them() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let excel =
        "№;Прізвище;Ім'я;Телефон батьків\r\n1;Коваль;Оля;050\r\n;;;\r\n2;Їжак;Тарас;067\r\n";
    let in_1251 = |c: char| match c {
        'А'..='я' => (c as u32 - 0x350) as u8,
        _ => [('№', 0xb9), ('і', 0xb3), ('І', 0xb2), ('Ї', 0xaf)]
            .iter()
            .find(|it| it.0 == c)
            .map_or(c as u8, |it| it.1),
    };
    let utf16 = "\u{feff}Коваль\tОля\r\nЇжак\tТарас".encode_utf16().flat_map(u16::to_le_bytes);
    let files: [Vec<u8>; 6] = [
        excel.chars().map(in_1251).collect(),
        format!("\u{feff}sep=;\r\n{excel}").into(),
        "3-Б,\n\nStudent name,Parent name\n\"Коваль  Оля\",Ніна\nЇжак Тарас,Петро".into(),
        "1,Коваль Оля,olia@example.org\r2,Їжак Тарас,".into(),
        "Коваль\u{a0}Оля \n\nЇжак Тарас\n".into(),
        utf16.collect(),
    ];
    let read = |file: &[u8]| node.browser().send("POST", "/api/classes/names", file);
    for file in files {
        assert_eq!(read(&file).expect(200)["names"], json!(["Коваль Оля", "Їжак Тарас"]));
    }
    assert!(read(b"PK\x03\x04\0\0").text.contains("CSV"));
    let start =
        |pupils| node.browser().post("/api/classes", json!({"name": "А", "pupils": pupils}));
    assert!(start(json!(["Оля", "оля "])).text.contains("оля"));
    assert!(start((0..201).map(|n| n.to_string()).collect()).text.contains("200"));
}

#[test]
fn a_backup_brings_a_class_back_and_deleting_leaves_nothing() {
    let storage = Storage::sqlite();
    let (node, mut file) = (shared(&storage), Vec::new());
    let mut school = School::new(&node, &["Оля", "Тарас", "Іван"]);
    let mut phones = school.phones(&node);
    let games = school.round(json!({}));
    RUNTIME.block_on(dvaoka_server::backup(&storage.database, &mut file)).unwrap();
    on_both_databases(|other| {
        RUNTIME.block_on(dvaoka_server::restore(&other.database, &*file)).unwrap();
        let restored = shared(other);
        let phones: Vec<_> = phones.iter().map(|phone| phone.on(&restored)).collect();
        assert_eq!(school.teacher.on(&restored).get(&school.path("")).expect(200), school.get(""));
        school.seat(&phones, &games[0], "black").play("E5");
    });

    school.change(json!({"type": "archive", "archived": true}));
    assert_eq!(school.knock(&phones[0], 0).status, 403);
    assert_eq!(phones[0].get("/api/classes").expect(200), json!([]));
    school.change(json!({"type": "archive", "archived": false}));
    let gone = text(&games[0]["black"]);
    assert_eq!(
        school.teacher.send("DELETE", &school.path(&format!("/pupils/{gone}")), "").status,
        204
    );
    let phone = phones.remove(school.ids.iter().position(|id| *id == gone).unwrap());
    school.ids.retain(|id| *id != gone);
    assert_eq!(phone.get("/api/me").expect(200)["name"], "");
    assert_eq!(school.get("/boards")["games"].as_array().unwrap().len(), 1);
    assert_eq!(school.teacher.send("DELETE", &school.path(""), "").status, 204);
    for game in &games {
        assert_eq!(phone.get(&format!("/api/games/{}", text(&game["id"]))).status, 404);
    }
    assert!(phones.iter().all(|phone| phone.get("/api/learners").json()["learners"] == json!([])));
}
