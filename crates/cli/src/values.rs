//! Readers for the values that flags take. Each refusal is a sentence in the user's language.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use dvaoka_engine::Level;
use dvaoka_net::Precision;
use dvaoka_rules::{Color, Komi, Point, Rank, RuleSet, Size};
use dvaoka_text::Lang;

pub fn lang(text: &str) -> Result<Lang, String> {
    Lang::from_tag(text).ok_or_else(|| say!("value-choice", choices = "uk, en"))
}

pub fn size(text: &str) -> Result<Size, String> {
    text.parse().map_err(|_| say!("value-size"))
}

/// Give its flag `allow_hyphen_values`, since komi may be negative.
pub fn komi(text: &str) -> Result<Komi, String> {
    text.parse().map_err(|_| say!("value-komi"))
}

pub fn rules(text: &str) -> Result<RuleSet, String> {
    let names: Vec<_> = RuleSet::ALL.iter().map(|set| set.name()).collect();
    text.parse().map_err(|_| say!("value-choice", choices = names.join(", ")))
}

pub fn color(text: &str) -> Result<Color, String> {
    text.parse().map_err(|_| say!("value-choice", choices = "black, white"))
}

pub fn level(text: &str) -> Result<Level, String> {
    text.trim().parse().map_err(|_| say!("value-level"))
}

pub fn rank(text: &str) -> Result<Rank, String> {
    text.parse().map_err(|_| say!("value-rank"))
}

pub fn point(text: &str) -> Result<Point, String> {
    text.parse().map_err(|_| say!("value-point", text = text))
}

/// A reader for a number in a range. It takes a decimal comma too.
pub fn number<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Clone,
{
    move |text| {
        let number = text.trim().replace(',', ".").parse().ok();
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            say!("value-number", min = range.start().to_string(), max = range.end().to_string())
        })
    }
}

pub fn precision(text: &str) -> Result<Precision, String> {
    match text.to_ascii_lowercase().as_str() {
        "exact" => Ok(Precision::Exact),
        "fast" => Ok(Precision::Fast),
        _ => Err(say!("value-choice", choices = "exact, fast")),
    }
}
