//! Komi as servers and people write it.

use dvaoka_rules::Komi;

/// The number in a text such as `6,5`, `6.5 points`, `黒6目半`, `6½` or `3又3/4子`.
pub(crate) fn number(text: &str) -> Option<f64> {
    let plain: String = text.chars().take(64).map(plain_digit).collect();
    let plain = plain.replace('½', " 1/2").replace('¼', " 1/4").replace('¾', " 3/4");
    let is_numeric = |letter: char| letter.is_ascii_digit() || matches!(letter, '.' | '/');
    let numbers = plain.split(|letter| !is_numeric(letter));
    let numbers: Vec<_> =
        numbers.filter(|it| it.contains(|it: char| it.is_ascii_digit())).collect();
    let fraction = |text: &str| {
        let (above, below) = text.split_once('/')?;
        Some(above.parse::<f64>().ok()? / below.parse::<f64>().ok()?).filter(|it| *it < 1.0)
    };
    let half = if plain.contains(['半', '반']) { 0.5 } else { 0.0 };
    let size = match numbers[..] {
        [] if half > 0.0 => 0.0,
        [one] => one.parse().ok().or_else(|| fraction(one))?,
        [whole, part] => whole.parse::<f64>().ok()? + fraction(part)?,
        _ => return None,
    };
    Some(if plain.trim_start().starts_with('-') { -(size + half) } else { size + half })
}

fn plain_digit(letter: char) -> char {
    match letter {
        '０'..='９' => char::from(b'0' + (letter as u32 - '０' as u32) as u8),
        ',' | '．' | '，' | '·' => '.',
        '−' | '–' | '－' => '-',
        _ => letter,
    }
}

/// The komi that a number means, if it can only be in other units than points.
///
/// Chinese counting gives komi in stones, each worth two points, and Fox writes hundredths of a
/// stone or of a point. No two of those ranges overlap, and nobody plays with such komi in points.
pub(crate) fn from_other_units(number: f64, is_fox: bool) -> Option<Komi> {
    let is = |known: &[f64]| known.contains(&number.abs());
    let points = if is(&[2.25, 2.75, 3.25, 3.75]) {
        number * 2.0
    } else if is(&[225.0, 275.0, 325.0, 350.0, 375.0]) {
        number / 50.0
    } else if is(&[450.0, 550.0, 650.0, 700.0, 750.0]) || (is_fox && number.abs() >= 50.0) {
        number / 100.0
    } else {
        return None;
    };
    Komi::try_from(points).ok()
}
