//! Files that must be refused, and harmless variations that must not be.

use dvaoka_net::{Feature, Kernel, LoadError, Network};
use rand::{RngExt, SeedableRng, rngs::SmallRng};

use crate::{
    allocation::peak_bytes,
    synthetic::{Recipe, TRANSFORMERS, evaluate, gzip},
};

fn text() -> String {
    String::from_utf8(Recipe { binary: false, ..Recipe::version(15) }.bytes()).unwrap()
}

fn transformer_with(old: &str, new: &str) -> String {
    let recipe = Recipe { binary: false, ..Recipe::transformer(TRANSFORMERS[0]) };
    String::from_utf8(recipe.bytes()).unwrap().replacen(old, new, 1)
}

fn refusal(bytes: impl AsRef<[u8]>) -> LoadError {
    Network::from_bytes(bytes.as_ref()).unwrap_err()
}

fn refusal_with(old: &str, new: &str) -> String {
    refusal(text().replacen(old, new, 1)).to_string()
}

#[test]
fn text_and_binary_are_the_same_network_however_they_are_wrapped() {
    let binary = Recipe::version(15).bytes();
    let (first, second) = binary.split_at(1000);
    let expected = evaluate(&Recipe::version(15).network(), Kernel::best(), 5, 5);
    for bytes in [
        gzip(&binary),
        [gzip(first), gzip(second)].concat(),
        gzip(text().as_bytes()),
        gzip(text().trim_end().as_bytes()),
        text().replace('\n', "\r\n").into_bytes(),
    ] {
        assert_eq!(evaluate(&Network::from_bytes(&bytes).unwrap(), Kernel::best(), 5, 5), expected);
    }
}

#[test]
fn a_file_cut_anywhere_is_truncated() {
    let tiny = Recipe { trunk: 2, inner: 2, ..Recipe::transformer(TRANSFORMERS[0]) };
    let (binary, text) = (tiny.bytes(), Recipe { binary: false, ..tiny }.bytes());
    for (bytes, spare) in [(gzip(&binary), 0), (binary, 1), (text, 2)] {
        let end = bytes.len() - spare;
        for length in (200..end).step_by(41).chain(end - 20..end) {
            let error = refusal(&bytes[..length]);
            assert!(matches!(error, LoadError::Truncated), "at {length}: {error}");
        }
    }
}

#[test]
fn other_files_are_not_networks() {
    let leela = gzip(b"1\n0.25 -0.5 0.125\n");
    let others: [&[u8]; 6] =
        [b"", b"<html>\n<body>\n", b"(;GM[1]SZ[9];B[ee])\n", b"\x89PNG\r\n", &[b'a'; 999], &leela];
    for bytes in others {
        assert!(matches!(refusal(bytes), LoadError::NotANetwork), "{bytes:?}");
    }
}

#[test]
fn a_missing_file_or_a_folder_is_an_io_error() {
    for path in ["no such network", "."] {
        assert!(matches!(Network::load(path), Err(LoadError::Io(_))));
    }
}

#[test]
fn a_wrong_checksum_is_damage() {
    let mut bytes = gzip(&Recipe::version(8).bytes());
    let checksum = bytes.len() - 8;
    bytes[checksum] ^= 1;
    assert!(matches!(refusal(bytes), LoadError::Damaged));
}

#[test]
fn older_and_newer_versions_are_named() {
    assert!(matches!(refusal("old 7 22 16\n"), LoadError::Version(7)));
    assert!(matches!(refusal("new 18 22 19\n"), LoadError::Version(18)));
}

#[test]
fn what_is_not_implemented_is_named() {
    for (old, new, feature) in [
        ("gpool_block", "future_block", "future_block"),
        ("ACTIVATION_MISH", "ACTIVATION_GELU", "ACTIVATION_GELU"),
        ("140\n0", "140\n1", "a human-style network"),
        ("22 21 1 1", "22 21 2 2", "dilation"),
    ] {
        assert_eq!(refusal_with(old, new), format!("{feature} is not supported"));
    }
}

#[test]
fn what_is_not_implemented_has_a_kind() {
    for (old, new, kind) in [
        ("gpool_block", "future_block", Feature::Block),
        ("ACTIVATION_SILU", "ACTIVATION_GELU", Feature::Activation),
        ("22 21 1 1", "22 21 2 2", Feature::Dilation),
        (
            "conv 1 1 21 10 1 1",
            &format!("conv 5 5 21 10 1 1 {}", "0 ".repeat(24 * 210)),
            Feature::LargeConvolution,
        ),
        ("6 6\n1", "6 6\n2", Feature::Normalisation),
        ("rms 21 0.01 1 0", "rms 21 0.01 1 7", Feature::Normalisation),
        ("forward 21 43 1", "forward 21 43 0", Feature::UngatedFeedForward),
        ("140\n0 0", "140\n0 2", Feature::Reserved),
        ("policy\n2 0", "policy\n2 1", Feature::Reserved),
        ("value\n0 0 0", "value\n0 0 1", Feature::Reserved),
    ] {
        match refusal(transformer_with(old, new)) {
            LoadError::Unsupported { feature } => assert_eq!(Feature::named(&feature), kind),
            other => panic!("{other} for {old}"),
        }
    }
}

