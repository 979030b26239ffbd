//! WBaduk's NGF.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| dvaoka_fuzz::check_text("", data, "\nPMABBREER\n"));
