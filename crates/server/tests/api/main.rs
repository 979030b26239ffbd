//! The HTTP interface, on real servers with real databases.

mod backup;
mod clocks;
mod computer;
mod device;
mod dots;
mod drafts;
mod endings;
mod friends;
mod games;
mod guards;
mod harness;
mod learn;
mod lists;
mod networks;
mod nodes;
mod phone;
mod players;
mod released;
mod review;
mod sets;
mod site;
mod standing;
mod storage;
mod study;
mod sync;
mod tournaments;
