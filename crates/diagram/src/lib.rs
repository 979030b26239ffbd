//! Diagrams of Go and of Dots, for screen and print.
//!
//! A [`Diagram`] starts from a position. Moves are then numbered as in a book: a captured stone stays
//! in the picture, and a later move on its point becomes a note such as "12 at 7".
//!
//! ```
//! use dvaoka_diagram::{Crop, Diagram, Mark, Style};
//! use dvaoka_rules::{Board, Color, Size};
//!
//! let mut diagram = Diagram::new(&Board::new(Size::STANDARD));
//! diagram.play(1, Color::Black, "Q16".parse()?);
//! diagram.play(2, Color::White, "R17".parse()?);
//! diagram.mark("R16".parse()?, Mark::Label("a".into()));
//! diagram.style = Style::Print;
//! diagram.crop = Crop::Auto;
//! diagram.caption = "The 3-3 invasion".into();
//! assert!(diagram.svg().starts_with("<svg"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod canvas;
mod crop;
mod diagram;
#[cfg(feature = "png")]
mod fonts;
mod footer;
#[cfg(feature = "png")]
mod png;
mod record;
mod sheet;
mod svg;

pub use crop::Crop;
pub use diagram::{Diagram, Mark, Style, Words};
#[cfg(feature = "png")]
pub use png::PngError;
