//! Bytes in any encoding and format.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| dvaoka_fuzz::check(dvaoka_record::read(data)));
