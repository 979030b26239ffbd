//! A game as the code at the end of a link. Links stay in people's chats, so this is a stored format.
//!
//! A code is `1`, its length in four hexadecimal digits, and base 58, which no messenger takes for
//! markup. That holds four bytes of checksum and then bits: the sender's color, the number that the
//! two copies share, the terms, and a symbol for each action. A point's symbol is its place in
//! reading order, and the other symbols follow. Who acted is not written, since only one ever may.

use std::io;

use bitstream_io::{BigEndian, BitRead, BitReader, BitWrite, BitWriter};
use dvaoka_rules::{Color, Komi, PointSet, RuleSet, Size};
use sha2::{Digest, Sha256};

use crate::{
    Error, Result,
    game::{
        any_game::Terms,
        dots, go,
        log::{Action, Marks},
        settings::{Opponent, SHARED_BITS, Settings},
        state::LiveGame,
    },
};

const VERSION: char = '1';
const HEAD: usize = 5;
const CHECKSUM: usize = 4;
/// What comes before the code in a link.
const PATH: &str = "/m/";

/// New ones go at the end.
const RULES: [RuleSet; 7] = [
    RuleSet::Basic,
    RuleSet::Chinese,
    RuleSet::Japanese,
    RuleSet::Korean,
    RuleSet::Aga,
    RuleSet::NewZealand,
    RuleSet::TrompTaylor,
];

const PLAIN: [Action; 5] =
    [Action::Pass { marks: None }, Action::Ground, Action::Resign, Action::Accept, Action::Resume];
/// A point follows.
const MARK: usize = PLAIN.len();
/// The dead stones follow, and then the unsure ones.
const JUDGED_PASS: usize = MARK + 1;
const END: usize = JUDGED_PASS + 1;

/// A game as its receiver will have it.
pub struct Link {
    pub settings: Settings,
    pub actions: Vec<Action>,
}

/// Every move that the board has room for, in reading order.
fn moves(terms: Terms) -> Vec<Action> {
    match terms {
        Terms::Go(go) => go.size.points().map(|at| Action::Move { at }).collect(),
        Terms::Dots(dots) => dots.size.points().map(|at| Action::Dot { at }).collect(),
    }
}

fn symbol_bits(moves: &[Action]) -> u32 {
    (moves.len() + END).ilog2() + 1
}

fn refused(code: &'static str, message: &str) -> Error {
    Error::refused(code, sentence!(message))
}

impl Link {
    /// The code that takes a game to the friend.
    pub fn write(live: &LiveGame) -> String {
        let actions = live.history.iter().map(|(_, action)| action);
        seal(&pack(&live.settings, actions).expect("the referee has kept every number in range"))
    }

    /// Finds a code in a text, and reads it.
    pub fn read(text: &str) -> Result<Self> {
        let code = text.rsplit(PATH).next().unwrap_or_default().trim_start();
        let code = code.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default();
        let is_link = text.contains(PATH);
        let length = code.get(1..HEAD).and_then(|digits| usize::from_str_radix(digits, 16).ok());
        let length = match (code.chars().next(), length) {
            (Some(VERSION), Some(length)) if code.len() >= HEAD + length => length,
            (Some(VERSION), Some(_)) => return Err(refused("cut_link", "message-cut")),
            _ if is_link && code.len() < HEAD => return Err(refused("cut_link", "message-cut")),
            (Some('2'..='9'), Some(_)) if is_link => {
                return Err(refused("newer_version", "message-newer"));
            }
            _ if is_link => return Err(refused("altered_link", "message-altered")),
            _ => return Err(refused("not_a_link", "message-not-a-link")),
        };
        let bytes = bs58::decode(&code[HEAD..HEAD + length]).into_vec().unwrap_or_default();
        let body = bytes.split_at_checked(CHECKSUM);
        let body = body.filter(|(sum, body)| Sha256::digest(body).starts_with(sum));
        let link = body.and_then(|(_, body)| Reader(BitReader::new(body)).link());
        link.ok_or_else(|| refused("altered_link", "message-altered"))
    }
}

pub(super) fn seal(body: &[u8]) -> String {
    let text = bs58::encode([&Sha256::digest(body)[..CHECKSUM], body].concat()).into_string();
    format!("{VERSION}{:04x}{text}", text.len())
}

