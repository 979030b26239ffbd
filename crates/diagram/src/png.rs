//! Rasterising a diagram.

use std::ops::RangeInclusive;

use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{Options, Resolvers, Tree},
};

use crate::{Diagram, fonts::Fonts};

/// Why no PNG was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PngError {
    /// The width is outside [`Diagram::PNG_WIDTHS`].
    #[error("a picture is 64 to 8,000 pixels wide")]
    Width,
    /// The picture would have over 100 million pixels, which takes thousands of notes.
    #[error("the picture is too large")]
    TooLarge,
}

const MAX_PIXELS: f32 = 1e8;

impl Diagram {
    /// The widths that [`png`](Self::png) takes.
    pub const PNG_WIDTHS: RangeInclusive<u32> = 64..=8000;

    /// The picture as a PNG file of this many pixels across; by default, 80 from line to line.
    ///
    /// Latin, Greek and Cyrillic text is set in a built-in font, and so is the same on every machine.
    /// Only other scripts need the system's fonts.
    pub fn png(&self, width: Option<u32>) -> Result<Vec<u8>, PngError> {
        if width.is_some_and(|width| !Self::PNG_WIDTHS.contains(&width)) {
            return Err(PngError::Width);
        }
        let mut fonts = Fonts::default();
        let svg =
            self.draw(Some(Box::new(move |text, size, spot| fonts.outline(text, size, spot))));
        // The SVG is well formed, so it can only be past the parser's limit on elements.
        let tree = Tree::from_str(&svg, &Options::default(), &Resolvers::default())
            .map_err(|_| PngError::TooLarge)?;
        let scale = width.map_or(2.0, |width| width as f32 / tree.size().width());
        let (width, height) = (tree.size().width() * scale, tree.size().height() * scale);
        if width * height > MAX_PIXELS {
            return Err(PngError::TooLarge);
        }
        let mut pixels =
            Pixmap::new(width.round() as u32, height.round() as u32).ok_or(PngError::TooLarge)?;
        pixels.fill(resvg::tiny_skia::Color::WHITE);
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
        pixels.encode_png().map_err(|_| PngError::TooLarge)
    }
}
