//! What teachers and organisers hand in: a spreadsheet of names or entrants, and a result's link.

#![no_main]

use dvaoka_app::{class::NameList, homework::HandIn, tournament::NewEntrant};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let _ = (NameList::read(data), NewEntrant::from_csv(data));
    let _ = HandIn::read(&String::from_utf8_lossy(data));
});
