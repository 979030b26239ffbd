use std::{cell::RefCell, collections::HashMap};

use dvaoka_engine::finish;
use dvaoka_rules::RuleSet;
use serde_json::{Value, json};

use super::{link, *};
use crate::game::{NewGame, Request, log::Marks};

#[derive(Default)]
struct Phone(RefCell<HashMap<String, StoredGame>>);

impl crate::Host for Phone {
    type Error = Error;

    async fn work<T>(&self, job: impl FnOnce() -> Result<T>) -> Result<T> {
        job()
    }
}

impl GameStore for Phone {
    fn player(&self) -> &'static str {
        "player"
    }

    async fn game(&self, id: &str) -> Result<Option<(StoredGame, bool)>> {
        Ok(self.0.borrow().get(id).map(|stored| (stored.clone(), true)))
    }

    async fn extend(&self, game: &LiveGame, _: Role, stored: &StoredGame, _: u32) -> Result<bool> {
        self.0.borrow_mut().insert(game.id.clone(), stored.clone());
        Ok(true)
    }
}

impl Phone {
    fn starting(mut terms: Value) -> Self {
        terms["opponent"] = "message".into();
        let new: NewGame = serde_json::from_value(terms).unwrap();
        let game = new.start(id::new([7; 16]), "", 0).unwrap();
        Self(RefCell::new([(game.id.clone(), StoredGame::new(&game))].into()))
    }

    fn live(&self) -> LiveGame {
        let games = self.0.borrow();
        assert_eq!(games.len(), 1);
        games.iter().map(|(id, stored)| stored.open(id).unwrap()).next().unwrap()
    }

    /// Such as `D4`, `pass`, `accept` or `mark A1`.
    fn act(&self, action: &str) -> Result<()> {
        let request = match action.split_once(' ') {
            Some((kind, at)) => json!({"type": kind, "at": at}),
            None if action.starts_with(char::is_lowercase) => json!({"type": action}),
            None => json!({"type": "move", "at": action}),
        };
        let (live, request) = (self.live(), serde_json::from_value::<Request>(request).unwrap());
        let (mut entry, _) =
            request.submission(&live, Role::of_maker(&live))?.entry(&live, None)?;
        live.with(&mut entry, 0)?;
        self.0.borrow_mut().get_mut(&live.id).unwrap().entries.push(entry.to_json());
        Ok(())
    }

    fn code(&self) -> Option<String> {
        ByMessage::of(&self.live()).unwrap().code
    }

    fn send(&self, action: &str) -> String {
        self.act(action).unwrap();
        format!("https://example.org/go/#/m/{}", self.code().unwrap())
    }

    fn open(&self, text: &str) -> Result<MessageNews, &'static str> {
        let received = finish(Message { text: text.into() }.receive(self, 1));
        received.map(|received| received.news).map_err(|error| error.code())
    }
}

fn exchange(first: &Phone, second: &Phone, actions: &str) {
    for (action, (from, to)) in
        actions.split(' ').zip([(first, second), (second, first)].repeat(99))
    {
        assert_eq!(to.open(&from.send(action)), Ok(MessageNews::Current), "{action}");
    }
}

#[test]
fn two_phones_play_to_an_agreed_count() {
    let (black, white) = (Phone::starting(json!({"size": 5, "komi": 0.5})), Phone::default());
    assert_eq!(black.code(), None);
    exchange(&black, &white, "C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 pass A1 pass");
    white.act("pass").unwrap();
    assert_eq!(white.code(), None, "whoever passed last marks the stones before sending");
    black.open(&white.send("accept")).unwrap();
    black.act("mark A1").unwrap();
    white.open(&black.send("accept")).unwrap();
    assert_eq!(white.live().game.outcome(), None, "a changed mark needs a new agreement");
    black.open(&white.send("accept")).unwrap();
    for phone in [&black, &white] {
        assert_eq!(phone.live().game.outcome().unwrap().to_string(), "B+4.5");
    }
    assert_eq!(black.code(), None);
}

#[test]
fn a_disputed_count_goes_back_to_play() {
    let (black, white) = (Phone::starting(json!({"size": 5})), Phone::default());
    exchange(&black, &white, "C3 pass");
    black.act("pass").unwrap();
    white.open(&black.send("accept")).unwrap();
    white.act("resume").unwrap();
    exchange(&white, &black, "A1 resign");
    assert_eq!(white.live().game.outcome().unwrap().to_string(), "W+R");
}

#[test]
fn only_the_player_who_has_the_link_may_act() {
    let black = Phone::starting(json!({}));
    black.send("E5");
    for action in ["D4", "pass", "resign"] {
        assert_eq!(black.act(action).unwrap_err().code(), "not_your_turn");
    }
    assert_eq!(black.act("undo").unwrap_err().code(), "out_of_place");
}

#[test]
fn all_terms_arrive() {
    let mut all = vec![
        json!({"size": "25x7", "komi": -500, "color": "white"}),
        json!({"size": 19, "handicap": 9}),
        json!({"handicap": 3, "free_handicap": true, "capture_goal": 5, "color": "white"}),
        json!({"game": "dots", "size": "52x32", "cross": true, "capture_goal": 100, "color": "white"}),
    ];
    all.extend(RuleSet::ALL.iter().map(|rules| json!({"rules": rules.name(), "color": "white"})));
    for terms in all {
        let (maker, friend) = (Phone::starting(terms.clone()), Phone::default());
        friend.open(&maker.code().unwrap()).unwrap();
        let mut sent = Settings::clone(&maker.live().settings);
        sent.color = !sent.color;
        assert_eq!(friend.live().settings_json(), crate::json(&sent), "{terms}");
    }
}

