//! Records of Dots, which are SGF with `GM[40]`.

use dvaoka_dots::{Field, Game, IllegalMove, Point, Size, SizeError};
use dvaoka_rules::Color;

use crate::{
    Cause, Error, Illegal, Node, NodeId, Reason, Repair, Tree, Value,
    point::{letters, xy},
    warning::Log,
};

/// SGF's number for Dots.
const GAME: u32 = 40;

/// A point of a field as SGF writes it. A board of Go of the same size has the same names.
pub fn dot_name(size: Size, point: Point) -> String {
    let (x, y) = size.xy(point);
    letters(x, y)
}

/// A line of a record of Dots, played node by node, with no demand that the colors alternate.
///
/// An illegal move is noted. It leaves a dot only on an empty point of a base, where a game with
/// optional capture may rightly have put one.
#[derive(Clone, Debug)]
pub struct DotsReplay {
    field: Field,
    turn: Color,
    moves: usize,
    illegal: Vec<Illegal>,
}

impl Tree {
    /// Whether this is a game of Dots.
    pub fn is_dots(&self) -> bool {
        self.other_game() == Some(GAME)
    }

    /// The field of a game of Dots: 39×32 unless the record says otherwise.
    pub fn field_size(&self) -> Result<Size, Error> {
        let text = self.root().get("SZ").map(Value::line).filter(|text| !text.is_empty());
        let Some(text) = text else { return Ok(Size::STANDARD) };
        text.parse().map_err(|error| {
            let is_range = error == SizeError::OutOfRange;
            Error::new(if is_range { Cause::FieldLimit } else { Cause::BadSize }, &text)
        })
    }

    /// Plays the main line as Dots until `moves` moves are made, and stops just before the next.
    pub fn replay_dots(&self, moves: usize) -> Result<DotsReplay, Error> {
        let mut replay = DotsReplay::new(self.field_size()?);
        for node in self.main_line() {
            if replay.moves == moves && node.played().is_some() {
                replay.set_up(node);
                break;
            }
            replay.apply(node);
        }
        Ok(replay)
    }

    /// A record of a game of Dots so far. A capture lists its rings, and grounding is an empty move.
    pub fn from_dots(game: &Game) -> Self {
        let (mut field, root) = (game.setup().field(), NodeId::ROOT);
        let size = field.size();
        let name = |at| dot_name(size, at);
        let mut tree = Self::signed(size.width(), size.height());
        tree.set(root, "GM", &GAME.to_string());
        if let Some(target) = game.setup().target {
            tree.set(root, "RU", &format!("MustSurr=1,InstantWin={target}"));
        }
        if let Some(outcome) = game.outcome() {
            tree.set(root, "RE", &outcome.to_string());
        }
        for (color, property) in [(Color::Black, "AB"), (Color::White, "AW")] {
            let dots = size.points().filter(|&at| field.dot(at) == Some(color));
            tree.set_all(root, property, dots.map(name));
        }
        let dots = game.moves().map(|(color, at)| {
            let rings = field.play(color, at).unwrap_or_default().iter();
            let rings = rings.map(|base| base.ring.iter().chain(&base.ring[..1]));
            let rings = rings.map(|ring| ring.copied().map(name).collect::<String>());
            (color, [name(at)].into_iter().chain(rings).collect::<Vec<_>>().join("."))
        });
        let grounding = game.grounded().map(|color| (color, String::new()));
        dots.chain(grounding).fold(root, |parent, (color, value)| {
            let node = tree.add_child(parent);
            tree.set(node, &color.letter().to_string(), &value);
            node
        });
        tree
    }
}

impl<'a> Value<'a> {
    /// The points of a field in this value: a point with any rings after it, or a rectangle.
    pub fn dots(self, size: Size) -> impl Iterator<Item = Point> + use<> {
        Value(self.before_rings())
            .cells(size.width(), size.height())
            .filter_map(move |(x, y)| size.point(x, y))
    }

    fn before_rings(self) -> &'a str {
        self.raw().split('.').next().unwrap_or_default().trim()
    }
}

