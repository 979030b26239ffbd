//! The `dvaoka` program.

#[macro_use]
mod language;

mod context;
mod engines;
mod failure;
mod hosting;
mod learning;
mod networks;
mod output;
mod play;
mod records;
mod review;
mod usage;
mod values;

use std::{
    env,
    io::{self, IsTerminal},
    path::PathBuf,
    process::ExitCode,
};

use clap::{CommandFactory, Parser, Subcommand};

use crate::{context::Context, failure::Failure};

// Help comes from the catalogues (see `usage`), so commands and arguments carry no doc comments.
#[derive(Parser)]
#[command(name = "dvaoka", version)]
struct Arguments {
    #[arg(long, global = true, value_name = "uk|en", value_parser = values::lang)]
    lang: Option<dvaoka_text::Lang>,
    #[arg(long, global = true, value_name = "DIR")]
    data: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Hosting(hosting::Command),
    Play(play::Play),
    #[command(flatten)]
    Records(records::Command),
    Review(review::Arguments),
    #[command(flatten)]
    Learning(learning::Command),
    #[command(flatten)]
    Engines(engines::Command),
    #[command(flatten)]
    Networks(networks::Command),
    Completions {
        #[arg(value_name = "SHELL")]
        shell: clap_complete::Shell,
    },
}

fn main() -> ExitCode {
    match usage::parse().and_then(run) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            let status = failure.report();
            hold_window_open();
            status
        }
    }
}

/// After a double click, Windows closes the console with the program, before an error can be read.
fn hold_window_open() {
    if cfg!(windows) && env::args_os().len() == 1 && io::stdin().is_terminal() {
        eprintln!("{}", say!("cli-press-enter"));
        let _ = io::stdin().read_line(&mut String::new());
    }
}

fn run(arguments: Arguments) -> Result<(), Failure> {
    let context = Context::new(arguments.data);
    match arguments.command.unwrap_or(Command::Hosting(hosting::Command::default())) {
        Command::Hosting(command) => command.run(&context),
        Command::Play(play) => play.run(),
        Command::Records(command) => command.run(&context),
        Command::Review(review) => review.run(&context),
        Command::Learning(command) => command.run(&context),
        Command::Engines(command) => command.run(&context),
        Command::Networks(command) => command.run(&context),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            let mut command = usage::localise(Arguments::command());
            clap_complete::generate(shell, &mut command, "dvaoka", &mut script);
            Ok(io::Write::write_all(&mut io::stdout(), &script)?)
        }
    }
}
