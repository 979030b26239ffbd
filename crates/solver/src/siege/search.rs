//! Depth-first proof-number search (Nagai, 2002) with relevance zones.
//!
//! It always reads on where a result looks cheapest. All that it has learned is in the table, so a
//! search that ran out of budget goes on from there when it is asked again.

use super::{
    Aim,
    bits::Bits,
    eyes::Room,
    order::Experience,
    relevance,
    repetition::Repetitions,
    stones::{NOWHERE, Stones},
    table::{Entry, NEVER, Table, Value},
    window::{ATTACKER, DEFENDER, Window},
};
use crate::fight::{Exhausted, Read};

/// A line this long is a dead end, and only looks dear.
const MAX_PLIES: usize = 160;
const UNREAD: Value = Value { win: 8, lose: 8, leans_on: 0 };

/// All that is kept from one question to the next.
#[derive(Debug)]
pub(super) struct Memory<const W: usize> {
    table: Table<W>,
    pub experience: Experience,
    repetitions: Repetitions<W>,
}

/// One question.
pub(super) struct Search<'a, const W: usize> {
    pub window: &'a Window<W>,
    pub memory: &'a mut Memory<W>,
    pub aim: Aim,
    /// The player who may retake a ko.
    pub master: usize,
    pub budget: &'a mut u64,
    pub bytes: usize,
    /// The keys of the positions that led to the one being read.
    pub path: Vec<u64>,
    /// Their moves, stacked.
    pub children: Vec<Child<W>>,
    pub promises: Vec<i32>,
}

pub(super) struct Child<const W: usize> {
    stones: Stones<W>,
    key: u64,
    /// For the opponent, who moves there.
    value: Value,
    /// What the move's poor looks add to the cost of winning by it.
    doubt: u32,
    cell: u16,
    shape: u16,
    is_refuted: bool,
}

/// A position whose moves are being read.
struct Node<'a, const W: usize> {
    stones: &'a Stones<W>,
    last: u16,
    /// Where its children start in the search's stack.
    first: usize,
    /// The cells where a move might still help.
    hopes: Bits<W>,
    /// The zone and the assumptions of the refutations so far.
    zone: Bits<W>,
    leans_on: u32,
}

impl<const W: usize> Default for Memory<W> {
    fn default() -> Self {
        let experience = Experience::new(64 * W);
        Self { table: Table::default(), experience, repetitions: Repetitions::default() }
    }
}

