//! Laying out the board.

use std::fmt::Write;

use dvaoka_rules::{Point, Size};

use crate::{
    Diagram, Style,
    canvas::{Canvas, Escaped, Outliner, STEP, Spot},
    crop::Area,
    diagram::Link,
    footer::{draw_caption, draw_notes},
};

/// Room for a row of notes or a few words under even the smallest crop.
const MIN_FOOTER_WIDTH: f32 = 240.0;

/// Where the lines of the board fall in the picture.
struct Grid {
    area: Area,
    size: Size,
    /// The top left point that is shown.
    origin: Spot,
    /// The bottom right one.
    end: Spot,
}

impl Grid {
    fn x(&self, column: u8) -> f32 {
        self.origin.0 + STEP * (f32::from(column) - f32::from(*self.area.columns.start()))
    }

    fn y(&self, row: u8) -> f32 {
        self.origin.1 + STEP * (f32::from(row) - f32::from(*self.area.rows.start()))
    }

    fn spot(&self, at: Point) -> Spot {
        let (column, row) = self.size.xy(at);
        (self.x(column), self.y(row))
    }
}

impl Diagram {
    /// The picture as an `<svg>` element, which stands alone as a file or inside a page.
    pub fn svg(&self) -> String {
        self.draw(None)
    }

    pub(crate) fn draw(&self, outliner: Option<Outliner>) -> String {
        let mut canvas = Canvas::new(self.style, outliner);
        let (width, height) = match &self.sheet {
            Some(sheet) => sheet.draw(&mut canvas, self.crop, self.coordinates),
            None => self.draw_board(&mut canvas),
        };
        let height = draw_caption(&mut canvas, &self.caption, height, width);
        let title = match self.caption.trim() {
            "" => String::new(),
            caption => format!("<title>{}</title>\n", Escaped(caption)),
        };
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" \
             height=\"{height}\" role=\"img\" font-family=\"'DejaVu Sans',Verdana,Arial,sans-serif\">\n\
             {title}<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n{}</svg>\n",
            canvas.svg
        )
    }

    /// Draws the board with its notes, and gives their width and height.
    fn draw_board(&self, canvas: &mut Canvas) -> (f32, f32) {
        let area = self.area();
        let mut shown = self.clone();
        let notes = shown.notes(&area);
        let margin = if self.coordinates { 52.0 } else { 28.0 };
        let length = |lines: usize| STEP * (lines - 1) as f32;
        let (across, down) = (length(area.columns.len()), length(area.rows.len()));
        let board = (across + 2.0 * margin, down + 2.0 * margin);
        let has_footer = !notes.is_empty() || !self.caption.trim().is_empty();
        let width = if has_footer { board.0.max(MIN_FOOTER_WIDTH) } else { board.0 };
        let left = (width - board.0) / 2.0;
        let origin = (left + margin, margin);
        let grid =
            Grid { area, size: self.size, origin, end: (origin.0 + across, origin.1 + down) };

        if self.style == Style::Wood {
            canvas.gradients();
            let (paper, (width, height)) = (canvas.paper(), board);
            canvas.add(format_args!(
                r#"<rect x="{left}" width="{width}" height="{height}" fill="{paper}"/>"#
            ));
        }
        draw_lines(canvas, &grid);
        if self.coordinates {
            draw_coordinates(canvas, &grid);
        }
        shown.draw_points(canvas, &grid);
        let is_shown = |link: &&Link| grid.area.contains(link.from) && grid.area.contains(link.to);
        for link in self.links.iter().filter(is_shown).filter(|link| link.from != link.to) {
            draw_link(canvas, grid.spot(link.from), grid.spot(link.to), link.head);
        }
        (width, draw_notes(canvas, &notes, board.1, width))
    }

    fn draw_points(&self, canvas: &mut Canvas, grid: &Grid) {
        let points = || self.size.points().filter(|&at| grid.area.contains(at));
        if self.style == Style::Wood {
            for at in
                points().filter(|at| self.stones.contains_key(at) && !self.dimmed.contains(*at))
            {
                canvas.shadow(grid.spot(at));
            }
        }
        for at in points() {
            let (spot, stone) = (grid.spot(at), self.stones.get(&at).copied());
            if let Some(color) = stone {
                canvas.stone(spot, color);
            }
            if let Some(sign) = self.sign(at) {
                canvas.sign(spot, &sign, stone);
            }
            if self.dimmed.contains(at) {
                let ((x, y), paper) = (spot, canvas.paper());
                canvas.add(format_args!(
                    r#"<path d="M{x} {y}m-20-20h40v40h-40z" fill="{paper}" opacity=".6"/>"#
                ));
            }
        }
    }
}

