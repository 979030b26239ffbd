//! Depth, length and size.

use std::thread;

use dvaoka_record::{Cause, MAX_BYTES, read};

use crate::{record, refusal, reread, tree};

#[test]
fn a_million_nested_variations_need_no_stack() {
    let work = || {
        let deep =
            tree(&format!("(;SZ[9]{}{})", "(;B[]".repeat(1_000_000), "(;W[]))".repeat(1_000_000)));
        assert_eq!(deep.node_count(), 2_000_001);
        assert_eq!(deep.replay().unwrap().moves(), 1_000_001);
        assert_eq!(reread(&deep).node_count(), 2_000_001);
    };
    thread::Builder::new().stack_size(256 << 10).spawn(work).unwrap().join().unwrap();
}

/// Any of these would take minutes if the reader went over the same text again and again.
#[test]
fn long_runs_of_one_fault_are_read() {
    for unit in ["]", "])[", "]x[", "] a[b]", "]XX[", "\\]", "];;"] {
        let text = format!("(;C[[{} end])", unit.repeat(100_000));
        assert!(record(&text).warnings.len() < 20, "{unit}");
    }
    let names: Vec<_> = (0..100_000).map(|number| format!("X{number}[]AB[aa]")).collect();
    assert_eq!(tree(&format!("(;{})", names.concat())).root().properties().count(), 100_001);
}

#[test]
fn a_refusal_names_the_limit() {
    let error = read(&vec![b' '; MAX_BYTES + 1]).unwrap_err();
    assert!(error.cause == Cause::TooLarge && error.to_string().contains("64 MiB"));
    for size in ["1", "26", "19:52", "0", "-9", "99999999999999999999"] {
        assert_eq!(refusal(&format!("(;SZ[{size}])")), (Cause::SizeLimit, 1, 5));
    }
}
