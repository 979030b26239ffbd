//! The solver against known results and against brute force.

mod brute_force;
mod chases;
mod eye_shapes;
mod fences;

use dvaoka_rules::{Board, Point};

fn board(picture: &str) -> Board {
    picture.parse().unwrap()
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}
