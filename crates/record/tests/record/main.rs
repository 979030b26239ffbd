//! Reading, repairing, replaying and writing records.

mod shared;

use dvaoka_record::{Tree, read};

/// The tree as it is after saving and opening.
fn reread(tree: &Tree) -> Tree {
    let mut records = read(tree.to_string().as_bytes()).unwrap();
    assert_eq!(records.len(), 1);
    records.remove(0).tree
}
