//! What a device offers a server: each item is refused, or is fit to be stored.

#![no_main]

use dvaoka_app::{
    game::SavedGame,
    player::SavedReview,
    sync::{DraftItem, Key, Offer, PlayerItem, RecordItem},
};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Ok(offer) = serde_json::from_slice::<Offer>(data) else { return };
    for item in offer.items {
        let Some(key) = Key::parse(&item.key) else { continue };
        assert_eq!(key.to_string(), item.key);
        match key {
            Key::Player(_) => drop(item.read().and_then(|it: PlayerItem| it.progress())),
            Key::Game(..) => drop(item.read().map(|it: SavedGame| it.replay())),
            Key::Review(..) => drop(item.read().map(|it: SavedReview| it.is_sound())),
            Key::Record(_) => drop(item.read().and_then(|it: RecordItem| it.contents())),
            Key::Draft(_) => {
                if let Ok(draft) = item.read().and_then(DraftItem::checked) {
                    assert_eq!(draft.entries[0].0, 0);
                }
            }
        }
    }
});
