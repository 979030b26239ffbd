//! Tygem's GIB.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| dvaoka_fuzz::check_text("\\HS\n", data, ""));
