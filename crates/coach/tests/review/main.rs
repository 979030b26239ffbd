//! Whole reviews with the built-in network.

mod claims;
mod ideas;
mod records;
mod remedies;

use dvaoka_coach::{Coach, Review, Subject};
use dvaoka_record::Tree;

fn review(tree: &Tree) -> (Subject, Review) {
    let subject = Subject::try_from(tree).unwrap();
    let review = Coach::new(&dvaoka_engine::builtin_network()).review(&subject, |_| true).unwrap();
    (subject, review)
}
