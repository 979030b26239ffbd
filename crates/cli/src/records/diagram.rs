//! `dvaoka diagram`: a picture of a position, or a figure of numbered moves.

use std::path::{Path, PathBuf};

use dvaoka_diagram::{Crop, Diagram, Style};
use dvaoka_record::Tree;

use super::{
    inputs::{Inputs, pick},
    sentences,
    targets::Targets,
};
use crate::{failure::Failure, values};

const MOVES: usize = 100_000_000;

#[derive(clap::Args)]
pub struct Draw {
    #[command(flatten)]
    inputs: Inputs,
    #[arg(short, long, value_name = "OUT", default_value = "-")]
    output: PathBuf,
    #[arg(long, value_name = "svg|png", value_parser = format)]
    format: Option<Format>,
    #[arg(long, value_name = "PIXELS", value_parser = values::number(Diagram::PNG_WIDTHS))]
    width: Option<u32>,
    #[arg(long, value_name = "N", value_parser = values::number(1..=MOVES))]
    game: Option<usize>,
    #[command(flatten)]
    figure: Figure,
}

#[derive(clap::Args)]
struct Figure {
    #[arg(long = "move", value_name = "N", value_parser = values::number(0..=MOVES), allow_negative_numbers = true)]
    last: Option<usize>,
    #[arg(long, value_name = "N", value_parser = values::number(1..=MOVES))]
    from: Option<usize>,
    #[arg(long, value_name = "AREA", value_parser = crop)]
    crop: Option<Crop>,
    #[arg(long, value_name = "wood|print", value_parser = style, default_value = "wood")]
    style: Style,
    #[arg(long)]
    no_coordinates: bool,
    #[arg(long, value_name = "TEXT")]
    caption: Option<String>,
}

#[derive(Clone, Copy)]
enum Format {
    Svg,
    Png,
}

fn format(text: &str) -> Result<Format, String> {
    match &*text.to_lowercase() {
        "svg" => Ok(Format::Svg),
        "png" => Ok(Format::Png),
        _ => Err(say!("value-choice", choices = "svg, png")),
    }
}

fn style(text: &str) -> Result<Style, String> {
    match &*text.to_lowercase() {
        "wood" => Ok(Style::Wood),
        "print" => Ok(Style::Print),
        _ => Err(say!("value-choice", choices = "wood, print")),
    }
}

fn crop(text: &str) -> Result<Crop, String> {
    match (&*text.to_lowercase(), text.split_once([':', '-', ','])) {
        ("auto", _) => Ok(Crop::Auto),
        ("none", _) => Ok(Crop::Whole),
        (_, Some((from, to))) => Ok(Crop::Between(values::point(from)?, values::point(to)?)),
        (_, None) => Err(say!("value-choice", choices = "auto, none, A1:K10")),
    }
}

impl Draw {
    pub fn run(self) -> Result<(), Failure> {
        let batch = self.inputs.list();
        let ending = self.output.extension().and_then(|it| format(&it.to_string_lossy()).ok());
        let is_stream = self.output == Path::new("-");
        if batch.sources.len() > 1 && (is_stream || (ending.is_some() && !self.output.is_dir())) {
            return Err(Failure::Usage(say!("diagram-needs-folder")));
        }
        let mut targets = Targets::new(self.output, &batch, !batch.is_single() && ending.is_none());
        let usual = (is_stream || targets.is_folder()).then_some(Format::Svg);
        let format = self.format.or(ending).or(usual);
        let format = format.ok_or_else(|| Failure::Usage(say!("diagram-which-format")))?;
        batch.each(|source, records, console| {
            if records.len() > 1 && self.game.is_none() {
                console.remark(source, &say!("diagram-first-game", count = records.len()));
            }
            let record = pick(source, records, self.game.unwrap_or(1))?;
            console.repairs(source, &record);
            let diagram =
                self.figure.of(&record.tree).map_err(|sentence| source.refuse(&sentence))?;
            match format {
                Format::Svg => targets.write_for(source, "svg", diagram.svg().as_bytes()),
                Format::Png => {
                    let png = diagram
                        .png(self.width)
                        .map_err(|_| source.refuse(&say!("diagram-too-large")))?;
                    targets.write_for(source, "png", &png)
                }
            }
        })
    }
}

impl Figure {
    fn of(&self, tree: &Tree) -> Result<Diagram, String> {
        let total = tree.main_line().filter(|node| node.played().is_some()).count();
        let last = self.last.unwrap_or(total);
        if last > total {
            return Err(say!("diagram-no-such-move", number = last, count = total));
        }
        if let Some(from) = self.from.filter(|&from| from > last.max(1)) {
            return Err(say!("diagram-from-after-last", from = from, last = last));
        }
        let mut diagram =
            Diagram::of_record(tree, last, self.from).map_err(|error| sentences::error(&error))?;
        if let Some(Crop::Between(from, to)) = self.crop
            && let Some(outside) = [from, to].into_iter().find(|&at| !diagram.has_point(at))
        {
            return Err(say!("illegal-off-board", at = outside.to_string()));
        }
        diagram.crop = self.crop.unwrap_or(diagram.crop);
        diagram.style = self.style;
        diagram.coordinates = !self.no_coordinates;
        diagram.caption = self.caption.clone().unwrap_or_default();
        diagram.words.at = say!("diagram-at");
        diagram.words.pass = say!("pass");
        diagram.words.elsewhere = say!("diagram-elsewhere");
        Ok(diagram)
    }
}
