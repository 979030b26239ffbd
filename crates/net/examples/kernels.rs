//! The side of `scripts/bench-wasm-kernel` that runs networks, as WebAssembly and natively.
//!
//! `kernels FILE KERNEL SIDE COUNT` evaluates a position so many times, and prints the seconds that
//! each took. A kernel's name may end in `-fast`. As WebAssembly it exports functions instead, and has SIMD if it is compiled with
//! `WASM_SIMD` set to `simd`.

use std::hint::black_box;

use dvaoka_net::{Evaluator, GLOBALS, Kernel, Network, Outputs, PLANES, Precision};

/// An evaluator and a middle game for it, with a stone on two points in five.
struct Case {
    evaluator: Evaluator,
    planes: Vec<[f32; PLANES]>,
}

impl Case {
    fn new(network: &Network, kernel: &str, side: usize) -> Self {
        let (kernel, network) = match kernel.strip_suffix("-fast") {
            Some(kernel) => (kernel, network.with_precision(Precision::Fast)),
            None => (kernel, network.clone()),
        };
        let kernel = Kernel::ALL.iter().find(|known| known.name() == kernel).expect("a kernel");
        let network = network.with_kernel(*kernel).expect("a kernel that runs here");
        let mut planes = vec![[0.0; PLANES]; side * side];
        for (index, point) in (0_u32..).zip(&mut planes) {
            let random = (index.pow(2).wrapping_mul(0x9e37_79b9) >> 16) as usize;
            point[0] = 1.0;
            if let color @ 0..2 = random % 5 {
                (point[1 + color], point[18 + color]) = (1.0, 1.0);
                point[3 + random % 3] = (random % 2) as f32;
            }
        }
        Self { evaluator: Evaluator::new(&network, side, side), planes }
    }

    fn evaluate(&mut self) -> &Outputs {
        black_box(self.evaluator.evaluate(black_box(&self.planes), &[0.25; GLOBALS]))
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [file, kernel, side, count] = &arguments[..] else { panic!("FILE KERNEL SIDE COUNT") };
    let mut case = Case::new(&Network::load(file).unwrap(), kernel, side.parse().unwrap());
    for _ in 0..count.parse().unwrap() {
        let start = std::time::Instant::now();
        case.evaluate();
        println!("{}", start.elapsed().as_secs_f64());
    }
}

#[cfg(target_arch = "wasm32")]
fn main() {
    const ENABLE: fn() = match option_env!("WASM_SIMD") {
        Some(kind) if matches!(kind.as_bytes(), b"simd") => dvaoka_net::enable_wasm_simd,
        _ => || {},
    };
    ENABLE();
}

/// JavaScript holds the references as numbers, and nothing is ever freed.
#[cfg(target_arch = "wasm32")]
#[allow(unsafe_code, clippy::ptr_arg, clippy::box_collection, clippy::unnecessary_box_returns)]
mod exports {
    use super::{Case, Network};

    #[unsafe(no_mangle)]
    extern "C" fn buffer(length: usize) -> Box<Vec<u8>> {
        Box::new(vec![0; length])
    }

    #[unsafe(no_mangle)]
    extern "C" fn start_of(buffer: &mut Vec<u8>) -> *mut u8 {
        buffer.as_mut_ptr()
    }

    #[unsafe(no_mangle)]
    extern "C" fn load(file: &Vec<u8>) -> Box<Network> {
        Box::new(Network::from_bytes(file).unwrap())
    }

    #[unsafe(no_mangle)]
    extern "C" fn prepare(network: &Network, kernel: &Vec<u8>, side: usize) -> Box<Case> {
        Box::new(Case::new(network, str::from_utf8(kernel).unwrap(), side))
    }

    #[unsafe(no_mangle)]
    extern "C" fn evaluate(case: &mut Case) {
        case.evaluate();
    }

    /// The largest difference between two cases' outputs, relative to those over 1.
    #[unsafe(no_mangle)]
    extern "C" fn difference(found: &mut Case, expected: &mut Case) -> f32 {
        let [found, expected] = [found, expected].map(|case| {
            let o = case.evaluate();
            [&o.policy[..], &o.optimistic_policy, &o.ownership, &o.value, &o.score].concat()
        });
        let errors = found.iter().zip(expected).map(|(a, b)| ((a - b) / b.abs().max(1.0)).abs());
        errors.max_by(f32::total_cmp).unwrap()
    }
}
