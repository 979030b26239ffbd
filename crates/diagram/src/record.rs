//! A diagram of a node of a record.

use std::iter;

use dvaoka_record::{Markup, Node, Replay, Settings};
use dvaoka_rules::{Color, Point};

use crate::{Crop, Diagram, Mark};

impl Diagram {
    /// The position at a node, with the node's marks and the record's own crop.
    ///
    /// With `numbered_from`, it is a figure of the moves from that number on. Stones that are set up
    /// among those moves start the figure anew, since one picture cannot show both positions.
    pub fn of_node(node: Node<'_>, settings: Settings, numbered_from: Option<usize>) -> Self {
        let path: Vec<_> = iter::successors(Some(node), |node| node.parent()).collect();
        let mut replay = Replay::new(settings);
        let mut figure: Option<Self> = None;
        for &node in path.iter().rev() {
            let before = replay.game().board().hash();
            replay.set_up(node);
            if replay.game().board().hash() != before {
                figure = None;
            }
            let is_numbered = numbered_from.is_some_and(|first| replay.moves() + 1 >= first);
            if is_numbered && figure.is_none() {
                figure = Some(Self::new(replay.game().board()));
            }
            if let (Some(step), Some(figure)) = (replay.apply(node), &mut figure) {
                figure.play(replay.moves(), step.color, step.mv);
            }
        }
        let mut diagram = figure.unwrap_or_else(|| Self::new(replay.game().board()));
        diagram.add_markup(node.markup(settings.size));
        diagram
    }

    fn add_markup(&mut self, markup: Markup) {
        let shapes = [
            (markup.territory.black, Mark::Territory(Color::Black)),
            (markup.territory.white, Mark::Territory(Color::White)),
            (markup.selected | markup.squares, Mark::Square),
            (markup.circles, Mark::Circle),
            (markup.triangles, Mark::Triangle),
            (markup.crosses, Mark::Cross),
        ];
        for (points, mark) in shapes {
            self.marks.extend(points.iter().map(|at| (at, mark.clone())));
        }
        self.marks.extend(markup.labels.into_iter().map(|(at, text)| (at, Mark::Label(text))));
        for (from, to) in markup.arrows {
            self.arrow(from, to);
        }
        for (from, to) in markup.lines {
            self.line(from, to);
        }
        self.dimmed = markup.dimmed;
        let (columns, rows) =
            (|| markup.view.iter().map(Point::column), || markup.view.iter().map(Point::row));
        let corner = |column: Option<u8>, row: Option<u8>| Point::new(column?, row?);
        if let Some((from, to)) =
            corner(columns().min(), rows().min()).zip(corner(columns().max(), rows().max()))
        {
            self.crop = Crop::Between(from, to);
        }
    }
}
