//! A game of Dots on squared paper.

use std::{collections::BTreeMap, fmt::Write};

use dvaoka_dots::{Field, Point};
use dvaoka_record::{DotsReplay, Error, Node, Tree, Value};
use dvaoka_rules::{Board, Color, Size};

use crate::{
    Crop, Diagram, Mark, Style,
    canvas::{Canvas, STEP, Spot},
    crop::span,
};

#[derive(Clone, Debug)]
pub(crate) struct Sheet {
    pub field: Field,
    numbers: BTreeMap<Point, usize>,
    marks: BTreeMap<Point, Mark>,
}

impl Diagram {
    pub(crate) fn of_dots(
        tree: &Tree,
        moves: usize,
        numbered_from: Option<usize>,
    ) -> Result<Self, Error> {
        let mut replay = DotsReplay::new(tree.field_size()?);
        let (mut numbers, mut shown, mut number) = (BTreeMap::new(), None, 0);
        for node in tree.main_line() {
            if replay.moves() == moves && node.played().is_some() {
                break;
            }
            let placed = replay.apply(node);
            number = node.move_number(number);
            if replay.moves() >= numbered_from.unwrap_or(moves) {
                numbers.extend(placed.into_iter().map(|at| (at, number)));
            }
            shown = Some(node);
        }
        let field = tree.replay_dots(moves)?.field().clone();
        let marks = shown.map(|node| marks(node, &field)).unwrap_or_default();
        let sheet = Some(Sheet { field, numbers, marks });
        Ok(Self { sheet, ..Self::new(&Board::new(Size::SMALL)) })
    }
}

fn marks(node: Node<'_>, field: &Field) -> BTreeMap<Point, Mark> {
    let size = field.size();
    let shapes =
        [("SQ", Mark::Square), ("CR", Mark::Circle), ("TR", Mark::Triangle), ("MA", Mark::Cross)];
    let mut marks = BTreeMap::new();
    for (name, mark) in shapes {
        marks.extend(node.values(name).flat_map(|it| it.dots(size)).map(|at| (at, mark.clone())));
    }
    for (at, text) in node.values("LB").filter_map(Value::split) {
        marks.extend(at.dots(size).map(|at| (at, Mark::Label(text.line()))));
    }
    marks
}

fn ink(style: Style, color: Color) -> &'static str {
    match (style, color) {
        (Style::Print, _) => "#000",
        (Style::Wood, Color::Black) => "#1d48b0",
        (Style::Wood, Color::White) => "#c5281c",
    }
}

impl Sheet {
    /// Draws it, and gives its width and height.
    pub fn draw(&self, canvas: &mut Canvas, crop: Crop, coordinates: bool) -> (f32, f32) {
        let size = self.field.size();
        let is_used = |at: &Point| self.field.dot(*at).is_some() || self.marks.contains_key(at);
        let (points, margin) = match crop {
            Crop::Whole => (Vec::new(), 0),
            Crop::Between(from, to) => (vec![from.into(), to.into()], 0),
            Crop::Auto => (size.points().filter(is_used).collect(), 2),
        };
        let cells: Vec<_> = points.into_iter().map(|at| size.xy(at)).collect();
        let [columns, rows] = span(&cells, margin, size.width(), size.height());
        let border = if coordinates { 56.0 } else { STEP / 2.0 };
        let place = |line: u8, first: &u8| border + STEP * (f32::from(line) - f32::from(*first));
        let spot = |at: Point| {
            let (x, y) = size.xy(at);
            (place(x, columns.start()), place(y, rows.start()))
        };
        let (right, bottom) =
            (place(*columns.end(), columns.start()), place(*rows.end(), rows.start()));
        if coordinates {
            for at in columns.clone().filter_map(|x| size.point(x, 0)) {
                canvas.text((spot(at).0, 20.0), &at.letters(), 16.0, "#555");
            }
            for at in rows.clone().filter_map(|y| size.point(0, y)) {
                canvas.text((20.0, spot(at).1), &(at.row() + 1).to_string(), 16.0, "#555");
            }
        }
        // A picture within the picture cuts off whatever reaches beyond the crop.
        let corner = border - STEP / 2.0;
        let (across, down) = (right - border + STEP, bottom - border + STEP);
        canvas.add(format_args!(
            r#"<svg x="{corner}" y="{corner}" width="{across}" height="{down}" viewBox="{corner} {corner} {across} {down}">"#
        ));
        self.draw_paper(canvas, &spot);
        self.draw_bases(canvas, &spot);
        self.draw_dots(canvas, &spot);
        canvas.add(format_args!("</svg>"));
        (right + STEP / 2.0, bottom + STEP / 2.0)
    }

