//! What a node draws over the board, in Go or in Dots: reading it, and changing it with a pen.

use std::collections::BTreeMap;

use dvaoka_dots::{Point, Size};
use dvaoka_record::{Node, Value, dot_name};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::change::Write;
use crate::wire::Each;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Pen {
    Triangle,
    Square,
    Circle,
    Cross,
    Letter,
    Number,
    Eraser,
}

/// A pen writes the first property that has its shape.
const SHAPES: [(&str, Pen); 6] = [
    ("TR", Pen::Triangle),
    ("SQ", Pen::Square),
    ("CR", Pen::Circle),
    ("MA", Pen::Cross),
    ("M", Pen::Cross),
    ("SL", Pen::Square),
];

#[derive(Serialize, TS, ToSchema)]
pub struct NodeMarkup {
    marks: Vec<NodeMark>,
    lines: Vec<NodeLine>,
    territory: Each<Vec<String>>,
}

#[derive(Serialize, TS, ToSchema)]
#[serde(untagged)]
enum NodeMark {
    Shape {
        at: String,
        #[ts(type = r#""triangle" | "square" | "circle" | "cross""#)]
        shape: Pen,
    },
    Label {
        at: String,
        text: String,
    },
}

#[derive(Serialize, TS, ToSchema)]
struct NodeLine {
    from: String,
    to: String,
    arrow: bool,
}

impl NodeMarkup {
    /// How many points it marks.
    pub fn points(&self) -> usize {
        self.marks.len() + self.territory.black.len() + self.territory.white.len()
    }
}

/// The points that a property lists, each once.
pub fn points(node: Node<'_>, name: &str, size: Size) -> Vec<Point> {
    if node.get(name).is_none() {
        return Vec::new();
    }
    let mut listed = [[false; Size::MAX as usize]; Size::MAX as usize];
    let cell = |at: Point| (usize::from(at.row()), usize::from(at.column()));
    for (row, column) in node.values(name).flat_map(|value| value.dots(size)).map(cell) {
        listed[row][column] = true;
    }
    size.points().filter(|&at| listed[cell(at).0][cell(at).1]).collect()
}

pub fn names(points: Vec<Point>) -> Vec<String> {
    points.into_iter().map(|at| at.to_string()).collect()
}

/// Those of `LB`, and FF\[1\]'s `L`, whose points are lettered in order. Each has its value for `LB`.
fn labels(node: Node<'_>, size: Size) -> Vec<(Point, String, String)> {
    let written = node.values("LB").filter_map(|value| {
        let (at, text) = value.split()?;
        Some((at.dots(size).next()?, text.line(), value.raw().to_owned()))
    });
    let lettered = node.values("L").zip('A'..='Z').filter_map(|(at, letter)| {
        Some((at.dots(size).next()?, letter.into(), format!("{}:{letter}", at.raw())))
    });
    written.chain(lettered).collect()
}

fn ends(value: Value<'_>, size: Size) -> Option<[Point; 2]> {
    let (from, to) = value.split()?;
    Some([from.dots(size).next()?, to.dots(size).next()?]).filter(|[from, to]| from != to)
}

/// What the node draws, if anything.
pub fn markup(node: Node<'_>, size: Size) -> Option<NodeMarkup> {
    let mut marks = BTreeMap::new();
    for (name, shape) in SHAPES {
        let mark = |at: Point| (at, NodeMark::Shape { at: at.to_string(), shape });
        marks.extend(points(node, name, size).into_iter().map(mark));
    }
    for (at, text, _) in labels(node, size) {
        marks.insert(at, NodeMark::Label { at: at.to_string(), text });
    }
    let lines = [("AR", true), ("LN", false)].into_iter().flat_map(|(name, arrow)| {
        let all = node.values(name).filter_map(move |value| ends(value, size));
        all.map(move |[from, to]| NodeLine { from: from.to_string(), to: to.to_string(), arrow })
    });
    let lines: Vec<_> = lines.collect();
    let [black, white] = ["TB", "TW"].map(|name| names(points(node, name, size)));
    let is_empty = marks.is_empty() && lines.is_empty() && black.is_empty() && white.is_empty();
    let marks = marks.into_values().collect();
    (!is_empty).then_some(NodeMarkup { marks, lines, territory: Each { black, white } })
}

/// The values of a list of points with one left out. A rectangle that has it is spelled out.
pub fn without(node: Node<'_>, name: &str, size: Size, at: Point) -> Vec<String> {
    let values = node.values(name).flat_map(|value| {
        if value.dots(size).all(|point| point != at) {
            return vec![value.raw().to_owned()];
        }
        value.dots(size).filter(|&point| point != at).map(|point| dot_name(size, point)).collect()
    });
    values.collect()
}

/// What a pen does to a point of a node.
pub fn draw(node: Node<'_>, size: Size, at: Point, pen: Pen) -> Vec<Write> {
    let (index, raw) = (node.id().index(), dot_name(size, at));
    let (here, others): (Vec<_>, Vec<_>) =
        labels(node, size).into_iter().partition(|it| it.0 == at);
    let shape = SHAPES.iter().rfind(|(name, _)| points(node, name, size).contains(&at));
    let takes_off = here.is_empty() && shape.is_some_and(|&(_, shape)| shape == pen);
    let drawn = SHAPES.iter().find(|&&(_, shape)| shape == pen && !takes_off);
    let mut writes = Vec::new();
    for (name, _) in SHAPES {
        let mut values = without(node, name, size, at);
        values.extend(drawn.filter(|(drawn, _)| *drawn == name).map(|_| raw.clone()));
        writes.push(Write::property(index, name, values));
    }

    let is_free = |text: &String| others.iter().all(|(_, used, _)| used != text);
    let text = match pen {
        Pen::Letter if here.is_empty() => ('A'..='Z').map(String::from).find(is_free),
        Pen::Number if here.is_empty() => (1..1000).map(|it| it.to_string()).find(is_free),
        _ => None,
    };
    if text.is_some() || !here.is_empty() {
        let kept = others.into_iter().map(|(.., value)| value);
        let values = kept.chain(text.map(|text| format!("{raw}:{text}"))).collect();
        writes.extend([Write::property(index, "LB", values), Write::property(index, "L", vec![])]);
    }

    if pen == Pen::Eraser {
        for name in ["TB", "TW"] {
            writes.push(Write::property(index, name, without(node, name, size, at)));
        }
        for name in ["AR", "LN"] {
            let is_kept =
                |value: &Value<'_>| !ends(*value, size).is_some_and(|it| it.contains(&at));
            let kept = node.values(name).filter(is_kept).map(|value| value.raw().to_owned());
            writes.push(Write::property(index, name, kept.collect()));
        }
    }
    writes
}
