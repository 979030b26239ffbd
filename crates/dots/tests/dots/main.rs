//! The rules of Dots and its computer player, through the public interface.

mod computer;
mod notation;
mod players;
mod reference;
mod rules;