    fn draw_paper(&self, canvas: &mut Canvas, spot: &impl Fn(Point) -> Spot) {
        let size = self.field.size();
        let ends = size.point(0, 0).zip(size.point(size.width() - 1, size.height() - 1));
        let Some(((left, top), (right, bottom))) = ends.map(|(a, b)| (spot(a), spot(b))) else {
            return;
        };
        let mut lines = String::new();
        for x in 0..size.width() {
            let _ = write!(lines, "M{} {top}V{bottom}", left + STEP * f32::from(x));
        }
        for y in 0..size.height() {
            let _ = write!(lines, "M{left} {}H{right}", top + STEP * f32::from(y));
        }
        let ink = if canvas.style == Style::Print { "#aaa" } else { "#a9c3de" };
        canvas.add(format_args!(r#"<path d="{lines}" stroke="{ink}"/>"#));
        canvas.add(format_args!(
            r#"<path d="M{left} {top}H{right}V{bottom}H{left}z" fill="none" stroke="{ink}" stroke-width="3"/>"#
        ));
    }

    fn draw_bases(&self, canvas: &mut Canvas, spot: &impl Fn(Point) -> Spot) {
        let style = canvas.style;
        let hatching = |color| format!("dvaoka-hatch-{color}-{}", &ink(style, color)[1..]);
        for (color, angle) in [(Color::Black, 45), (Color::White, -45)] {
            let (id, ink) = (hatching(color), ink(style, color));
            canvas.add(format_args!(
                r#"<pattern id="{id}" width="8" height="8" patternUnits="userSpaceOnUse" patternTransform="rotate({angle})"><path d="M4 0v8" stroke="{ink}" stroke-width="1.3" opacity=".55"/></pattern>"#
            ));
        }
        for base in self.field.bases() {
            let corners = base.ring.iter().map(|&at| spot(at)).map(|(x, y)| format!("{x},{y}"));
            let corners = corners.collect::<Vec<_>>().join(" ");
            let (id, ink) = (hatching(base.color), ink(style, base.color));
            canvas.add(format_args!(
                r#"<polygon class="base" points="{corners}" fill="url(#{id})" stroke="{ink}" stroke-width="3" stroke-linejoin="round"/>"#
            ));
        }
    }

    /// Blue is a round dot and Red a cross. With a number, they are a disc and a square.
    fn draw_dots(&self, canvas: &mut Canvas, spot: &impl Fn(Point) -> Spot) {
        for at in self.field.size().points() {
            let ((x, y), number) = (spot(at), self.numbers.get(&at));
            if let Some(color) = self.field.dot(at) {
                let ink = ink(canvas.style, color);
                let shape = match (color, number) {
                    (Color::Black, None) => {
                        format!(r#"m-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0" fill="{ink}"#)
                    }
                    (Color::Black, Some(_)) => {
                        format!(r#"m-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0" fill="{ink}"#)
                    }
                    (Color::White, None) => {
                        r#"m-7-7l14 14m0-14l-14 14" stroke-width="4.5"#.to_owned()
                    }
                    (Color::White, Some(_)) => {
                        r##"m-14-14h28v28h-28z" fill="#fff" stroke-width="2"##.to_owned()
                    }
                };
                canvas.add(format_args!(
                    r#"<path class="{color}" d="M{x} {y}{shape}" stroke="{ink}" stroke-linecap="round"/>"#
                ));
                if let Some(number) = number.map(usize::to_string) {
                    let size = if number.len() > 2 { 12.0 } else { 17.0 };
                    canvas.text(
                        (x, y),
                        &number,
                        size,
                        if color == Color::Black { "#fff" } else { ink },
                    );
                }
            }
            if let Some(mark) = self.marks.get(&at).filter(|_| number.is_none()) {
                // Drawn as on a white stone: in black, with nothing behind it.
                canvas.sign((x, y), mark, Some(Color::White));
            }
        }
    }
}
