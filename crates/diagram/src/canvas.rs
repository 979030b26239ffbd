//! SVG elements: stones, signs and text.

use std::fmt::{self, Write};

use dvaoka_rules::Color;

use crate::{Mark, Style};

/// The distance between lines. Every other length is in the same unit.
pub(crate) const STEP: f32 = 40.0;
pub(crate) const RADIUS: f32 = 19.2;

/// A place in the picture.
pub(crate) type Spot = (f32, f32);

/// Gives the path of a text of some size, centred on the middle of its baseline.
pub(crate) type Outliner = Box<dyn FnMut(&str, f32, Spot) -> String>;

pub(crate) struct Canvas {
    pub svg: String,
    pub style: Style,
    /// Without it, text is left for the viewer to set.
    outliner: Option<Outliner>,
}

impl Canvas {
    pub fn new(style: Style, outliner: Option<Outliner>) -> Self {
        Self { svg: String::new(), style, outliner }
    }

    pub fn add(&mut self, element: fmt::Arguments<'_>) {
        // Writing to a string cannot fail.
        let _ = writeln!(self.svg, "{element}");
    }

    pub fn ink(&self) -> &'static str {
        if self.style == Style::Print { "#000" } else { "#2b1d0b" }
    }

    pub fn paper(&self) -> &'static str {
        if self.style == Style::Print { "#fff" } else { "#e3b96f" }
    }

    /// The shading of stones. Every diagram's is the same, so many can share a page and these ids.
    pub fn gradients(&mut self) {
        let shades =
            [("black", "#5c5c5c", "#1c1c1c", "#050505"), ("white", "#fff", "#f1efe9", "#c9c5ba")];
        for (name, light, body, rim) in shades {
            self.add(format_args!(
                r#"<radialGradient id="dvaoka-{name}" cx=".36" cy=".3" r=".75"><stop stop-color="{light}"/><stop offset=".55" stop-color="{body}"/><stop offset="1" stop-color="{rim}"/></radialGradient>"#
            ));
        }
    }

    pub fn shadow(&mut self, (x, y): Spot) {
        let (x, y) = (x + 1.0, y + 1.5);
        self.add(format_args!(
            r##"<circle cx="{x}" cy="{y}" r="{RADIUS}" fill="#000" opacity=".28"/>"##
        ));
    }

    pub fn stone(&mut self, (x, y): Spot, color: Color) {
        let paint = match (self.style, color) {
            (Style::Print, Color::Black) => r##"fill="#000""##,
            (Style::Print, Color::White) => r##"fill="#fff" stroke="#000" stroke-width="1.4""##,
            (Style::Wood, Color::Black) => r#"fill="url(#dvaoka-black)""#,
            (Style::Wood, Color::White) => {
                r##"fill="url(#dvaoka-white)" stroke="#7d7361" stroke-width=".6""##
            }
        };
        self.add(format_args!(
            r#"<circle class="{color}" cx="{x}" cy="{y}" r="{RADIUS}" {paint}/>"#
        ));
    }

    /// Draws a mark on a stone of this color, or on an empty point.
    pub fn sign(&mut self, (x, y): Spot, mark: &Mark, on: Option<Color>) {
        let ink = if on == Some(Color::Black) { "#fff" } else { "#000" };
        let paper = self.paper();
        let fill = if on.is_none() { paper } else { "none" };
        let outline = match mark {
            Mark::Circle => "m-9.5 0a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0-19 0z",
            Mark::Square => "m-8.5-8.5h17v17h-17z",
            Mark::Triangle => "m0-12l10.4 18h-20.8z",
            Mark::Cross => "m-8-8l16 16m0-16l-16 16",
            Mark::Territory(owner) => {
                let (fill, rim) =
                    if *owner == Color::Black { ("#000", "#fff") } else { ("#fff", "#000") };
                return self.add(format_args!(
                    r#"<path d="M{x} {y}m-6.5-6.5h13v13h-13z" fill="{fill}" stroke="{rim}"/>"#
                ));
            }
            Mark::Label(label) => {
                if on.is_none() {
                    self.add(format_args!(r#"<circle cx="{x}" cy="{y}" r="15" fill="{paper}"/>"#));
                }
                let label: String = label.chars().take(8).collect();
                let size = (32.0 / width(&label, 1.0)).clamp(6.0, 22.0).floor();
                return self.text((x, y), &label, size, ink);
            }
        };
        self.add(format_args!(
            r#"<path d="M{x} {y}{outline}" fill="{fill}" stroke="{ink}" stroke-width="2.2" stroke-linejoin="round"/>"#
        ));
    }

    /// Writes one line that is centred on the spot.
    pub fn text(&mut self, (x, y): Spot, text: &str, size: f32, ink: &str) {
        // Not every renderer knows `dominant-baseline`.
        let y = y + size * 0.36;
        if let Some(outliner) = &mut self.outliner {
            let path = outliner(text, size, (x, y));
            return self.add(format_args!(r#"<path d="{path}" fill="{ink}"/>"#));
        }
        self.add(format_args!(
            r#"<text x="{x:.1}" y="{y:.1}" font-size="{size}" fill="{ink}" text-anchor="middle">{}</text>"#,
            Escaped(text)
        ));
    }
}

/// About how wide a text is; never much less than in any usual sans-serif font.
pub(crate) fn width(text: &str, size: f32) -> f32 {
    let ems = |letter: char| match letter {
        '\u{2e80}'.. | 'W' | 'M' | 'm' | 'Ш' | 'Щ' | 'Ж' | 'Ю' | 'ш' | 'щ' | 'ж' | 'ю' | '—' => {
            1.0
        }
        ' ' | 'i' | 'j' | 'l' | 'I' | 'і' | 'ї' | 't' | 'f' | '.' | ',' | ':' => 0.36,
        _ if letter.is_uppercase() => 0.75,
        _ => 0.64,
    };
    size * text.chars().map(ems).sum::<f32>()
}

/// Text that stays text in XML and HTML. Characters that XML forbids become spaces.
pub(crate) struct Escaped<'a>(pub &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|letter| match letter {
            '<' => out.write_str("&lt;"),
            '>' => out.write_str("&gt;"),
            '&' => out.write_str("&amp;"),
            '"' => out.write_str("&quot;"),
            '\0'..='\x1f' | '\u{fffe}' | '\u{ffff}' => out.write_char(' '),
            _ => out.write_char(letter),
        })
    }
}