impl<const W: usize> Search<'_, W> {
    fn prover(&self) -> usize {
        if self.aim == Aim::Capture { ATTACKER } else { DEFENDER }
    }

    fn question(&self) -> u64 {
        self.window.salt.wrapping_add((2 * self.aim as u64 + self.master as u64) << 32)
    }

    /// Whether the prover reaches the aim.
    pub fn read(&mut self, root: &Stones<W>) -> Read<bool> {
        loop {
            let value = self.decide(root)?;
            if (value.win == 0) == (root.turn == self.prover()) {
                return Ok(true);
            } else if self.confirm(value.leans_on)? {
                return Ok(false);
            }
        }
    }

    /// Reads the repeated positions that a result leans on, and says whether the prover loses all.
    fn confirm(&mut self, mut leans_on: u32) -> Read<bool> {
        let (question, retractions) = (self.question(), self.memory.repetitions.retractions());
        let mut confirmed = rustc_hash::FxHashSet::default();
        loop {
            let mut waiting = self.memory.repetitions.assumed(question, leans_on);
            waiting.retain(|stones| confirmed.insert(stones.key(question)));
            if waiting.is_empty() {
                return Ok(true);
            }
            for stones in waiting {
                leans_on |= self.decide(&stones)?.leans_on;
                if self.memory.repetitions.retractions() != retractions {
                    return Ok(false);
                }
            }
        }
    }

    fn decide(&mut self, stones: &Stones<W>) -> Read<Value> {
        let key = stones.key(self.question());
        let (value, _) = self.visit(stones, key, NOWHERE, [NEVER, NEVER]);
        if value.is_decided() { Ok(value) } else { Err(Exhausted) }
    }

    fn recall(&self, key: u64) -> Option<&Entry<W>> {
        let stands =
            |entry: &&Entry<W>| self.memory.repetitions.stand(entry.value.leans_on, entry.made);
        self.memory.table.get(key).filter(stands)
    }

    /// Reads until the position is decided, or a win or a loss costs as much as its limit.
    fn visit(
        &mut self,
        stones: &Stones<W>,
        key: u64,
        last: u16,
        limits: [u32; 2],
    ) -> (Value, Bits<W>) {
        let known = self.recall(key).copied();
        if let Some(entry) = known.filter(|entry| entry.value.is_decided()) {
            return (entry.value, entry.zone);
        } else if self.path.contains(&key) {
            let leans_on = self.memory.repetitions.assume(self.question(), key, stones);
            let value = Value { leans_on, ..Value::decided(stones.turn != self.prover()) };
            return (value, self.window.cells);
        }
        let budget = *self.budget;
        if budget == 0 || self.path.len() > MAX_PLIES {
            *self.budget = budget.saturating_sub(1);
            let [win, lose] = limits.map(|limit| limit.min(NEVER - 1));
            return (Value { win, lose, leans_on: 0 }, Bits::NONE);
        }
        *self.budget -= 1;

        let room = Room::of(self.window, stones);
        let settled = known.is_none().then(|| self.settled(stones, &room)).flatten();
        let (value, zone) = if let Some((winner, zone)) = settled {
            (Value::decided(winner == stones.turn), relevance::closed(self.window, zone, stones))
        } else {
            let first = self.children.len();
            let unplayable = self.expand(stones, &room, last);
            let (hopes, zone) = (self.window.cells, room.target.least());
            self.path.push(key);
            let mut node = Node { stones, last, first, hopes, zone, leans_on: 0 };
            let result = self.read_moves(&mut node, unplayable, limits);
            self.path.pop();
            self.children.truncate(first);
            result
        };

        if value.is_decided() && (value.win == 0) == (stones.turn == self.prover()) {
            self.memory.repetitions.retract(key);
        }
        let spent = u32::try_from(budget - *self.budget).unwrap_or(u32::MAX);
        let work = known.map_or(0, |entry| entry.work).saturating_add(spent);
        let made = self.memory.repetitions.retractions();
        self.memory.table.put(Entry { key, value, work, made, zone }, self.bytes);
        (value, zone)
    }

    fn may_retake(&self, stones: &Stones<W>) -> bool {
        stones.turn == self.master && stones.threats > 0
    }

    /// The winner of a position that needs no reading, and the stones that make it so.
    fn settled(&self, stones: &Stones<W>, room: &Room<W>) -> Option<(usize, Bits<W>)> {
        let window = self.window;
        if room.target.is_empty() {
            let goes_on = stones.ko == window.target && self.may_retake(stones);
            return (!goes_on).then_some((ATTACKER, Bits::one(window.target)));
        }
        let exits = if self.aim == Aim::TwoEyes { Bits::NONE } else { window.anchors[DEFENDER] };
        if room.target.meets(exits) {
            Some((DEFENDER, room.target))
        } else if !room.reach.meets(exits)
            && room.has_one_eye(window, stones, self.aim == Aim::Capture)
        {
            Some((ATTACKER, room.confines(window)))
        } else {
            room.two_eyes(window, stones).map(|zone| (DEFENDER, zone))
        }
    }

    /// Stacks the moves worth reading, and returns the empty cells that are left out.
    fn expand(&mut self, stones: &Stones<W>, room: &Room<W>, last: u16) -> Bits<W> {
        let (window, question) = (self.window, self.question());
        let liberties = stones.liberties(window);
        let is_retaking = room.target.is_empty();
        let reach = if is_retaking { Bits::one(window.target) } else { room.reach };
        let mut moves = stones.playable(window, &liberties) & reach;
        if stones.ko != NOWHERE && !self.may_retake(stones) {
            moves -= Bits::one(stones.ko);
        }
        if stones.turn == DEFENDER {
            moves &=
                window.near(window.cells - room.target) | window.open | window.anchors[DEFENDER];
        } else if self.aim == Aim::Capture {
            moves -= window.rim;
        }
        // The other player can always pass too, so the prover gains nothing by it but a ko ban's end.
        let passes = !is_retaking && (stones.turn != self.prover() || stones.ko != NOWHERE);

        let experience = &self.memory.experience;
        let sights = experience.sights(window, stones, &liberties, room, last);
        let (first, promises) = (self.children.len(), &mut self.promises);
        promises.clear();
        for cell in moves.cells().chain(passes.then_some(NOWHERE)) {
            let after = stones.after(window, &liberties, cell);
            let shape = if cell == NOWHERE { 0 } else { Experience::shape(window, stones, cell) };
            let promise = experience.promise(window, &sights, &after, (cell, shape));
            promises.push(promise);
            let (key, value, doubt) = (after.key(question), UNREAD, 0);
            self.children.push(Child {
                stones: after,
                key,
                value,
                doubt,
                cell,
                shape,
                is_refuted: false,
            });
        }
        let best = promises.iter().copied().max().unwrap_or(0);
        for (child, promise) in self.children[first..].iter_mut().zip(promises) {
            let behind = best.abs_diff(*promise);
            child.doubt = 3 * behind + behind * behind / 25;
        }
        (liberties.empty & reach) - moves
    }

    /// Starts a node afresh from the table. It gives a move that is known to win.
    fn recall_children(&mut self, node: &mut Node<W>) -> Option<(usize, Bits<W>)> {
        for index in node.first..self.children.len() {
            let known = self.recall(self.children[index].key);
            let (value, zone) =
                known.map_or((UNREAD, Bits::NONE), |entry| (entry.value, entry.zone));
            let child = &mut self.children[index];
            if child.is_refuted && child.value.leans_on == 0 {
                continue;
            }
            (child.value, child.is_refuted) = (value, false);
            if value.lose == 0 {
                return Some((index, zone));
            } else if value.win == 0 {
                self.refute(node, index, zone);
            }
        }
        None
    }

    fn refute(&mut self, node: &mut Node<W>, index: usize, zone: Bits<W>) {
        let child = &mut self.children[index];
        child.is_refuted = true;
        node.leans_on |= child.value.leans_on;
        let needed = relevance::with_move(self.window, zone, node.stones, &child.stones);
        let [before, after] = [node.stones, &child.stones].map(|stones| stones.empty(self.window));
        let changed = (before - after) | (after - before);
        let is_plain = child.stones.ko == NOWHERE && child.stones.threats == node.stones.threats;
        if is_plain && !changed.meets(zone) {
            node.hopes &= zone;
            node.zone |= zone;
        } else if child.cell == NOWHERE || node.hopes.has(child.cell) {
            node.zone |= needed;
        }
    }

    fn read_moves(
        &mut self,
        node: &mut Node<W>,
        unplayable: Bits<W>,
        limits: [u32; 2],
    ) -> (Value, Bits<W>) {
        let mut retractions = None;
        loop {
            let now = self.memory.repetitions.retractions();
            if retractions.replace(now) != Some(now) {
                node.leans_on = 0;
                if let Some((index, zone)) = self.recall_children(node) {
                    return self.won(node, index, zone);
                }
            }
            let Some((best, value, second)) = self.weigh(node) else {
                let refused = unplayable & node.hopes & node.zone;
                let zone = node.zone | self.window.near(refused);
                let value = Value { leans_on: node.leans_on, ..Value::decided(false) };
                return (value, relevance::closed(self.window, zone, node.stones));
            };
            if value.win >= limits[0] || value.lose >= limits[1] || *self.budget == 0 {
                return (value, Bits::NONE);
            }

            let Child { stones, key, cell, shape, doubt, value: before, .. } = self.children[best];
            // Going well past the second best saves many returns to this node.
            let patience = limits[0].min(second.saturating_mul(2)) - doubt;
            let allowance = (limits[1] - value.lose).saturating_add(before.win).min(NEVER);
            let (after, zone) = self.visit(&stones, key, cell, [allowance, patience]);
            self.children[best].value = after;
            if after.is_decided() && cell != NOWHERE {
                self.memory.experience.note(shape, after.lose == 0);
            }
            if after.lose == 0 {
                return self.won(node, best, zone);
            } else if after.win == 0 {
                self.refute(node, best, zone);
            }
        }
    }

    fn won(&mut self, node: &Node<W>, index: usize, zone: Bits<W>) -> (Value, Bits<W>) {
        let child = &self.children[index];
        self.memory.experience.note_reply(node.stones.turn, node.last, child.cell);
        let zone = relevance::with_move(self.window, zone, node.stones, &child.stones);
        let value = Value { leans_on: child.value.leans_on, ..Value::decided(true) };
        (value, relevance::closed(self.window, zone, node.stones))
    }

    /// The move that looks cheapest to win by, the node's costs, and the second cheapest win.
    /// `None` if every move is refuted.
    fn weigh(&self, node: &Node<W>) -> Option<(usize, Value, u32)> {
        let (mut best, mut win, mut second) = (None, NEVER, NEVER);
        let (mut sum, mut most) = (0_u64, 0);
        for (index, child) in self.children.iter().enumerate().skip(node.first) {
            if child.is_refuted || child.cell != NOWHERE && !node.hopes.has(child.cell) {
                continue;
            }
            let cost = (child.value.lose + child.doubt).min(NEVER - 1);
            if cost < win {
                (best, win, second) = (Some(index), cost, win);
            } else {
                second = second.min(cost);
            }
            sum += u64::from(child.value.win);
            most = most.max(u64::from(child.value.win));
        }
        // The refutations of different moves share many positions, so their sum would overstate.
        let lose = (most + (sum - most) / 2).min(u64::from(NEVER) - 1) as u32;
        Some((best?, Value { win, lose, leans_on: 0 }, second))
    }
}
