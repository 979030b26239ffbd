//! The course, problems and progress.

use std::{fs, thread};

use serde_json::{Value, json};

use crate::harness::{Browser, Storage, on_both_databases};

fn next_step(browser: &Browser) -> String {
    let next = &browser.get("/api/course").expect(200)["next"];
    format!("{}/{}", next["lesson"].as_str().unwrap(), next["step"].as_str().unwrap())
}

fn learner_path(list: &Value, place: usize) -> String {
    format!("/api/learners/{}", list["learners"][place]["id"].as_str().unwrap())
}

#[test]
fn a_solved_step_is_remembered_and_a_wrong_try_is_not() {
    on_both_databases(|storage| {
        let node = storage.start();
        let browser = node.browser().with("Accept-Language", "uk");
        let answer =
            |at| browser.post("/api/lessons/capture/one/answer", json!({"at": at})).expect(200);
        let wrong = answer("A1");
        assert_eq!(
            (&wrong["verdict"], &wrong["frames"][1]["last"]),
            (&json!("wrong"), &json!("D3"))
        );
        assert_eq!(next_step(&browser), "welcome/ancient");
        assert!(answer("D3")["text"].as_str().unwrap().contains("Ви його взяли"));

        drop(node);
        let node = storage.start();
        assert_eq!(next_step(&browser.on(&node)), "capture/group");
    });
}

#[test]
fn steps_done_at_once_are_all_kept_for_one_learner() {
    on_both_databases(|storage| {
        let node = storage.start();
        let browser = node.browser();
        thread::scope(|scope| {
            for step in ["ancient", "aim", "sizes", "first-stone", "turns"] {
                let (browser, path) = (&browser, format!("/api/lessons/welcome/{step}/done"));
                scope.spawn(move || assert_eq!(browser.post(&path, json!({})).status, 204));
            }
        });
        let learners = &browser.get("/api/learners").expect(200)["learners"];
        assert_eq!(
            (learners.as_array().unwrap().len(), &learners[0]["lessons_done"]),
            (1, &json!(1))
        );
    });
}

