//! `dvaoka review`.

use std::{
    ffi::OsString,
    fmt::Write,
    path::{Path, PathBuf},
};

use dvaoka_coach::{Coach, Review, Slip, Subject};
use dvaoka_record::Tree;
use dvaoka_rules::{Color, Move, PointSet};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use crate::{
    context::Context,
    failure::Failure,
    language, networks,
    play::board,
    records::{inputs::Inputs, sentences, targets::Targets},
    values,
};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    inputs: Inputs,
    #[arg(long, value_name = "M")]
    model: Option<OsString>,
    #[arg(long, value_name = "C", value_parser = values::color)]
    color: Option<Color>,
    #[arg(long, conflicts_with = "format")]
    json: bool,
    #[arg(long, value_name = "F")]
    format: Option<Format>,
    #[arg(short, long, value_name = "OUT", default_value = "-")]
    output: PathBuf,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    #[value(alias = "txt")]
    Text,
    Json,
    Sgf,
    #[value(alias = "htm")]
    Html,
}

impl Arguments {
    pub fn run(self, context: &Context) -> Result<(), Failure> {
        let ending = self.output.extension().and_then(|ending| ending.to_str());
        let by_name = ending.and_then(|ending| clap::ValueEnum::from_str(ending, true).ok());
        let format =
            self.format.or(self.json.then_some(Format::Json)).or(by_name).unwrap_or(Format::Text);
        let mut coach = Coach::new(&networks::load(context, self.model.as_deref())?);
        let batch = self.inputs.list();
        let printing = self.output == Path::new("-");
        let mut targets =
            Targets::new(self.output, &batch, !batch.is_single() && !printing && by_name.is_none());
        if format == Format::Html && !batch.is_single() && !targets.is_folder() {
            return Err(Failure::Usage(say!("coach-needs-folder")));
        }
        let mut gathered = String::new();
        let outcome = batch.each(|source, records, console| {
            let mut text = String::new();
            // A page holds one game; the other forms take a whole collection.
            for mut record in
                records.into_iter().take(if format == Format::Html { 1 } else { usize::MAX })
            {
                console.repairs(source, &record);
                let subject = Subject::try_from(&record.tree).map_err(|error| {
                    source.refuse(&error.text(language::current(), sentences::error))
                })?;
                for turn in subject.replay().filter(|turn| !turn.is_legal()) {
                    console.remark(source, &say!("coach-illegal", number = turn.number));
                }
                let review = with_progress(&mut coach, &subject, source.name());
                text +=
                    &format.write(&source.name(), &mut record.tree, &subject, &review, self.color);
            }
            if targets.is_folder() {
                targets.write_for(source, format.ending(), text.as_bytes())
            } else if printing {
                console.line(text.trim_end())
            } else {
                gathered += &text;
                Ok(())
            }
        });
        if !gathered.is_empty() {
            targets.write(gathered.as_bytes())?;
        }
        outcome
    }
}

fn with_progress(coach: &mut Coach, subject: &Subject, name: String) -> Review {
    let style =
        ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg}").expect("a valid template");
    let bar = ProgressBar::new(subject.move_count() as u64).with_style(style).with_message(name);
    let review = coach.review(subject, |moves| {
        bar.set_position(moves.len() as u64);
        true
    });
    bar.finish_and_clear();
    review.expect("nothing calls it off")
}

impl Format {
    const fn ending(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::Json => "json",
            Self::Sgf => "sgf",
            Self::Html => "html",
        }
    }

    fn write(
        self,
        file: &str,
        tree: &mut Tree,
        subject: &Subject,
        review: &Review,
        color: Option<Color>,
    ) -> String {
        let lang = language::current();
        let heading = dvaoka_coach::heading(tree, lang);
        match self {
            Self::Text => format!("{file}: {heading}\n{}", text(subject, review, color)),
            Self::Json => format!("{}\n", json(file, subject, review, color)),
            Self::Html => review.html(subject, &heading, color, lang),
            Self::Sgf => {
                review.annotate(subject, tree, color, lang);
                tree.to_string()
            }
        }
    }
}

fn text(subject: &Subject, review: &Review, color: Option<Color>) -> String {
    let (lang, moments) = (language::current(), review.moments(color));
    let remarks = review.caveat(subject, lang).into_iter().chain(review.all_clear(color, lang));
    let mut text = remarks.fold(String::new(), |text, remark| text + "\n" + &remark + "\n");
    let mut section = |number, title: String, mv: Move, marked: PointSet, sentences: String| {
        let Some(turn) = subject.replay_to(number) else { return };
        let picture = board::draw(turn.after().board(), marked | mv.point().into_iter().collect());
        let _ = write!(text, "\n{title} ({})\n\n{picture}\n\n{sentences}\n", name(mv));
    };
    for mistake in moments {
        let (reason, mut sentences) = (&mistake.reason, mistake.text(lang));
        if !reason.line.is_empty() {
            let label =
                say!(if reason.instead { "coach-line-instead" } else { "coach-line-after" });
            let line: Vec<_> = reason.line.iter().map(|&mv| name(mv)).collect();
            let _ = write!(sentences, "\n{label}: {}", line.join(", "));
        }
        let marked = reason.stones | mistake.best.point().into_iter().collect();
        section(mistake.number, mistake.title(lang), mistake.at, marked, sentences);
    }
    for praise in review.praise_for(color) {
        section(
            praise.number,
            praise.title(lang),
            praise.at.into(),
            praise.stones,
            praise.text(lang),
        );
    }
    let slips = review.slips_in_words(subject, color, lang);
    if !slips.is_empty() {
        let _ = write!(text, "\n{}\n{}\n", say!("coach-slips"), slips.join("\n"));
    }
    text
}

fn name(mv: Move) -> String {
    mv.point().map_or_else(|| say!("pass"), |at| at.to_string())
}

fn json(file: &str, subject: &Subject, review: &Review, color: Option<Color>) -> serde_json::Value {
    let lang = language::current();
    let tenths = |points: f32| (f64::from(points) * 10.0).round() / 10.0 + 0.0;
    let moves = review.moves.iter().map(|m| {
        json!({"number": m.number, "color": m.color, "at": m.at, "lead": tenths(m.lead), "loss": tenths(m.loss), "best": m.best})
    });
    let moments = review.moments(color).into_iter().map(|m| {
        json!({
            "number": m.number, "color": m.color, "at": m.at, "kind": m.kind(), "title": m.title(lang),
            "text": m.text(lang), "loss": tenths(m.loss), "best": m.best, "stones": m.reason.stones,
            "line": m.reason.line, "line_from": m.line_from(), "proved": m.kind().is_proved(),
            "decisive": m.decisive, "lesson": m.lesson(),
        })
    });
    let praise = review
        .praise_for(color)
        .map(|p| json!({"number": p.number, "color": p.color, "at": p.at, "text": p.text(lang)}));
    let [moves, moments, praise] = [moves.collect::<Vec<_>>(), moments.collect(), praise.collect()];
    let slip = |slip: &Slip| json!({"number": slip.mv.number, "size": slip.size(), "phase": slip.phase.name()});
    let mistakes: Vec<_> = review.slips(subject, color).iter().map(slip).collect();
    json!({
        "file": file, "moves": moves, "moments": moments, "praise": praise, "mistakes": mistakes,
        "out_of_depth": review.is_out_of_depth(subject),
    })
}
