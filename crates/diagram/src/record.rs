//! A diagram of a node of a record.

use std::iter;

use dvaoka_record::{Error, Markup, Node, Replay, Settings, Tree};
use dvaoka_rules::{Color, Point};

use crate::{Crop, Diagram, Mark};

impl Diagram {
    /// The position at a node, with the node's marks and the record's own crop.
    ///
    /// With `numbered_from`, it is a figure of the moves from that number on. Stones that are set up
    /// among those moves start the figure anew, since one picture cannot show both positions.
    /// Without it, only the last move has its number. `numbered_from` counts the moves of the line
    /// from 1, and the numbers that are drawn follow the record's `MN`.
    pub fn of_node(node: Node<'_>, settings: Settings, numbered_from: Option<usize>) -> Self {
        Self::of_path(node, settings, numbered_from, usize::MAX)
    }

    /// Like [`of_node`](Self::of_node), for the main line as it stands after so many moves.
    pub fn of_move(
        tree: &Tree,
        settings: Settings,
        moves: usize,
        numbered_from: Option<usize>,
    ) -> Self {
        let mut made = 0;
        let shown = tree.main_line().take_while(|node| {
            made += usize::from(node.played().is_some());
            made <= moves
        });
        Self::of_path(shown.last().unwrap_or(tree.root()), settings, numbered_from, moves)
    }

    /// Like [`of_move`](Self::of_move) under the record's own settings, for Go or for Dots. Nothing
    /// can be played or marked on a diagram of Dots.
    pub fn of_record(
        tree: &Tree,
        moves: usize,
        numbered_from: Option<usize>,
    ) -> Result<Self, Error> {
        if tree.is_dots() {
            return Self::of_dots(tree, moves, numbered_from);
        }
        Ok(Self::of_move(tree, tree.settings()?, moves, numbered_from))
    }

    fn of_path(
        node: Node<'_>,
        settings: Settings,
        numbered_from: Option<usize>,
        moves: usize,
    ) -> Self {
        let path: Vec<_> = iter::successors(Some(node), |node| node.parent()).collect();
        let mut replay = Replay::new(settings);
        let mut figure: Option<Self> = None;
        let (mut last_stone, mut number) = (None, 0);
        for &node in path.iter().rev() {
            let before = replay.game().board().hash();
            replay.set_up(node);
            if replay.game().board().hash() != before {
                (figure, last_stone) = (None, None);
            }
            if replay.moves() == moves {
                continue;
            }
            number = node.move_number(number);
            if node.played().is_none() {
                continue;
            }
            if figure.is_none() && numbered_from.is_some_and(|first| replay.moves() + 1 >= first) {
                figure = Some(Self::new(replay.game().board()));
            }
            let Some(step) = replay.apply(node) else { continue };
            last_stone = step.mv.point().map(|at| (at, number));
            if let Some(figure) = &mut figure {
                figure.play(number, step.color, step.mv);
            }
        }
        let mut diagram = figure.unwrap_or_else(|| Self::new(replay.game().board()));
        diagram.add_markup(node.markup(settings.size));
        let is_plain = |(at, _): &(Point, _)| {
            diagram.stones.contains_key(at) && !diagram.marks.contains_key(at)
        };
        if let Some((at, number)) = last_stone.filter(|_| numbered_from.is_none()).filter(is_plain)
        {
            diagram.numbers.insert(at, number);
        }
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
