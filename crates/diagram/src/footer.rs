//! The notes and the caption under the board.

use std::collections::BTreeMap;

use dvaoka_rules::{Color, Point};

use crate::{
    Diagram, Mark,
    canvas::{Canvas, STEP, width},
    crop::Area,
};

const FONT: f32 = 21.0;
const NOTE_LINE: f32 = 46.0;
const CAPTION_LINE: f32 = 29.0;

/// One thing in a row of notes.
pub(crate) enum Piece {
    Stone(Color, Mark),
    Word(String),
}

impl Piece {
    fn width(&self) -> f32 {
        match self {
            Self::Stone(..) => STEP + 2.0,
            Self::Word(word) => width(word, FONT) + 12.0,
        }
    }
}

/// Where moves went that the board cannot show.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    At(Point),
    Pass,
    Elsewhere,
}

impl Diagram {
    /// Makes the notes, and letters each plain stone that one of them must point to.
    pub(crate) fn notes(&mut self, area: &Area) -> Vec<Vec<Piece>> {
        let mut notes: Vec<(Place, Vec<Piece>)> = Vec::new();
        // `MN` can give two moves on one point the same number, and only the first is on the board.
        let mut drawn = self.numbers.clone();
        for played in &self.moves {
            let place = match played.mv.point() {
                None => Place::Pass,
                Some(at) if !area.contains(at) => Place::Elsewhere,
                Some(at) if drawn.get(&at) == Some(&played.number) => {
                    drawn.remove(&at);
                    continue;
                }
                Some(at) => Place::At(at),
            };
            let stone = Piece::Stone(played.color, Mark::Label(played.number.to_string()));
            match notes.iter_mut().find(|(known, _)| *known == place) {
                Some((_, stones)) => stones.push(stone),
                None => notes.push((place, vec![stone])),
            }
        }
        for (place, pieces) in &mut notes {
            match *place {
                Place::Pass => pieces.push(Piece::Word(self.words.pass.clone())),
                Place::Elsewhere => pieces.push(Piece::Word(self.words.elsewhere.clone())),
                Place::At(at) => {
                    pieces.extend([Piece::Word(self.words.at.clone()), self.pointer(at)]);
                }
            }
        }
        notes.into_iter().map(|(_, pieces)| pieces).collect()
    }

    /// The stone on a point with a sign that no other has, or failing that the point's name.
    fn pointer(&mut self, at: Point) -> Piece {
        if self.sign(at).is_none() {
            let mut letters = ('a'..='z').map(|letter| Mark::Label(letter.into()));
            let free = letters.find(|letter| self.marks.values().all(|mark| mark != letter));
            self.marks.extend(free.map(|letter| (at, letter)));
        }
        let is_unique = |sign: &Mark, marks: &BTreeMap<Point, Mark>| {
            self.numbers.contains_key(&at)
                || marks.values().filter(|mark| *mark == sign).count() == 1
        };
        match self.stones.get(&at).zip(self.sign(at).filter(|sign| is_unique(sign, &self.marks))) {
            Some((&color, sign)) => Piece::Stone(color, sign),
            None => Piece::Word(at.to_string()),
        }
    }
}

/// Draws the notes from `top` down, and returns where they end.
pub(crate) fn draw_notes(canvas: &mut Canvas, notes: &[Vec<Piece>], top: f32, full: f32) -> f32 {
    if notes.is_empty() {
        return top;
    }
    let (left, right) = (10.0, full - 10.0);
    let (mut x, mut y) = (left, top + 8.0 + NOTE_LINE / 2.0);
    for note in notes {
        let whole: f32 = note.iter().map(Piece::width).sum();
        for (index, piece) in note.iter().enumerate() {
            if x > left && x + if index == 0 { whole } else { piece.width() } > right {
                (x, y) = (left, y + NOTE_LINE);
            }
            let spot = ((x + piece.width() / 2.0).round(), y);
            match piece {
                Piece::Word(word) => canvas.text(spot, word, FONT, "#000"),
                Piece::Stone(color, sign) => {
                    canvas.stone(spot, *color);
                    canvas.sign(spot, sign, Some(*color));
                }
            }
            x += piece.width();
        }
        x += 26.0;
    }
    y + NOTE_LINE / 2.0 + 4.0
}

/// Draws the caption from `top` down, and returns where it ends.
pub(crate) fn draw_caption(canvas: &mut Canvas, caption: &str, top: f32, full: f32) -> f32 {
    let lines: Vec<_> = caption.trim().lines().flat_map(|line| wrap(line, full - 20.0)).collect();
    let mut y = top + 8.0;
    for line in &lines {
        canvas.text((full / 2.0, y + CAPTION_LINE / 2.0), line, FONT, "#000");
        y += CAPTION_LINE;
    }
    if lines.is_empty() { top } else { y + 8.0 }
}

/// Breaks at spaces, or anywhere in a word that is longer than a line.
fn wrap(text: &str, room: f32) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    for letter in text.chars() {
        line.push(letter);
        if width(&line, FONT) > room {
            let cut = line.rfind(' ').unwrap_or(line.len() - letter.len_utf8());
            let rest = line.split_off(cut);
            lines.push(std::mem::replace(&mut line, rest.trim_start().to_owned()));
        }
    }
    lines.push(line);
    lines
}
