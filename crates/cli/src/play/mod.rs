//! `dvaoka play`: a game in the terminal.

pub mod board;
mod report;
mod saving;
mod terminal;
mod words;

use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
};

use dvaoka_app::game::ActionType;
use dvaoka_engine::{Level, builtin_network};
use dvaoka_rules::{Color, Komi, Phase, RuleSet, Setup, Size};

use self::{saving::SaveFile, terminal::Terminal, words::Word};
use crate::{failure::Failure, language, values};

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
        let mut terminal = Terminal::new(&self.setup()?, computer, builtin_network())
            .map_err(|refusal| Failure::Usage(refusal.text(language::current()).to_owned()))?;
        let mut file = self.save.map(SaveFile::open).transpose()?;
        let (mut out, mut lines) = (io::stdout(), words::lines(io::stdin().lock()));
        writeln!(
            out,
            "{}\n{}",
            report::introduction(terminal.game()),
            report::state(terminal.game())
        )?;
        let mut begun = false;
        while terminal.game().outcome().is_none() {
            if terminal.live.is_computer_to_move() {
                terminal.move_for_computer(&mut out)?;
            } else {
                if io::stdin().is_terminal() {
                    write!(out, "> ")?;
                    out.flush()?;
                }
                let Some(line) = lines.next().transpose()? else {
                    // With nothing more to read, a count stands as it is.
                    if terminal.game().phase() == Phase::Counting {
                        terminal.take(Word::Action(ActionType::Accept), &mut out)?;
                    }
                    break;
                };
                let version = terminal.live.version();
                match Word::read(&line) {
                    Ok(Word::Quit) => break,
                    Ok(word) => terminal.take(word, &mut out)?,
                    Err(sentence) => writeln!(out, "{sentence}")?,
                }
                begun |= terminal.live.version() > version;
            }
            if let Some(file) = &mut file {
                file.update(&terminal.live.record(language::current()), begun)?;
            }
        }
        file.map_or(Ok(()), |file| file.finish(&terminal.live.record(language::current())))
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