/// Lines run on for half a step where the board does, and the true edges are heavier.
fn draw_lines(canvas: &mut Canvas, grid: &Grid) {
    let (columns, rows) = (&grid.area.columns, &grid.area.rows);
    let (last_column, last_row) = (grid.size.width() - 1, grid.size.height() - 1);
    let overhang = |is_edge: bool| if is_edge { 0.0 } else { STEP / 2.0 };
    let left = grid.origin.0 - overhang(*columns.start() == 0);
    let right = grid.end.0 + overhang(*columns.end() == last_column);
    let top = grid.origin.1 - overhang(*rows.start() == 0);
    let bottom = grid.end.1 + overhang(*rows.end() == last_row);
    let (mut inner, mut edges) = (String::new(), String::new());
    for column in columns.clone() {
        let path = if column == 0 || column == last_column { &mut edges } else { &mut inner };
        let _ = write!(path, "M{} {top}V{bottom}", grid.x(column));
    }
    for row in rows.clone() {
        let path = if row == 0 || row == last_row { &mut edges } else { &mut inner };
        let _ = write!(path, "M{left} {}H{right}", grid.y(row));
    }
    let ink = canvas.ink();
    for (path, weight) in [(inner, 1.0), (edges, 2.4)].iter().filter(|(path, _)| !path.is_empty()) {
        canvas.add(format_args!(
            r#"<path d="{path}" stroke="{ink}" stroke-width="{weight}" stroke-linecap="square"/>"#
        ));
    }
    for star in grid.size.star_points().iter().filter(|&at| grid.area.contains(at)) {
        let (x, y) = grid.spot(star);
        canvas.add(format_args!(r#"<circle cx="{x}" cy="{y}" r="4" fill="{ink}"/>"#));
    }
}

fn draw_coordinates(canvas: &mut Canvas, grid: &Grid) {
    let ink = canvas.ink();
    for at in grid.area.columns.clone().filter_map(|column| grid.size.point(column, 0)) {
        for y in [grid.origin.1 - 35.0, grid.end.1 + 35.0] {
            canvas.text((grid.x(at.column()), y), &at.letter().to_string(), 15.0, ink);
        }
    }
    for row in grid.area.rows.clone() {
        for x in [grid.origin.0 - 36.0, grid.end.0 + 36.0] {
            canvas.text((x, grid.y(row)), &(grid.size.height() - row).to_string(), 15.0, ink);
        }
    }
}

/// A light outline keeps the stroke visible where it crosses black stones.
fn draw_link(canvas: &mut Canvas, from: Spot, (x, y): Spot, head: bool) {
    let mut path = format!("M{} {}L{x} {y}", from.0, from.1);
    if head {
        let back = (from.1 - y).atan2(from.0 - x);
        for (sin, cos) in [(back - 0.45).sin_cos(), (back + 0.45).sin_cos()] {
            let _ = write!(path, "M{x} {y}l{:.1} {:.1}", 15.0 * cos, 15.0 * sin);
        }
    }
    let ink = if canvas.style == Style::Print { "#000" } else { "#a3241a" };
    for (ink, weight) in [("#fff", 5.5), (ink, 3.0)] {
        canvas.add(format_args!(
            r#"<path d="{path}" fill="none" stroke="{ink}" stroke-width="{weight}" stroke-linecap="round"/>"#
        ));
    }
}
