use serde_json::{Value, json};

use super::{School, shared, text};
use crate::{
    harness::{Answer, Storage, on_both_databases},
    phone::Phone,
};

const OWN: &str = "(;SZ[5]AB[ba]AW[aa]PL[B](;B[ab]C[RIGHT])(;B[cc];W[ab]C[Wrong]))";

/// Sets a lesson, two problems, one of the teacher's own and a game.
fn set_task(school: &School) -> (String, Value) {
    let set = school.teacher.send("POST", "/api/sets?name=Own", OWN).expect(200);
    let task = json!({
        "title": "На вівторок", "due": "2027-01-12", "lessons": ["rules-test"], "games": 1, "key": "once",
        "problems": {"theme": "capture", "difficulty": 1, "count": 2},
        "own": {"set": set["id"], "from": 1, "count": 5},
    });
    school.post("/tasks", task.clone()).expect(201);
    let tasks = school.post("/tasks", task).expect(201)["tasks"].clone();
    assert_eq!((tasks.as_array().unwrap().len(), &tasks[0]["parts"]), (1, &json!(5)));
    let id = text(&tasks[0]["id"]);
    let view = school.get(&format!("/tasks/{id}"));
    (id, view)
}

/// Does the lesson with one slip, and the first problem at the second try. Gives that problem's id
/// and the wrong move.
fn work(post: impl Fn(&str, Value) -> Answer, task: &Value) -> (String, String) {
    let step = |id: &str, tried: Value| {
        post(&format!("/api/lessons/rules-test/{id}/answer"), tried).expect(200)
    };
    assert_eq!(step("two", json!({"choice": 1}))["verdict"], "wrong");
    step("one", json!({"at": "C5"}));
    step("two", json!({"choice": 2}));
    let id = text(&task["problems"][0]["id"]);
    let ask =
        |what: &str, tried: Value| post(&format!("/api/problems/{id}/{what}"), tried).expect(200);
    let is_wrong = |at: &&str| ask("answer", json!({"at": at}))["verdict"] == "wrong";
    let wrong = ["A1", "J9", "A9", "J1"].into_iter().find(is_wrong).unwrap();
    let mut reply = json!({"history": []});
    while reply["verdict"] != "solved" {
        let at = ask("hint", json!({"history": reply["history"]}))["answer"].clone();
        reply = ask("answer", json!({"history": reply["history"], "at": at}));
    }
    (id, wrong.into())
}

#[test]
fn work_on_the_server_reaches_the_teacher_with_each_wrong_move() {
    on_both_databases(|storage| {
        let node = shared(storage);
        let school = School::new(&node, &["=Оля", "Тарас"]);
        let phones = school.phones(&node);
        let (_, task) = set_task(&school);
        let (problem, wrong) = work(|path, body| phones[0].post(path, body), &task);
        let set = phones[0].send("POST", "/api/sets?name=Task", text(&task["own"])).expect(200);
        let own = text(&task["problems"][2]["id"]);
        phones[0]
            .post(
                &format!("/api/sets/{}/problems/{own}/answer", text(&set["id"])),
                json!({"at": "C3"}),
            )
            .expect(200);
        let game = phones[0].new_game(json!({}));
        game.play("E5 C3 G3 C7 G7 resign");

        let pupils = school.get("")["pupils"].clone();
        assert_eq!([&pupils[0]["lessons_done"], &pupils[1]["lessons_done"]], [1, 0]);
        let done = &pupils[0]["homework"][0];
        assert_eq!((done["done"].as_array().unwrap().len(), &done["games"]), (2, &json!(1)));
        assert_eq!(done["wrong"], json!({problem: [wrong], "rules-test/two": ["1"], own: ["C3"]}));
        assert_eq!(pupils[1]["homework"][0], json!({"done": [], "games": 0, "wrong": {}}));
        let csv = school.teacher.get(&school.path("/csv")).text;
        assert!(csv.starts_with('\u{feff}') && csv.contains("\n'=Оля,1,0,1,,3\n"), "{csv}");
    });
}

#[test]
fn a_task_goes_home_as_a_link_and_comes_back_once() {
    let storage = Storage::sqlite();
    let node = shared(&storage);
    let school = School::new(&node, &["Оля", "Тарас"]);
    let (_, task) = set_task(&school);
    let (phone, link) =
        (Phone::new(), format!("https://go.example/#/task;{}", text(&task["code"])));
    let open = |code: &str| phone.post("/api/homework", json!({"code": code}));
    assert_eq!(open(&link).expect(200)["problems"], task["problems"]);
    assert_eq!(open(&link[..link.len() - 9]).refusal(), "422 invalid");
    let (problem, wrong) = work(|path, body| phone.post(path, body), &task);
    let result = text(&open(&link).expect(200)["result"]);
    let wrapped =
        format!("\u{feff}http://laptop/hand-in#{}\r\n{}.\r\n", &result[..40], &result[40..]);

    let hand_in = |body| school.teacher.post("/api/classes/results", body).expect(200);
    assert_eq!(hand_in(json!({"code": wrapped}))["whose"]["pupils"][1]["name"], "Тарас");
    assert_eq!(hand_in(json!({"code": wrapped, "pupil": school.ids[1]}))["name"], "Тарас");
    let once = school.get("");
    assert_eq!(once["pupils"][1]["homework"][0]["wrong"][&problem], json!([wrong]));
    assert_eq!(once["pupils"][1]["homework"][0]["done"].as_array().unwrap().len(), 2);

    // A pupil can hand in only for themselves, and a stranger for nobody.
    let as_olia = json!({"code": result, "pupil": school.ids[0]});
    assert_eq!(node.browser().post("/api/classes/results", as_olia.clone()).status, 403);
    assert_eq!(
        school.phones(&node)[1].post("/api/classes/results", as_olia).expect(200)["name"],
        "Тарас"
    );
    assert_eq!(school.get(""), once);
}
