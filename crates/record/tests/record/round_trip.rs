//! Seeded properties: any tree survives saving, and no damage makes the reader panic.

use dvaoka_record::{NodeId, Tree, read};
use proptest::{
    collection::{btree_map, vec},
    prelude::*,
    sample::Index,
    test_runner::RngSeed,
};

use crate::reread;

type Listing = Vec<(usize, Vec<(String, Vec<String>)>)>;

/// Each node's number of children and its unescaped properties, depth first.
fn listing(tree: &Tree) -> Listing {
    let mut listing = Listing::new();
    let mut waiting = vec![tree.root()];
    while let Some(node) = waiting.pop() {
        let own = node.properties().filter(|(name, _)| !matches!(*name, "FF" | "CA" | "GM"));
        let own =
            own.map(|(name, values)| (name.into(), values.map(|it| it.text().into()).collect()));
        listing.push((node.children().count(), own.collect()));
        waiting.extend(node.children());
    }
    listing
}

fn trees() -> impl Strategy<Value = Tree> {
    let text = || r"([\[\]\\:;() \nBW]|;B\[aa\]|\(;|[a-zїґ黑表🙂]){0,12}";
    let private = btree_map("X[A-Z]{1,3}", vec(text(), 1..3), 0..3);
    let node = (any::<Index>(), "([BW]([a-s]{2})?)?", proptest::option::of(text()), private);
    vec(node, 1..30).prop_map(|nodes| {
        let (mut tree, mut ids) = (Tree::new(), vec![NodeId::ROOT]);
        for (parent, played, comment, private) in nodes {
            let node = tree.add_child(*parent.get(&ids));
            ids.push(node);
            if let Some((color, at)) = played.split_at_checked(1) {
                tree.set(node, color, at);
            }
            tree.set_all(*parent.get(&ids), "C", comment);
            for (name, values) in private {
                tree.set_all(node, &name, values);
            }
        }
        tree
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(19), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_tree_reads_back_the_same(tree in trees()) {
        prop_assert_eq!(listing(&reread(&tree)), listing(&tree));
    }

    #[test]
    fn a_damaged_file_is_refused_or_saves_cleanly(tree in trees(), damage in vec((any::<Index>(), any::<Option<u8>>()), 1..6)) {
        let mut bytes = tree.to_string().into_bytes();
        for (place, byte) in damage {
            let at = place.index(bytes.len());
            bytes.splice(at..=at, byte);
        }
        for record in read(&bytes).into_iter().flatten() {
            prop_assert_eq!(reread(&record.tree), record.tree);
        }
    }
}

#[test]
fn variations_are_reordered_left_out_and_brought_back() {
    let mut game = crate::tree("(;SZ[9](;B[aa];W[bb])(;B[cc]))");
    let [root, first, below, second] = [0, 1, 2, 3].map(|index| game.find(index).unwrap().id());
    game.set_children(root, &[second, below, second, root]);
    assert_eq!(game, crate::tree("(;SZ[9];B[cc])"));
    game.set_children(root, &[second, first]);
    game.add_child(root);
    assert_eq!(game, crate::tree("(;SZ[9](;B[cc])(;B[aa];W[bb])(;))"));
}
