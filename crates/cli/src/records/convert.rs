//! `dvaoka convert`: any record as UTF-8 FF\[4\].

use std::path::{Path, PathBuf};

use super::{inputs::Inputs, sentences, targets::Targets};
use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Convert {
    #[command(flatten)]
    inputs: Inputs,
    #[arg(short, long, value_name = "OUT", default_value = "-")]
    output: PathBuf,
}

impl Convert {
    pub fn run(self) -> Result<(), Failure> {
        let batch = self.inputs.list();
        let names_a_file = self.output == Path::new("-")
            || self.output.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("sgf"));
        let mut targets = Targets::new(self.output, &batch, !batch.is_single() && !names_a_file);
        let mut collection = String::new();
        let outcome = batch.each(|source, records, console| {
            let mut sgf = String::new();
            for record in &records {
                record.tree.summary().map_err(|error| source.refuse(&sentences::error(&error)))?;
                console.repairs(source, record);
                sgf += &record.tree.to_string();
            }
            if targets.is_folder() {
                return targets.write_for(source, "sgf", sgf.as_bytes());
            }
            collection += &sgf;
            Ok(())
        });
        if !collection.is_empty() {
            targets.write(collection.as_bytes())?;
        }
        outcome
    }
}
