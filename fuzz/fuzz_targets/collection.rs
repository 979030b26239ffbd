//! Reading game by game always ends, and gives the same games wherever the whole file can be read.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let games: Vec<_> = dvaoka_record::read_each(data).into_iter().flatten().collect();
    for game in games.iter().flatten() {
        let _ = dvaoka_explorer::Line::new(&game.tree);
    }
    if let Ok(whole) = dvaoka_record::read(data) {
        assert!(whole.iter().map(|it| &it.tree).eq(games.iter().flatten().map(|it| &it.tree)));
    }
});
