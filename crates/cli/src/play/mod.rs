//! `dvaoka play`: a game in the terminal.

pub mod board;
mod session;
mod words;

use std::{
    io::{self, BufRead, IsTerminal, Write},
    path::{Path, PathBuf},
};

use dvaoka_engine::Level;
use dvaoka_rules::{Color, Komi, RuleSet, Setup, Size};

use self::{session::Session, words::Word};
use crate::{failure::Failure, output, values};

#[derive(clap::Args)]
pub struct Play {
    #[arg(long, value_name = "N", default_value = "9", value_parser = values::size)]
    size: Size,
    #[arg(long, value_name = "K", allow_hyphen_values = true, value_parser = values::komi)]
    komi: Option<Komi>,
    #[arg(long, value_name = "R", default_value = "basic", value_parser = values::rules)]
    rules: RuleSet,
    #[arg(long, value_name = "N", default_value = "0", value_parser = values::number(0..=624_u16))]
    handicap: u16,
    #[arg(long)]
    free_handicap: bool,
    #[arg(long, value_name = "N", value_parser = values::number(1..=5_u32))]
    capture: Option<u32>,
    #[arg(long, value_name = "N", value_parser = values::level)]
    level: Option<Level>,
    #[arg(long, value_name = "C", requires = "level", value_parser = values::color)]
    color: Option<Color>,
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

impl Play {
    pub fn run(self) -> Result<(), Failure> {
        let computer = self.level.map(|level| (!self.color.unwrap_or(Color::Black), level));
        let mut session = Session::new(self.setup()?, computer);
        // A file that cannot be written should be found out now, and not after an hour's play.
        self.save.as_deref().map(output::Output::create).transpose()?;
        let (mut out, mut lines) = (io::stdout(), io::stdin().lock().split(b'\n'));
        writeln!(out, "{}", session.introduction())?;
        session.show(&mut out)?;
        while !session.is_over() {
            if !session.computer_moves(&mut out)? {
                if io::stdin().is_terminal() {
                    write!(out, "> ")?;
                    out.flush()?;
                }
                let Some(line) = lines.next().transpose()? else {
                    session.end_of_input(&mut out)?;
                    break;
                };
                match Word::read(&String::from_utf8_lossy(&line)) {
                    Ok(Word::Quit) => break,
                    Ok(word) => session.take(word, &mut out)?,
                    Err(sentence) => writeln!(out, "{sentence}")?,
                }
            }
            // After every step, so that closing the window loses nothing.
            if let Some(file) = self.save.as_deref().filter(|&file| file != Path::new("-")) {
                output::write(file, session.record().as_bytes())?;
            }
        }
        self.save.map_or(Ok(()), |file| output::write(&file, session.record().as_bytes()))
    }

    fn setup(&self) -> Result<Setup, Failure> {
        let even = Setup::new(self.size, self.rules);
        let setup = if self.free_handicap {
            even.with_free_handicap(self.handicap)
        } else {
            even.with_fixed_handicap(self.handicap)
        };
        let mut setup =
            setup.map_err(|error| Failure::Usage(say!("value-handicap", max = error.max)))?;
        setup.komi = self.komi.unwrap_or(setup.komi);
        setup.capture_goal = self.capture;
        Ok(setup)
    }
}
