use std::{
    fs::{self, File},
    io::{Read, Write},
};

use dvaoka_peers::Network as Peer;
use flate2::{Compression, read::GzDecoder, write::GzEncoder};

use crate::{
    publisher::{Publisher, answer},
    user::User,
};

pub fn b6c96() -> Option<Vec<u8>> {
    dvaoka_peers::network(Peer::B6).map(|path| fs::read(path).unwrap())
}

/// The same file, changed by `edit` and gzipped in another way.
fn repacked(file: &[u8], edit: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut inflated = Vec::new();
    GzDecoder::new(file).read_to_end(&mut inflated).unwrap();
    edit(&mut inflated);
    let mut encoder = GzEncoder::new(Vec::new(), Compression::none());
    encoder.write_all(&inflated).unwrap();
    encoder.finish().unwrap()
}

/// A sound network that is not the published one.
fn renamed(file: &[u8]) -> Vec<u8> {
    repacked(file, |bytes| bytes[..4].copy_from_slice(b"club"))
}

#[test]
fn listing_offers_downloads_and_writes_nothing() {
    let user = User::new();
    let list = user.run("models list");
    assert!(list.contains("b10c128") && list.contains("11 MB"), "{list}");
    assert_eq!(user.run("models"), list);
    assert!(user.run("models list --lang uk").contains("11 МБ"));
    assert!(!user.path("data").exists());
}

#[test]
fn a_host_chooses_among_the_installed_networks() {
    let Some(file) = b6c96() else { return };
    let user = User::new();
    let publisher = Publisher::answering(vec![answer("200 OK", &file)]);
    user.run(&format!("models get b6c96 --from {}", publisher.url));
    let is_chosen = || user.run("models list").contains("counts with the network b6c96");
    assert!(!is_chosen());
    user.run("models use B6C96");
    assert!(is_chosen());
    user.run("models use built-in");
    assert!(!is_chosen());
}

#[test]
fn get_follows_a_redirect_and_downloads_only_once() {
    let Some(file) = b6c96() else { return };
    let moved = answer("302 Found\r\nLocation: /moved", b"");
    let publisher = Publisher::answering(vec![moved, answer("200 OK", &file)]);
    let (user, get) = (User::new(), format!("models get b6c96 --from {}/", publisher.url));
    assert!(user.run(&get).contains("--model b6c96"));
    assert_eq!(
        publisher.requests(),
        ["GET /nets/g170-b6c96-s175395328-d26788732.bin.gz HTTP/1.1", "GET /moved HTTP/1.1"]
    );
    assert_eq!(user.stored(), ["b6c96.bin.gz"]);
    assert!(fs::read(user.path("data/networks/b6c96.bin.gz")).unwrap() == file);
    assert_eq!(user.run("models list").matches("b6c96").count(), 1);
    assert!(user.run(&get).contains("already installed"));
    assert!(publisher.requests().is_empty());
}

#[test]
fn get_takes_any_gzipping_and_mends_a_damaged_copy() {
    let Some(file) = b6c96() else { return };
    let (user, repacked) = (User::new(), repacked(&file, |_| {}));
    fs::create_dir_all(user.path("data/networks")).unwrap();
    user.write("data/networks/b6c96.bin.gz", &file[..1000]);
    let publisher = Publisher::answering(vec![answer("200 OK", &repacked)]);
    user.run(&format!("models get b6c96 --from {}", publisher.url));
    assert!(fs::read(user.path("data/networks/b6c96.bin.gz")).unwrap() == repacked);
}

#[test]
fn a_failed_download_leaves_nothing() {
    let Some(file) = b6c96() else { return };
    let user = User::new();
    for (answer, words) in [
        (answer("404 Not Found", b""), "error 404"),
        (answer("200 OK", &file)[..100_000].to_vec(), "broke off"),
        (answer("200 OK", &file[..100_000]), "checksum"),
        (answer("200 OK", &renamed(&file)), "checksum"),
        (answer("200 OK", b"<html>Sign in to the wi-fi</html>"), "checksum"),
        (answer("200 OK", &vec![0; 20 << 20]), "checksum"),
        (Vec::new(), "Could not connect"),
    ] {
        let publisher = Publisher::answering(vec![answer]);
        user.assert_fails(&format!("models get b6c96 --from {}", publisher.url), 1, words);
        assert!(user.stored().is_empty());
    }
}

#[test]
fn get_refuses_an_unknown_name_without_asking_the_server() {
    let (user, publisher) = (User::new(), Publisher::answering(Vec::new()));
    user.assert_fails(&format!("models get b7 --from {}", publisher.url), 1, "b6c96, b10c128");
    user.assert_fails("models get b7 --from nets", 2, "https://");
    assert!(publisher.requests().is_empty());
}

#[test]
fn add_recognises_published_networks_by_their_content() {
    let user = User::new();
    for (peer, name) in [(Peer::B6, "b6c96"), (Peer::B10, "b10c128")] {
        let Some(path) = dvaoka_peers::network(peer) else { return };
        let output = user.command("models add -").stdin(File::open(path).unwrap()).output();
        assert!(String::from_utf8(output.unwrap().stdout).unwrap().contains(name));
    }
    assert_eq!(user.stored(), ["b10c128.bin.gz", "b6c96.bin.gz"]);
    user.run("models remove g170-b6c96-s175395328-d26788732");
    assert_eq!(user.stored(), ["b10c128.bin.gz"]);
}

#[test]
fn add_never_replaces_another_network() {
    let Some(file) = b6c96() else { return };
    let user = User::new();
    user.write("клуб.bin.gz", &renamed(&file));
    user.write("other.bin.gz", &file);
    assert!(user.run("models add клуб.bin.gz").contains("--model клуб"));
    assert!(user.run("models add клуб.bin.gz").contains("already installed"));
    user.assert_fails("models add other.bin.gz --name Клуб", 1, "already called клуб");
    for name in ["../up", ".hidden", "NUL", "b10c128"] {
        user.assert_fails(&format!("models add other.bin.gz --name {name}"), 2, "A name is");
    }
    assert_eq!(user.stored(), ["клуб.bin.gz"]);
    assert!(user.run("models list").contains("клуб"));
    user.run("models remove клуб");
    user.assert_fails("models remove клуб", 1, "No network called");
}

#[test]
fn add_says_what_is_wrong_with_a_file() {
    let Some(file) = b6c96() else { return };
    let user = User::new();
    let cases: [(&[u8], &str); 8] = [
        (&file[..100_000], "is cut short"),
        (b"(;SZ[9];B[ee])", "is not a KataGo network"),
        (b"next 18 22 19\n", "too new: it has format version 18"),
        (b"gaps 8 22 19 trunk 1 1 1 1 1 1 conv 3 3 22 1 2 2\n", "convolutions that skip points"),
        (b"new 17 22 19 1 1 1 1 1 1 1 0 0 1\n", "a setting that Dvaoka does not know"),
        (b"past 5 22 14\n", "too old"),
        (b"wide 8 22 19 trunk 6 999999 1\n", "the limit is 2048"),
        (b"odd 8 22 19 trunk 6 x 1\n", "its layer “trunk”"),
    ];
    for (bytes, words) in cases {
        user.write("bad.bin.gz", bytes);
        user.assert_fails("models add bad.bin.gz", 1, words);
        user.assert_fails("models add bad.bin.gz --lang uk", 1, "bad.bin.gz");
    }
    user.assert_fails("models add absent.bin.gz", 1, "absent.bin.gz");
    assert!(user.stored().is_empty());
}
