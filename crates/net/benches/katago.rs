//! Evaluations a second beside KataGo's, with the same networks, one thread and one position at a
//! time: `cargo bench -p dvaoka-net`.
//!
//! Both are timed by the processor time that they use, in alternating rounds, so other load on the
//! machine matters little. That clock is read from Linux's `/proc`.
//!
//! Files named after `--` are measured in place of b6c96 and b10c128. For a transformer, set `NEW_KATAGO`
//! to a KataGo from 1.17 on.

use std::{
    env, fs,
    hint::black_box,
    path::{Path, PathBuf},
    process::Command,
    time::Instant,
};

use dvaoka_net::{Evaluator, GLOBALS, Kernel, Network, PLANES, Precision};
use dvaoka_peers::Network as Peer;
use rand::{RngExt, SeedableRng, rngs::SmallRng};

#[allow(dead_code)]
#[path = "../src/simd/mod.rs"]
mod simd;

use simd::{Isa, Line, Simd, kernel, with_simd};

const PRECISIONS: [Precision; 2] = [Precision::Exact, Precision::Fast];
const ROUNDS: usize = 7;
/// The processor time of one of our rounds, in seconds.
const ROUND: f64 = 1.0;

fn main() {
    let Some(katago) = env::var_os("NEW_KATAGO").map(PathBuf::from).or_else(dvaoka_peers::katago)
    else {
        return;
    };
    let tuned = [Kernel::Avx2, Kernel::Avx512, Kernel::Neon];
    let kernels: Vec<_> = tuned.into_iter().filter(|kernel| kernel.is_available()).collect();
    let peaks: Vec<_> = kernels.iter().map(|&kernel| peak(kernel)).collect();
    for (kernel, peak) in kernels.iter().zip(&peaks) {
        println!("{kernel} peaks at {:.0} GFLOPS", 2e-9 * peak);
    }
    if let Some(path) = dvaoka_peers::network(Peer::B6) {
        let start = Instant::now();
        let mut evaluator = Evaluator::new(&Network::load(path).unwrap(), 19, 19);
        evaluator.evaluate(&vec![[0.0; PLANES]; 361], &[0.0; GLOBALS]);
        println!("b6c96 gives its first answer on 19×19 after {:.0?}", start.elapsed());
    }
    println!("board  KataGo/s  kernel  precision  Dvaoka/s  ratio  share of the peak in floats");
    let mut paths: Vec<_> =
        env::args().skip(1).filter(|it| it != "--bench").map(PathBuf::from).collect();
    if paths.is_empty() {
        paths.extend([Peer::B6, Peer::B10].into_iter().filter_map(dvaoka_peers::network));
    }
    for path in paths {
        let network = Network::load(&path).unwrap();
        println!("{}", network.name());
        for side in [9, 19] {
            let networks = kernels.iter().filter_map(|&kernel| network.with_kernel(kernel));
            let networks = networks.flat_map(|n| PRECISIONS.map(|p| n.with_precision(p)));
            let mut evaluators: Vec<_> = networks.map(|n| Evaluator::new(&n, side, side)).collect();
            let (mut theirs, mut ours) = (Vec::new(), vec![Vec::new(); evaluators.len()]);
            for _ in 0..ROUNDS {
                theirs.push(katago_rate(&katago, &path, side));
                for (rates, evaluator) in ours.iter_mut().zip(&mut evaluators) {
                    rates.push(our_rate(evaluator));
                }
            }
            let theirs = median(theirs);
            for (i, ours) in ours.into_iter().map(median).enumerate() {
                let share = ours * evaluators[i].multiplications().unwrap() as f64 / peaks[i / 2];
                println!(
                    "{side:5}  {theirs:8.1}  {:6}  {:9}  {ours:8.1}  {:5.1}  {:12.0}%",
                    kernels[i / 2],
                    format!("{:?}", PRECISIONS[i % 2]),
                    ours / theirs,
                    100.0 * share,
                );
            }
        }
    }
}

