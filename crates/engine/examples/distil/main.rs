//! Plays games and writes their positions with a teacher's opinion, for `training/` to learn from.
//!
//! ```text
//! distil TEACHER SIZE POSITIONS SEED OUT
//! ```

mod openings;
mod sample;
mod selfplay;
mod snapshot;
mod style;

use std::{
    env,
    error::Error,
    fs::File,
    io::{BufWriter, Write},
};

use dvaoka_engine::{Network, Precision, builtin_network};
use dvaoka_rules::Size;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus as Random};

use crate::sample::Teacher;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [teacher, size, positions, seed, out] = arguments.as_slice() else {
        return Err("usage: distil TEACHER SIZE POSITIONS SEED OUT".into());
    };
    let size: Size = size.parse()?;
    let mut teacher = Teacher::new(&Network::load(teacher)?.with_precision(Precision::Fast), size);
    let mut pupil = Teacher::new(&builtin_network(), size);
    let mut random = Random::seed_from_u64(seed.parse()?);
    let mut out = BufWriter::new(File::create(out)?);
    let (wanted, mut written, mut games, mut sekis) = (positions.parse::<usize>()?, 0, 0, 0);
    while written < wanted {
        let lesson = selfplay::play(size, &mut teacher, &mut pupil, &mut random);
        for sample in lesson.samples.iter().take(wanted - written) {
            sample.write(&mut out)?;
            written += 1;
        }
        games += 1;
        sekis += usize::from(lesson.seki);
    }
    out.flush()?;
    println!("{size}: {written} positions from {games} games, {sekis} of them with a seki");
    Ok(())
}