impl Node<'_> {
    /// Each dot that this node plays, with its column and row from the top left.
    fn dots_played(self) -> impl Iterator<Item = (Color, (u8, u8))> {
        self.moves().filter_map(|(color, value)| Some((color, xy(value.before_rings())?)))
    }
}

impl DotsReplay {
    /// An empty field, before the root.
    pub fn new(size: Size) -> Self {
        Self { field: Field::new(size), turn: Color::Black, moves: 0, illegal: Vec::new() }
    }

    /// The position so far.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// Who would move next.
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// The number of moves so far. One that lists several dots counts once.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// The illegal moves so far.
    pub fn illegal(&self) -> &[Illegal] {
        &self.illegal
    }

    /// Sets up the node's dots, then plays each one that its move lists, and gives those.
    pub fn apply(&mut self, node: Node<'_>) -> Vec<Point> {
        self.set_up(node);
        if let Some((color, _)) = node.played() {
            (self.moves, self.turn) = (self.moves + 1, !color);
        }
        let mut placed = Vec::new();
        for (color, (x, y)) in node.dots_played() {
            let at = self.field.size().point(x, y);
            match at.map(|at| self.field.play(color, at).map(drop)) {
                Some(Ok(())) => placed.extend(at),
                Some(Err(reason @ IllegalMove::InBase(at))) => {
                    self.field.set_up(at, Some(color));
                    placed.push(at);
                    self.note(node, color, Some(reason));
                }
                refused => self.note(node, color, refused.and_then(Result::err)),
            }
        }
        placed
    }

    fn note(&mut self, node: Node<'_>, color: Color, reason: Option<IllegalMove>) {
        let reason = reason.map_or(Reason::OffField, Reason::Dots);
        self.illegal.push(Illegal { number: self.moves, node: node.id(), color, reason });
    }

    fn set_up(&mut self, node: Node<'_>) {
        for (value, dot) in node.set_up_lists() {
            for at in value.dots(self.field.size()) {
                self.field.set_up(at, dot);
            }
        }
        self.turn = node.player().unwrap_or(self.turn);
    }
}

/// Names the game of a record that has no `GM`, if a move lists a ring, as only Dots does.
pub(crate) fn recognise(tree: &mut Tree, log: &mut Log) {
    if tree.root().get("GM").is_some() {
        return;
    }
    let has_ring = |(_, value): &(Color, Value<'_>)| {
        let parts = value.raw().split_once('.');
        parts.is_some_and(|(at, ring)| xy(at).is_some() && ring.len() >= 8)
    };
    let first = tree.nodes().find_map(|node| Some((node, node.played().filter(has_ring)?.0)));
    if let Some(offset) = first.map(|(node, color)| node.offset(&color.letter().to_string())) {
        log.note(Repair::Missing, offset, "", &format!("GM[{GAME}]"));
        tree.set(NodeId::ROOT, "GM", &GAME.to_string());
    }
}

/// Refuses a field or a move that cannot be read, and warns of rules that count otherwise.
pub(crate) fn inspect(tree: &Tree, text: &str, log: &mut Log) -> Result<(), Error> {
    tree.field_size().map_err(|error| error.at(text, tree.root().offset("SZ")))?;
    for node in tree.nodes() {
        for (color, value) in node.moves() {
            let (name, at) = (color.letter().to_string(), value.before_rings());
            let ends_play = ["", "pass", "resign", "stop"].contains(&&*at.to_lowercase());
            if xy(at).is_none() && !ends_play {
                let found = format!("{name}[{}]", value.raw());
                return Err(Error::new(Cause::BadMove, &found).at(text, node.offset(&name)));
            }
        }
    }
    if let Some(node) = tree.detail_node("RU")
        && node.values("RU").any(|rules| rules.line().replace(' ', "").contains("MustSurr=0"))
    {
        log.note(Repair::OptionalCapture, node.offset("RU"), "MustSurr=0", "");
    }
    Ok(())
}
