//! Network files: any input is refused, or loads and runs.

#![no_main]

use dvaoka_net::{Evaluator, GLOBALS, Kernel, Network, PLANES};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Ok(network) = Network::from_bytes(data) else { return };
    for kernel in [Kernel::best(), Kernel::Reference] {
        let mut evaluator = Evaluator::new(&network.with_kernel(kernel).unwrap(), 3, 2);
        assert_eq!(evaluator.evaluate(&[[1.0; PLANES]; 6], &[0.5; GLOBALS]).policy.len(), 7);
    }
});