/// Evaluates a middle game, with a stone on two points in five, again and again.
fn our_rate(evaluator: &mut Evaluator) -> f64 {
    let mut random = SmallRng::seed_from_u64(1);
    let mut planes = vec![[0.0; PLANES]; evaluator.width() * evaluator.height()];
    for point in &mut planes {
        point[0] = 1.0;
        if let color @ 0..2 = random.random_range(0..5) {
            (point[1 + color], point[18 + color]) = (1.0, 1.0);
            point[random.random_range(3..6)] = f32::from(random.random_bool(0.5));
        }
    }
    let (start, mut count) = (own_seconds(), 0.0);
    while own_seconds() - start < ROUND {
        for _ in 0..20 {
            black_box(evaluator.evaluate(black_box(&planes), &[0.0; GLOBALS]));
        }
        count += 20.0;
    }
    count / (own_seconds() - start)
}

/// The difference between a long and a short run of KataGo's own benchmark, which leaves out its
/// start-up.
fn katago_rate(katago: &Path, network: &Path, side: usize) -> f64 {
    let folder = tempfile::tempdir().unwrap();
    let config = "numSearchThreads=1\nnumEigenThreadsPerModel=1\nrules=chinese\n";
    fs::write(folder.path().join("one.cfg"), config).unwrap();
    let is_large = fs::metadata(network).unwrap().len() > 30 << 20;
    let [short, long] = ["2", if is_large { "10" } else { "60" }].map(|visits| {
        let start = children_seconds();
        let output = Command::new(katago)
            .current_dir(&folder)
            .args(["benchmark", "-config", "one.cfg", "-t", "1", "-n", "4", "-v", visits])
            .args(["-boardsize", &side.to_string(), "-model"])
            .arg(network)
            .output()
            .unwrap();
        let log = String::from_utf8_lossy(&output.stdout);
        let (_, rest) = log.split_once("finishing, processed ").expect("KataGo's count of rows");
        let rows: f64 = rest.split(' ').next().unwrap().parse().unwrap();
        (rows, children_seconds() - start)
    });
    (long.0 - short.0) / (long.1 - short.1)
}

/// Multiplications a second in a loop of nothing but independent multiply-adds, at its best.
fn peak(kernel: Kernel) -> f64 {
    const CHAINS: usize = 12;
    const STEPS: usize = 200_000;
    fn spin<S: Simd>(s: S) -> f64 {
        let start = Instant::now();
        kernel!(s, {
            let mut lines = black_box([Line::ZERO; CHAINS]);
            let factor = s.splat(black_box(0.5));
            let mut sums = [factor; CHAINS];
            for (sum, line) in sums.iter_mut().zip(&lines) {
                *sum = s.load(line, 0);
            }
            for _ in 0..STEPS {
                for sum in &mut sums {
                    *sum = s.mul_add(factor, factor, *sum);
                }
            }
            for (line, sum) in lines.iter_mut().zip(sums) {
                s.store(line, 0, sum);
            }
            black_box(lines);
        });
        (STEPS * CHAINS * simd::LINE / S::PARTS) as f64 / start.elapsed().as_secs_f64()
    }
    let isa = Isa::detect(kernel).unwrap();
    (0..1000).map(|_| with_simd!(isa, |s| spin(s))).fold(0.0, f64::max)
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn own_seconds() -> f64 {
    processor_seconds(11)
}

fn children_seconds() -> f64 {
    processor_seconds(13)
}

/// A user time and the system time after it, from the fields that follow the process's name.
fn processor_seconds(field: usize) -> f64 {
    let stat = fs::read_to_string("/proc/self/stat").expect("Linux's /proc");
    let fields = stat.rsplit(')').next().unwrap().split_whitespace();
    fields.skip(field).take(2).map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>() / 100.0
}
