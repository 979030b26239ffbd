//! The part of a game's view that only Go, or only Dots, fills in.

use serde::Serialize;
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{
    count::Count,
    wire::{Each, Points, RulesName, Side},
};

#[derive(Default, Serialize, TS, ToSchema)]
pub struct Particulars {
    /// None in Dots.
    pub rules: Option<RulesName>,
    pub komi: f64,
    /// The free handicap stones that Black has still to place.
    pub stones_to_place: usize,
    /// In Dots, whether it began with a cross.
    pub cross: bool,
    /// In Dots, who ended the game by grounding.
    pub grounded: Option<Side>,
    /// In Dots, the score if the player to move grounded now.
    pub if_grounded: Option<Each<u32>>,
    /// In Dots, the dots that the player to move would give up by grounding, or has.
    pub ungrounded: Vec<String>,
    /// The stones that the last move took.
    pub captured: Points,
    pub dead: Points,
    /// The stones whose life the computer was unsure of, until a player marks them.
    pub unsure: Points,
    /// The stones whose marks the computer opponent objects to. It accepts no count while there are any.
    pub objections: Points,
    /// Whether these rules let stones be marked dead.
    pub can_mark: bool,
    pub score: Option<Each<f64>>,
    pub count: Option<Count>,
    /// The same ending by territory if the rules count area, and the other way round.
    pub other_count: Option<Count>,
}