#[test]
fn each_learner_has_progress_that_can_be_carried_in_a_file() {
    on_both_databases(|storage| {
        let node = storage.start();
        let browser = node.browser();
        let olia =
            learner_path(&browser.post("/api/learners", json!({"name": " Оля\n"})).expect(201), 0);
        browser.post("/api/lessons/ko/take/answer", json!({"at": "D4"})).expect(200);
        browser.post("/api/learners", json!({"name": "Тарас"})).expect(201);
        assert_eq!(next_step(&browser), "welcome/ancient");
        browser.send("PATCH", &olia, r#"{"current": true}"#).expect(200);
        assert_eq!(next_step(&browser), "ko/retake");

        let file = browser.get(&format!("{olia}/export")).text;
        assert_eq!(browser.send("DELETE", &olia, "").status, 204);
        assert_eq!(browser.get("/api/course").json()["learner"], "Тарас");
        for _ in 0..2 {
            let list = browser.send("POST", "/api/learners/import", &file).expect(200);
            assert_eq!(list["learners"].as_array().unwrap().len(), 2);
        }
        assert_eq!(browser.get("/api/course").json()["learner"], "Оля");
        assert_eq!(next_step(&browser), "ko/retake");

        let import = |text: &str| browser.send("POST", "/api/learners/import", text).refusal();
        assert_eq!(import("(;SZ[9])"), "422 not_progress");
        assert_eq!(import(&file.replace("\"version\":1", "\"version\":9")), "422 newer_version");
        assert_eq!(import(&file.replace("\"level\"", "\"x\"")), "422 damaged");
    });
}

#[test]
fn on_a_shared_server_a_browser_sees_only_its_own_learners() {
    let storage = Storage::sqlite();
    let node = storage.start_with(|config| config.public_url = Some("http://go.example".into()));
    let (one, other) = (node.browser(), node.browser());
    let path = learner_path(&one.post("/api/learners", json!({"name": "Оля"})).expect(201), 0);
    assert_eq!(other.get("/api/learners").json()["learners"], json!([]));
    assert_eq!(other.get(&format!("{path}/export")).refusal(), "404 not_found");
    assert_eq!(other.send("DELETE", &path, "").refusal(), "404 not_found");
    assert_eq!(other.send("PATCH", &path, r#"{"name": "x"}"#).refusal(), "404 not_found");
}

#[test]
fn a_position_from_a_game_is_solved_missed_and_set_again() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let browser = node.browser();
    let rows = [".......", ".......", ".......", ".......", "XXXXX..", "OOOOX..", "...OX.."];
    let position = json!({"rows": rows, "turn": "black", "goal": "kill", "target": "A2"});
    let added = browser.post("/api/problems", position).expect(201);
    assert_eq!(browser.get("/api/problems/next").json()["id"], added["id"]);
    let path = format!("/api/problems/{}", added["id"].as_str().unwrap());
    assert_eq!(browser.post(&format!("{path}/hint"), json!({})).json()["answer"], "B1");
    assert_eq!(browser.post(&format!("{path}/result"), json!({"solved": false})).status, 204);

    for _ in 0..3 {
        let id = browser.get("/api/problems/next").json()["id"].clone();
        assert_ne!(id, added["id"]);
        browser.post(
            &format!("/api/problems/{}/result", id.as_str().unwrap()),
            json!({"solved": true}),
        );
    }
    let again = browser.get("/api/problems/next").expect(200);
    assert_eq!(
        (&again["id"], &again["start"]["position"]["turn"]),
        (&added["id"], &json!("white"))
    );
    let ask =
        |action, body| browser.post(&format!("{path}/{action}?variant={}", again["variant"]), body);
    let turned = ask("hint", json!({})).json()["answer"].clone();
    assert_ne!(turned, "B1");
    assert_eq!(ask("answer", json!({"at": turned})).json()["verdict"], "solved");
}

#[test]
fn bad_requests_are_refused() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let browser = node.browser();
    let step = "/api/lessons/ladder/first/answer";
    let no_answer = json!({"rows": ["..", ".."], "turn": "black", "goal": "best"});
    let cases = [
        ("/api/lessons/ladder/none/answer", json!({"at": "A1"}), "404 not_found"),
        ("/api/problems/none/result", json!({"solved": true}), "404 not_found"),
        (step, json!({}), "422 invalid"),
        (step, json!({"at": "I9"}), "422 invalid"),
        (step, json!({"at": "A1", "history": ["F6", "F6"]}), "422 invalid"),
        ("/api/learners", json!({"name": "я".repeat(41)}), "422 invalid"),
        ("/api/problems", no_answer, "422 invalid"),
    ];
    for (path, body, refusal) in cases {
        assert_eq!(browser.post(path, body.clone()).refusal(), refusal, "{path} {body}");
    }
    assert_eq!(browser.post(step, json!({"at": "Z25"})).json()["verdict"], "void");
    assert_eq!(browser.get("/api/worksheet?theme=net&sheet=0").status, 404);
    assert_eq!(browser.get("/api/learners").json()["learners"], json!([]));
}

#[test]
fn a_result_sent_again_counts_once() {
    let storage = Storage::sqlite();
    let node = storage.start();
    let browser = node.browser();
    let set = browser.get("/api/problems/next?theme=net").expect(200);
    let path = format!("/api/problems/{}/result", set["id"].as_str().unwrap());
    let send = |solved: bool| {
        assert_eq!(
            browser.post(&path, json!({"solved": solved, "round": set["round"]})).status,
            204
        );
        browser.get("/api/problems/next").json()["round"].clone()
    };
    assert_eq!([send(false), send(false), send(true)], [1, 1, 1]);
    let themes = browser.get("/api/problems").expect(200);
    assert!(themes["themes"].as_array().unwrap().iter().all(|theme| theme["solved"] == 0));
}

#[test]
fn a_sheets_instruction_fits_each_of_its_problems() {
    let storage = Storage::sqlite();
    let node = storage.start();
    for theme in ["capture", "escape"] {
        let sheet =
            node.browser().get(&format!("/api/worksheet?theme={theme}&sheet=2")).expect(200);
        let problems = sheet["problems"].as_array().unwrap();
        let single = problems.iter().filter(|it| it["marked"].as_array().unwrap().len() == 1);
        let ending = match single.count() {
            0 => "marked stones.",
            12 => "marked stone.",
            _ => "marked stone or stones.",
        };
        assert!(sheet["text"].as_str().unwrap().ends_with(ending), "{}", sheet["text"]);
    }
}

#[test]
fn a_teachers_lesson_appears_and_a_broken_one_is_reported() {
    let (storage, lessons) = (Storage::sqlite(), tempfile::tempdir().unwrap());
    let node = storage.start_with(|config| config.lessons = Some(lessons.path().into()));
    let write = |name: &str, data: &str| {
        let folder = lessons.path().join(name);
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("lesson.toml"), data).unwrap();
        fs::write(folder.join("uk.ftl"), "\u{feff}title = Клуб\r\nhi = Вітаємо!\r\n").unwrap();
    };
    let sound = "format = 1\n[[step]]\nid = 'hi'\nsize = 9\nblack = 'A1'";
    let claiming = |count| format!("{sound}\nclaims = [{{ stone = 'A1', liberties = {count} }}]");
    write(".hidden", "");
    write("0-club", sound);
    write("01-welcome", &claiming(3));
    write("1-broken", "format =");
    write("2-club", sound);
    let browser = node.browser();
    let course = browser.get("/api/course").expect(200);
    let extra = &course["chapters"].as_array().unwrap().last().unwrap()["lessons"];
    assert_eq!((extra.as_array().unwrap().len(), &extra[0]["title"]), (1, &json!("Клуб")));
    assert_eq!(browser.get("/api/lessons/club").json()["steps"][0]["text"], "Вітаємо!");
    assert_eq!(browser.get("/api/lessons/welcome").json()["title"], "What Go is");
    let causes = [("0-club", "used twice"), ("01-welcome", "gives: 2"), ("1-broken", "line 1")];
    assert_eq!(course["left_out"].as_array().unwrap().len(), causes.len());
    for (said, (folder, cause)) in course["left_out"].as_array().unwrap().iter().zip(causes) {
        assert!(said["folder"] == folder && said["faults"].to_string().contains(cause), "{said}");
    }

    write("01-welcome", &claiming(2));
    let course = browser.get("/api/course").expect(200);
    assert_eq!(course["chapters"][0]["lessons"][0]["title"], "Клуб");
    assert_eq!(course["left_out"].as_array().unwrap().len(), 2);
}
