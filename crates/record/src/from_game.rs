//! Making a record of a refereed game.

use dvaoka_rules::{Color, Game, Move, Outcome, Point, Size, Victory};

use crate::{NodeId, Tree, point_name, rules_name, settings::size_name};

impl Tree {
    /// A record of a game so far: its settings, stones, moves and, once it is over, its result.
    ///
    /// A free handicap is written as set-up stones, as other programs expect. A counted game ends
    /// with its territory marked. Add names and the like with [`set`](Self::set).
    pub fn from_game(game: &Game) -> Self {
        let (setup, size) = (game.setup(), game.size());
        let mut tree = Self::with_size(size);
        let root = NodeId::ROOT;
        tree.set(root, "RU", rules_name(setup.rules.set));
        tree.set(root, "KM", &setup.komi.to_string());
        if setup.handicap >= 2 {
            tree.set(root, "HA", &setup.handicap.to_string());
        }
        if let Some(outcome) = game.outcome() {
            tree.set(root, "RE", &outcome.to_string());
        }
        let placed = game.moves().len().min(setup.free_stones.into());
        let start = game.after(placed);
        tree.set_points(root, "AB", size, start.board().stones(Color::Black));
        tree.set_points(root, "AW", size, start.board().stones(Color::White));
        let usual_turn = if setup.handicap >= 2 { Color::White } else { Color::Black };
        if start.turn() != usual_turn {
            tree.set(root, "PL", &start.turn().letter().to_string());
        }
        let moves = game.moves()[placed..].iter();
        let last = moves.fold(root, |node, &(color, mv)| tree.add_move(node, size, color, mv));
        if matches!(game.outcome(), Some(Outcome::Draw | Outcome::Win(_, Victory::Points(_)))) {
            let territory = game.score().territory;
            tree.set_points(last, "TB", size, territory.black);
            tree.set_points(last, "TW", size, territory.white);
        }
        tree
    }

    /// An empty board, signed by this program.
    pub fn with_size(size: Size) -> Self {
        Self::signed(size.width(), size.height())
    }

    pub(crate) fn signed(width: u8, height: u8) -> Self {
        let mut tree = Self::new();
        tree.set(NodeId::ROOT, "AP", concat!("Dvaoka:", env!("CARGO_PKG_VERSION")));
        tree.set(NodeId::ROOT, "SZ", &size_name(width, height));
        tree
    }

    /// Adds a node with a move as the last child of `parent`.
    pub fn add_move(&mut self, parent: NodeId, size: Size, color: Color, mv: Move) -> NodeId {
        let node = self.add_child(parent);
        let at = mv.point().map(|point| point_name(size, point)).unwrap_or_default();
        self.set(node, if color == Color::Black { "B" } else { "W" }, &at);
        node
    }

    /// Makes a property such as `AB` or `TR` list these points. With none it is removed.
    pub fn set_points(
        &mut self,
        node: NodeId,
        name: &str,
        size: Size,
        points: impl IntoIterator<Item = Point>,
    ) {
        self.set_all(node, name, points.into_iter().map(|point| point_name(size, point)));
    }
}