#[test]
fn dots_are_played_by_message_too() {
    let (blue, red) = (Phone::starting(json!({"game": "dots", "size": 5})), Phone::default());
    exchange(&blue, &red, "C2 C3 B3 A1 D3 A2 C4 ground");
    assert_eq!(blue.live().game.captures().black, red.live().game.captures().black);
    assert!(blue.live().game.captures().black > 0 && blue.live().game.outcome().is_some());
}

#[test]
fn the_judges_marks_arrive() {
    let settings = Phone::starting(json!({})).live().settings;
    let stones = |text: &str| text.split(' ').map(|at| at.parse().unwrap()).collect();
    let marks = Marks { dead: stones("A9 J1 E5"), unsure: stones("E5") };
    let actions = [Action::Pass { marks: Some(Box::new(marks)) }, Action::Accept];
    let code = link::seal(&link::pack(&settings, actions.iter()).unwrap());
    assert_eq!(Link::read(&code).unwrap().actions, actions);
}

#[test]
fn old_repeated_and_own_links_change_nothing() {
    let (black, white) = (Phone::starting(json!({})), Phone::default());
    let first = black.send("E5");
    assert_eq!(black.open(&first), Ok(MessageNews::Own));
    assert_eq!(white.open(&first), Ok(MessageNews::Current));
    assert_eq!(white.open(&format!("Your move: {first}. Bye!")), Ok(MessageNews::Current));
    exchange(&white, &black, "C3 G7");
    assert_eq!(white.open(&first), Ok(MessageNews::Old));
    assert_eq!(white.live().game.moves(), ["E5", "C3", "G7"]);
}

#[test]
fn a_link_cut_or_changed_anywhere_is_refused() {
    let (black, white) = (Phone::starting(json!({})), Phone::default());
    exchange(&black, &white, "E5 C3");
    let link = black.send("G7");
    for place in link.rfind('/').unwrap() + 1..link.len() {
        assert_eq!(white.open(&link[..place]), Err("cut_link"), "{}", &link[..place]);
        let other = if &link[place..=place] == "a" { "b" } else { "a" };
        let changed = [&link[..place], other, &link[place + 1..]].concat();
        assert!(matches!(white.open(&changed), Err("altered_link" | "cut_link")), "{changed}");
    }
    assert_eq!(white.open("https://example.org/"), Err("not_a_link"));
    assert_eq!(white.open(&link.replace("/m/1", "/m/2")), Err("newer_version"));
    assert_eq!(white.live().version, 2);
}

#[test]
fn a_link_that_rewrites_the_game_is_refused() {
    let (black, white) = (Phone::starting(json!({})), Phone::default());
    exchange(&black, &white, "E5 C3");
    let forged = |settings: &Settings, moves: &str| {
        let moves: Vec<_> =
            moves.split(' ').map(|at| Action::Move { at: at.parse().unwrap() }).collect();
        white.open(&link::seal(&link::pack(settings, moves.iter()).unwrap()))
    };
    let settings = black.live().settings;
    assert_eq!(forged(&settings, "E5 A1 G7"), Err("parted_link"));
    assert_eq!(forged(&settings, "E5 C3 G7 A1 G3"), Err("unknown_moves"));
    assert_eq!(forged(&settings, "E5 C3 C3"), Err("altered_link"));
    assert_eq!(forged(&settings, "E5 C3 G7 A1"), Err("altered_link"));
    let other_komi = Settings {
        terms: Phone::starting(json!({"komi": 0})).live().settings.terms,
        ..Settings::clone(&settings)
    };
    assert_eq!(forged(&other_komi, "E5 C3 G7"), Err("parted_link"));
    assert_eq!(forged(&settings, "E5 C3 G7"), Ok(MessageNews::Current));
}

#[test]
fn links_are_short() {
    let length = |size: u8, moves: usize| {
        let settings = Phone::starting(json!({"size": size})).live().settings;
        let actions = vec![Action::Move { at: "E5".parse().unwrap() }; moves];
        link::seal(&link::pack(&settings, actions.iter()).unwrap()).len()
    };
    assert!(length(9, 1) <= 32 && length(9, 60) <= 105 && length(19, 250) <= 420);
}

/// The checksum would stop nearly all of these, so they are sealed after the damage.
#[test]
fn random_damage_never_panics() {
    let (black, white) = (Phone::starting(json!({"size": 5})), Phone::default());
    exchange(&black, &white, "C1 D1 C2 D2 C3 pass");
    let live = white.live();
    let body = link::pack(&live.settings, live.history.iter().map(|(_, action)| action)).unwrap();
    let mut accepted = 0;
    for round in 0..3000 {
        let (mut body, chance) = (body.clone(), id::number(&round.to_string()).to_le_bytes());
        for pair in chance.chunks(2).take(1 + round % 4) {
            let place = usize::from(pair[0]) % body.len();
            body[place] ^= pair[1];
        }
        let phone = Phone::default();
        if phone.open(&link::seal(&body)).is_ok() {
            accepted += 1;
            assert!(ByMessage::of(&phone.live()).is_some());
        }
    }
    assert!((100..2900).contains(&accepted), "{accepted}");
}
