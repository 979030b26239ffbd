//! The networks that can be downloaded by name.

use std::{
    fmt::Write,
    io::{self, BufRead, BufReader, Read},
};

use flate2::bufread::MultiGzDecoder;
use sha2::{Digest, Sha256};

/// One of KataGo's networks.
pub struct Published {
    /// Its short name.
    pub name: &'static str,
    /// The publisher's name for it, which is its file's name without `.bin.gz`.
    pub full_name: &'static str,
    /// The address of the folder that holds the file.
    pub folder: &'static str,
    /// The size of the publisher's file.
    pub bytes: u64,
    /// The size and the hash once inflated, since the same network comes gzipped in several ways.
    pub inflated_bytes: u64,
    sha256: &'static str,
    /// How many times as long as the built-in network it takes on 19×19. Only those that a page
    /// may download have it: their host lets other sites read them.
    pub(super) slower: Option<f64>,
}

const REPOSITORY: &str =
    "https://raw.githubusercontent.com/lightvector/KataGo/v1.16.4/cpp/tests/models";

/// The weakest first. Each has a message `networks-about-NAME`.
pub const PUBLISHED: &[Published] = &[
    Published {
        name: "b6c96",
        full_name: "g170-b6c96-s175395328-d26788732",
        folder: REPOSITORY,
        bytes: 3_827_339,
        inflated_bytes: 4_124_446,
        sha256: "2bcc7c4daac6e33e9b9f5f8a427e1536b50aa705cfdb7fe21bffacbcdbfc7242",
        slower: Some(1.5),
    },
    Published {
        name: "b10c128",
        full_name: "g170e-b10c128-s1141046784-d204142634",
        folder: REPOSITORY,
        bytes: 11_138_361,
        inflated_bytes: 12_003_218,
        sha256: "49b75eacdfd8587fe153e6889070d509504750a45fda16105e67bf8c456148d4",
        slower: Some(4.0),
    },
    Published {
        name: "b28c512nbt",
        full_name: "kata1-b28c512nbt-s8209287936-d4596492266",
        folder: "https://media.katagotraining.org/uploaded/networks/models/kata1",
        bytes: 271_379_670,
        inflated_bytes: 291_771_655,
        sha256: "ddc599f3685629a538e7ee58d7a0d8dffb8c2f2c0c226d6b7647247a370a1c27",
        slower: None,
    },
];

impl Published {
    /// Finds a network by either of its names.
    pub fn named(name: &str) -> Option<&'static Self> {
        let is = |known: &str| known.eq_ignore_ascii_case(name);
        PUBLISHED.iter().find(|published| is(published.name) || is(published.full_name))
    }

    /// Finds a network by its [`fingerprint`].
    pub fn with_fingerprint(fingerprint: &str) -> Option<&'static Self> {
        PUBLISHED.iter().find(|published| published.sha256 == fingerprint)
    }

    /// The name of the publisher's file.
    pub fn file(&self) -> String {
        format!("{}.bin.gz", self.full_name)
    }

    /// Whether `file` holds exactly this network.
    pub fn is_in(&self, file: impl Read) -> bool {
        fingerprint(file, self.inflated_bytes + 1).is_ok_and(|found| found == self.sha256)
    }
}

/// The SHA-256 of a file's first `limit` bytes, after inflating it if it is gzipped.
pub fn fingerprint(file: impl Read, limit: u64) -> io::Result<String> {
    let mut file = BufReader::new(file);
    let inflated: Box<dyn Read> = match file.fill_buf()? {
        [0x1f, 0x8b, ..] => Box::new(MultiGzDecoder::new(file)),
        _ => Box::new(file),
    };
    let mut inflated = BufReader::with_capacity(1 << 16, inflated.take(limit));
    let mut hash = Sha256::new();
    while let chunk @ [_, ..] = inflated.fill_buf()? {
        hash.update(chunk);
        let length = chunk.len();
        inflated.consume(length);
    }
    Ok(hash.finalize().iter().fold(String::new(), |mut hex, byte| {
        let _ = write!(hex, "{byte:02x}");
        hex
    }))
}