#[test]
fn a_transformer_whose_sizes_do_not_fit_is_refused() {
    for (old, new, message) in [
        ("4 2 6 5", "4 3 6 5", "attention is malformed"),
        ("4 2 6 5", "4 2 7 5", "attention is malformed"),
        ("4 2 6 5", "4 2 8 5", "queries is malformed"),
        ("4 2 6 5", "65 1 6 5", "attention has a size of 65, over the limit of 64"),
        ("4 2 6 5", "4 2 6 513", "attention has a size of 513, over the limit of 512"),
        ("frequencies 2 3", "frequencies 3 2", "frequencies is malformed"),
        ("forward 21 43", "forward 21 9000", "forward has a size of 9000, over the limit of 8192"),
        ("rms 21 0.01", "rms 21 0", "rms is malformed"),
        ("policy\n2", "policy\n3", "policy is malformed"),
    ] {
        assert_eq!(refusal(transformer_with(old, new)).to_string(), message);
    }
}

#[test]
fn a_network_says_whether_it_assumes_suicide() {
    for (options, assumes) in [("140\n0 0", false), ("140\n0 1", true)] {
        let file = transformer_with("140\n0 0", options);
        assert_eq!(Network::from_bytes(file.as_bytes()).unwrap().assumes_suicide(), assumes);
    }
}

#[test]
fn a_malformed_layer_is_named() {
    for (old, new) in [
        ("matrix 19 21\n", "odd 19 20\n"),
        ("matrix 19 21\n", "odd 19 21\nNaN "),
        ("matrix 19 21\n", "odd 19 -21\n"),
        ("conv 3 3 21 10", "odd 3 3 20 10"),
        ("conv 3 3 21 10", "odd 2 2 21 10"),
        ("conv 3 3 21 10", "odd 3 3 21 0"),
    ] {
        assert_eq!(refusal_with(old, new), "odd is malformed");
    }
    assert!(matches!(refusal(text() + "more\n"), LoadError::Malformed { .. }));
}

#[test]
fn huge_sizes_are_refused_at_once() {
    for (old, new) in [
        ("trunk 3 21", "trunk 3 4000000000"),
        ("trunk 3 21", "trunk 4000000000 21"),
        ("conv 3 3 22", "conv 99999 99999 22"),
        ("conv 3 3 21 10", "conv 3 3 21 99999"),
        ("nested 2", "nested 1024"),
    ] {
        let text = text().replacen(old, new, 1);
        let peak = peak_bytes(|| assert!(matches!(refusal(&text), LoadError::TooLarge { .. })));
        assert!(peak < 1 << 20, "{peak} bytes for {new}");
    }
}

#[test]
fn endless_nesting_is_refused() {
    let start = "deep 8 22 19 trunk 1 1 1 1 1 1 conv 1 1 22 1 1 1 ".to_owned() + &"0 ".repeat(22);
    let level = "nested_bottleneck_block n 1 norm 1 1 0 0 0 1 relu conv 1 1 1 1 1 1 0 ";
    let file = start + "matrix 19 1 " + &"0 ".repeat(19) + &level.repeat(10_000);
    assert!(matches!(refusal(file), LoadError::TooLarge { .. }));
}

#[test]
fn a_large_truncated_file_is_refused_without_holding_it() {
    let zeros = |count: usize| [&b"@BIN@"[..], &vec![0; 4 * count], b"\n"].concat();
    let norm = [&b"norm 2048 1 0 0 "[..], &zeros(2048), &zeros(2048), b"relu "].concat();
    let start = [
        &b"wide 8 22 19 trunk 1 2048 1 1 1 1 conv 1 1 22 2048 1 1 "[..],
        &zeros(22 * 2048),
        b"matrix 19 2048 ",
        &zeros(19 * 2048),
        b"ordinary_block block ",
        &norm,
        b"conv 3 3 2048 2048 1 1 @BIN@",
    ];
    let file = [gzip(&start.concat()), gzip(&vec![0; 1 << 20]).repeat(100)].concat();
    let peak = peak_bytes(|| assert!(matches!(refusal(&file), LoadError::Truncated)));
    assert!(peak < 2 << 20, "{peak} bytes");
}

#[test]
fn a_garbled_file_is_refused_or_runs() {
    let bytes = Recipe { trunk: 2, inner: 2, ..Recipe::transformer(TRANSFORMERS[0]) }.bytes();
    let digits: Vec<_> = (0..bytes.len()).filter(|&i| bytes[i].is_ascii_digit()).collect();
    let mut random = SmallRng::seed_from_u64(4);
    let mut refused = 0;
    for _ in 0..1000 {
        let mut bytes = bytes.clone();
        bytes[digits[random.random_range(..digits.len())]] = random.random_range(b'0'..=b'9');
        match Network::from_bytes(&bytes) {
            Ok(network) => assert_eq!(evaluate(&network, Kernel::best(), 3, 2).policy.len(), 7),
            Err(_) => refused += 1,
        }
    }
    assert!((100..900).contains(&refused), "{refused} refused");
}
