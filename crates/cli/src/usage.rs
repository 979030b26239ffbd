//! Help and usage errors in the user's language.
//!
//! A command's help is the message `help-COMMAND`, and an argument's is `help-COMMAND-FIELD`, with
//! hyphens for underscores. The text states any default or choices itself.

use std::error::Error as _;

use clap::{
    Arg, ArgAction, Command, CommandFactory, FromArgMatches,
    error::{ContextKind, ErrorKind},
};

use crate::{Arguments, failure::Failure};

/// Reads the command line. For `--help` and `--version` it prints the answer and exits.
pub fn parse() -> Result<Arguments, Failure> {
    // Looking up every help text would slow each start, so a first reading goes without.
    Arguments::command()
        .try_get_matches()
        .or_else(|_| localise(Arguments::command()).try_get_matches())
        .and_then(|matches| Arguments::from_arg_matches(&matches))
        .map_err(|error| Failure::Usage(format!("{}\n{}", explain(&error), say!("usage-see-help"))))
}

/// Gives a command, and all below it, its help from the catalogues.
pub fn localise(command: Command) -> Command {
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    describe(command, "help").disable_version_flag(true).arg(option(version, "help-version"))
}

fn describe(command: Command, id: &str) -> Command {
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    let usage = say!("usage-heading");
    let template = format!("{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}");
    command
        .about(say!(id))
        .long_about(None)
        .help_template(template)
        .subcommand_help_heading(say!("usage-commands"))
        .disable_help_flag(true)
        .mut_args(|argument| {
            let id = format!("{id}-{}", argument.get_id().as_str().replace('_', "-"));
            option(argument, &id)
        })
        .arg(option(help, "help-help"))
        .disable_help_subcommand(true)
        .mut_subcommands(|subcommand| {
            let id = format!("{id}-{}", subcommand.get_name());
            describe(subcommand, &id)
        })
}

fn option(argument: Arg, id: &str) -> Arg {
    let heading = if argument.is_positional() { "usage-arguments" } else { "usage-options" };
    let argument = argument.help(say!(id)).long_help(None).help_heading(say!(heading));
    if argument.get_action().takes_values() {
        argument.hide_default_value(true).hide_possible_values(true).hide_env(true)
    } else {
        argument
    }
}

fn explain(error: &clap::Error) -> String {
    let detail = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (name, value) = (detail(ContextKind::InvalidArg), detail(ContextKind::InvalidValue));
    let invalid = |cause| say!("usage-invalid", name = &name, value = &value, cause = cause);
    let sentence = match error.kind() {
        ErrorKind::DisplayHelp
        | ErrorKind::DisplayVersion
        | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => error.exit(),
        ErrorKind::InvalidSubcommand => {
            say!("usage-unknown-command", name = detail(ContextKind::InvalidSubcommand))
        }
        ErrorKind::UnknownArgument => say!("usage-unknown-argument", name = &name),
        ErrorKind::MissingRequiredArgument => say!("usage-missing", name = &name),
        ErrorKind::InvalidValue if value.is_empty() => say!("usage-no-value", name = &name),
        ErrorKind::InvalidValue => {
            invalid(say!("value-choice", choices = detail(ContextKind::ValidValue)))
        }
        ErrorKind::ValueValidation => {
            invalid(error.source().map(ToString::to_string).unwrap_or_default())
        }
        ErrorKind::ArgumentConflict if detail(ContextKind::PriorArg) == name => {
            say!("usage-twice", name = &name)
        }
        ErrorKind::ArgumentConflict => {
            say!("usage-conflict", name = &name, other = detail(ContextKind::PriorArg))
        }
        _ => say!("usage-unclear", name = &name),
    };
    let near = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg].map(detail).concat();
    if near.is_empty() {
        sentence
    } else {
        format!("{sentence} {}", say!("usage-near", name = near))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_argument_has_help() {
        // A missing message panics in a debug build.
        let mut command = localise(Arguments::command());
        assert!(command.render_help().to_string().contains(&say!("help-completions")));
        command.debug_assert();
    }
}
