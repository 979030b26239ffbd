//! Tables as Excel and Google Sheets save and open them.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::{Error, Result};

/// The text of a file, in whatever encoding it was saved.
pub fn decode(file: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(file, true);
    detector.guess(Some(b"ua"), Utf8Detection::Allow).decode(file).0
}

/// The rows of a CSV file that are not blank, with their cells trimmed.
pub fn read(file: &[u8]) -> Result<Vec<Vec<String>>> {
    let text = decode(file);
    if text.contains('\0') {
        return Err(Error::invalid(sentence!("class-not-csv")));
    }
    let text = text.strip_prefix("sep=").and_then(|rest| rest.get(1..)).unwrap_or(&text);
    let rows = |delimiter| -> Vec<Vec<String>> {
        let mut reader = csv::ReaderBuilder::new();
        reader.has_headers(false).flexible(true).trim(csv::Trim::All).delimiter(delimiter);
        let rows = reader.from_reader(text.as_bytes()).into_deserialize::<Vec<String>>().flatten();
        rows.filter(|row| row.iter().any(|cell| cell.contains(char::is_alphanumeric))).collect()
    };
    // Where a comma marks decimals, Excel parts cells with semicolons. Any of these can be in a cell.
    let readings = [b',', b';', b'\t'].map(rows).into_iter();
    Ok(readings
        .max_by_key(|rows| rows.iter().filter(|row| row.len() > 1).count())
        .unwrap_or_default())
}

/// A CSV file in which no cell is taken for a formula.
pub fn write(rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    let as_text = |cell: String| {
        if cell.starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
    };
    // Without the mark, Excel does not read it as UTF-8.
    let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
    for row in rows {
        writer.write_record(row.into_iter().map(as_text)).expect("rows of one length");
    }
    writer.into_inner().expect("writing to memory")
}

#[test]
fn a_delimiter_inside_one_cell_does_not_part_the_table() {
    let rows = |text: &str| read(text.as_bytes()).unwrap();
    assert_eq!(rows("a;x,b\nc,d\n```"), [["a;x", "b"], ["c", "d"]]);
    assert_eq!(rows("a;1,5\nc;2,5"), [["a", "1,5"], ["c", "2,5"]]);
}