pub(super) fn pack<'a>(
    settings: &Settings,
    actions: impl Iterator<Item = &'a Action>,
) -> io::Result<Vec<u8>> {
    let mut out = BitWriter::endian(Vec::new(), BigEndian);
    out.write_bit(settings.color == Color::White)?;
    out.write_var(SHARED_BITS, settings.message.unwrap_or_default())?;
    out.write_var(7, settings.capture_goal.unwrap_or(0))?;
    out.write_bit(matches!(settings.terms, Terms::Dots(_)))?;
    match settings.terms {
        Terms::Go(go) => {
            out.write_var(5, go.size.width())?;
            out.write_var(5, go.size.height())?;
            out.write_var(4, RULES.iter().take_while(|&&it| it != go.rules).count() as u8)?;
            out.write_var(16, go.komi.halves())?;
            out.write_var(10, go.handicap)?;
            out.write_bit(go.free_handicap)?;
        }
        Terms::Dots(dots) => {
            out.write_var(6, dots.size.width())?;
            out.write_var(6, dots.size.height())?;
            out.write_bit(dots.cross)?;
        }
    }

    let moves = moves(settings.terms);
    let place = |wanted: &Action| moves.iter().chain(&PLAIN).take_while(|&it| it != wanted).count();
    let places = |stones: PointSet| {
        let found = stones.iter().map(|at| place(&Action::Move { at }));
        found.filter(|&place| place < moves.len()).chain([moves.len() + END]).collect::<Vec<_>>()
    };
    let symbols = actions.flat_map(|action| match action {
        &Action::Mark { at } => vec![moves.len() + MARK, place(&Action::Move { at })],
        Action::Pass { marks: Some(marks) } => {
            [vec![moves.len() + JUDGED_PASS], places(marks.dead), places(marks.unsure)].concat()
        }
        other => vec![place(other)],
    });
    for symbol in symbols.chain([moves.len() + END]) {
        out.write_var(symbol_bits(&moves), symbol as u32)?;
    }
    out.byte_align()?;
    Ok(out.into_writer())
}

struct Reader<'a>(BitReader<&'a [u8], BigEndian>);

impl Reader<'_> {
    fn number<T: bitstream_io::Integer>(&mut self, bits: u32) -> Option<T> {
        self.0.read_var(bits).ok()
    }

    fn flag(&mut self) -> Option<bool> {
        self.0.read_bit().ok()
    }

    fn link(mut self) -> Option<Link> {
        let settings = Settings {
            rank: None,
            own_rank: None,
            refereed: false,
            color: if self.flag()? { Color::Black } else { Color::White },
            message: Some(self.number(SHARED_BITS)?),
            capture_goal: Some(self.number(7)?).filter(|&goal| goal > 0),
            terms: self.terms()?,
            opponent: Opponent::Message,
            level: None,
            name: None,
            clock: None,
            friend: None,
        };
        let (moves, mut actions) = (moves(settings.terms), Vec::new());
        loop {
            let symbol = self.symbol(&moves)?;
            actions.push(match symbol.checked_sub(moves.len()) {
                None => moves[symbol].clone(),
                Some(END) => return Some(Link { settings, actions }),
                Some(MARK) => {
                    let &Action::Move { at } = moves.get(self.symbol(&moves)?)? else {
                        return None;
                    };
                    Action::Mark { at }
                }
                Some(JUDGED_PASS) => {
                    let marks = Marks { dead: self.stones(&moves)?, unsure: self.stones(&moves)? };
                    Action::Pass { marks: Some(Box::new(marks)) }
                }
                Some(plain) => PLAIN.get(plain)?.clone(),
            });
        }
    }

    fn terms(&mut self) -> Option<Terms> {
        if self.flag()? {
            let size = dvaoka_dots::Size::new(self.number(6)?, self.number(6)?).ok()?;
            return Some(Terms::Dots(dots::Terms { size, cross: self.flag()? }));
        }
        Some(Terms::Go(go::Terms {
            size: Size::new(self.number(5)?, self.number(5)?).ok()?,
            rules: *RULES.get(usize::from(self.number::<u8>(4)?))?,
            // A komi past the limit does not parse.
            komi: Komi::from_halves(self.number(16)?).points().to_string().parse().ok()?,
            handicap: self.number(10)?,
            free_handicap: self.flag()?,
        }))
    }

    fn symbol(&mut self, moves: &[Action]) -> Option<usize> {
        self.number::<u32>(symbol_bits(moves)).map(|symbol| symbol as usize)
    }

    fn stones(&mut self, moves: &[Action]) -> Option<PointSet> {
        let mut stones = PointSet::new();
        while let Some(&Action::Move { at }) = moves.get(self.symbol(moves)?) {
            stones.insert(at);
        }
        Some(stones)
    }
}
