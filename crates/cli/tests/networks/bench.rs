use serde_json::Value;

use crate::{models::b6c96, user::User};

/// What the search does with b6c96. A change to the search, the input features or the rounding in
/// the kernels changes it: if that was meant, put the new one here.
const SIGNATURE: &str = "5f6b0442";

#[test]
fn the_search_has_not_changed_by_accident() {
    let Some(file) = b6c96() else { return };
    let user = User::new();
    user.write("net.bin.gz", &file);
    let json = user.run("bench --model net.bin.gz --seconds 0,01 --threads 2 --json");
    let results: Value = serde_json::from_str(&json).unwrap();
    assert_eq!(results["network"], "g170-b6c96-s175395328-d26788732");
    for (board, size) in [(0, 9), (1, 19)] {
        let board = &results["boards"][board];
        assert_eq!(board["size"], size);
        assert!(
            board["evaluations_per_second"].is_number() && board["visits_per_second"].is_number()
        );
    }
    // The rounding differs without FMA, and with another system's `exp` and `tanh`.
    if results["kernel"] != "portable" && cfg!(target_os = "linux") {
        assert_eq!(results["signature"], SIGNATURE);
    }
}

#[test]
fn the_default_model_is_the_built_in_one() {
    let text = User::new().run("bench --seconds 0.01");
    assert!(text.starts_with("Network dvaoka-") && text.contains("Search signature: "), "{text}");
}

#[test]
fn a_model_is_found_by_its_name() {
    let Some(file) = b6c96() else { return };
    let user = User::new();
    user.assert_fails("bench --model b6c96", 1, "dvaoka models get b6c96");
    user.write("net.bin.gz", &file);
    user.run("models add net.bin.gz");
    let text = user.run("bench --model B6C96 --seconds 0.01 --threads 1 --lang uk");
    assert!(text.contains("g170-b6c96") && text.contains("19×19, позицій за секунду"), "{text}");
}

#[test]
fn a_model_that_cannot_be_found_or_run_is_explained() {
    let user = User::new();
    user.assert_fails("bench --model b7", 1, "No network called “b7”");
    user.assert_fails("bench --model b7.bin.gz", 1, "b7.bin.gz: there is no such file");
    user.write("notes", b"Buy a board.\n");
    user.assert_fails("bench --model notes", 1, "notes is not a KataGo network");
    user.assert_fails("bench --kernel gpu", 2, "portable, reference");
}
