//! Game records as people really save them.
//!
//! [`read`] takes the bytes of an SGF, GIB, NGF or UGF file in any usual encoding. It gives each game
//! as a [`Tree`], with a [`Warning`] for every repair, or an [`Error`] with its place. A tree keeps
//! every property, known or not, and displays as UTF-8 FF\[4\].
//!
//! ```
//! use dvaoka_record::{NodeId, Repair, read};
//!
//! let mut record = read(b"(;SZ[9]KM[6,5]PB[\xb2\xe2\xe0\xed];B[ee];W[tt]")?.remove(0);
//! assert_eq!(record.tree.detail("PB").as_deref(), Some("Іван"));
//! assert!(record.warnings.iter().any(|warning| warning.repair == Repair::Missing));
//! assert_eq!(record.tree.replay()?.game().board().rows()[4], "....X....");
//!
//! record.tree.set(NodeId::ROOT, "PW", "Olena [2d]");
//! assert_eq!(
//!     record.tree.to_string(),
//!     "(;FF[4]CA[UTF-8]GM[1]SZ[9]KM[6.5]PB[Іван]PW[Olena [2d\\]]\n;B[ee];W[])\n"
//! );
//! # Ok::<(), dvaoka_record::Error>(())
//! ```

mod dots;
mod each;
mod encoding;
mod error;
mod from_game;
mod komi;
mod markup;
mod point;
mod read;
mod replay;
mod rules;
mod servers;
mod settings;
mod sgf;
mod summary;
mod tree;
mod value;
mod warning;

pub use dots::{DotsReplay, dot_name};
pub use each::{Games, read_each};
pub use error::{Cause, Error, Place};
pub use markup::Markup;
pub use point::point_name;
pub use read::{MAX_BYTES, Record, read, read_as, read_text};
pub use replay::{Illegal, Reason, Replay, Step};
pub use rules::rules_name;
pub use settings::Settings;
pub use sgf::is_property_name;
pub use summary::Summary;
pub use tree::{Node, NodeId, Tree};
pub use value::Value;
pub use warning::{Repair, Warning};
