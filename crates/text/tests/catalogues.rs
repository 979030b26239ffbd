//! The two languages stay in step, and numbers read naturally in each.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use dvaoka_text::{Catalogue, Lang, tr};
use fluent_syntax::{ast::Entry, parser, serializer};

/// Each message's id, with the variables that it uses.
fn messages(lang: Lang) -> BTreeMap<String, BTreeSet<String>> {
    let mut found = BTreeMap::new();
    for file in fs::read_dir(format!("locales/{}", lang.code())).unwrap() {
        let source = fs::read_to_string(file.unwrap().path()).unwrap();
        for entry in parser::parse_runtime(source.as_str()).unwrap().body {
            let Entry::Message(message) = &entry else { continue };
            let id = message.id.name.to_owned();
            let text = serializer::serialize(&fluent_syntax::ast::Resource { body: vec![entry] });
            let variables = text.split('$').skip(1).map(|rest| {
                rest.chars().take_while(|c| c.is_alphanumeric() || *c == '_').collect::<String>()
            });
            found.insert(id, variables.collect());
        }
    }
    found
}

#[test]
fn both_languages_have_the_same_messages_and_variables() {
    let (uk, en) = (messages(Lang::Uk), messages(Lang::En));
    for id in uk.keys().chain(en.keys()) {
        assert_eq!(uk.get(id), en.get(id), "{id}");
        assert!(Lang::ALL.iter().all(|&lang| Catalogue::built_in(lang).has(id)), "{id}");
    }
}

#[test]
fn ukrainian_has_four_plural_forms_and_a_decimal_comma() {
    let points = |count: f64| tr!(Lang::Uk, "points", count = count);
    assert_eq!(points(21.0), "21 очко");
    assert_eq!(points(3.0), "3 очки");
    assert_eq!(points(11.0), "11 очок");
    assert_eq!(points(21.5), "21,5 очка");
    assert_eq!(Lang::Uk.number(5.0), "5");
    assert_eq!(Lang::En.number(-0.5), "-0.5");
}

#[test]
fn locales_name_their_language() {
    assert_eq!(Lang::from_tag("uk_UA.UTF-8"), Some(Lang::Uk));
    assert_eq!(Lang::from_tag(" EN-gb;q=0.8"), Some(Lang::En));
    assert_eq!(Lang::from_tag("de"), None);
}

#[test]
fn a_broken_catalogue_names_its_line() {
    let error = Catalogue::parse(Lang::En, "a = b\nc = { \n").err().unwrap();
    assert!(error.to_string().starts_with("line "), "{error}");
}
