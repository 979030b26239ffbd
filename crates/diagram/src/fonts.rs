//! Text as outlines, for the rasteriser.
//!
//! Numbers, letters and names need no shaping, and resvg's own text support takes longer to compile
//! than all the rest of it.

use std::{collections::HashMap, fmt::Write};

use ttf_parser::{Face, GlyphId, OutlineBuilder};

use crate::canvas::Spot;

/// A letter's shape and width, in ems.
#[derive(Default)]
struct Glyph {
    /// Each path command with its points.
    commands: Vec<(char, Vec<Spot>)>,
    advance: f32,
    em: f32,
}

/// The built-in font, and for what that lacks, the system's fonts.
#[derive(Default)]
pub(crate) struct Fonts {
    glyphs: HashMap<char, Glyph>,
    system: Option<fontdb::Database>,
}

impl Fonts {
    /// The path of a text, centred on the middle of its baseline.
    pub fn outline(&mut self, text: &str, size: f32, (x, y): Spot) -> String {
        let text = text.replace(char::is_control, " ");
        for letter in text.chars() {
            if !self.glyphs.contains_key(&letter) {
                let glyph = self.find(letter);
                self.glyphs.insert(letter, glyph);
            }
        }
        let glyphs = || text.chars().filter_map(|letter| self.glyphs.get(&letter));
        let mut left = x - size * glyphs().map(|glyph| glyph.advance).sum::<f32>() / 2.0;
        let mut path = String::new();
        for glyph in glyphs() {
            for (command, points) in &glyph.commands {
                path.push(*command);
                for (across, up) in points {
                    let _ = write!(path, "{:.2} {:.2} ", left + size * across, y - size * up);
                }
            }
            left += size * glyph.advance;
        }
        path
    }

    fn find(&mut self, letter: char) -> Glyph {
        let Ok(built_in) = Face::parse(dejavu::sans::regular(), 0) else { return Glyph::default() };
        let of = |face: &Face<'_>| face.glyph_index(letter).map(|id| Glyph::new(face, id));
        let from_system = || {
            let system = self.system.get_or_insert_with(|| {
                let mut fonts = fontdb::Database::new();
                fonts.load_system_fonts();
                fonts
            });
            let mut upright = system.faces().filter(|face| face.style == fontdb::Style::Normal);
            upright.find_map(|face| {
                system.with_face_data(face.id, |data, index| of(&Face::parse(data, index).ok()?))?
            })
        };
        of(&built_in).or_else(from_system).unwrap_or_else(|| Glyph::new(&built_in, GlyphId(0)))
    }
}

impl Glyph {
    fn new(face: &Face<'_>, id: GlyphId) -> Self {
        let em = f32::from(face.units_per_em());
        let advance = f32::from(face.glyph_hor_advance(id).unwrap_or_default()) / em;
        let mut glyph = Self { commands: Vec::new(), advance, em };
        face.outline_glyph(id, &mut glyph);
        glyph
    }

    fn add(&mut self, command: char, points: &[Spot]) {
        self.commands
            .push((command, points.iter().map(|(x, y)| (x / self.em, y / self.em)).collect()));
    }
}

impl OutlineBuilder for Glyph {
    fn move_to(&mut self, x: f32, y: f32) {
        self.add('M', &[(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.add('L', &[(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.add('Q', &[(x1, y1), (x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.add('C', &[(x1, y1), (x2, y2), (x, y)]);
    }

    fn close(&mut self) {
        self.add('Z', &[]);
    }
}
