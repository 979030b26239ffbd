//! Every tuned kernel that runs here agrees with the reference.

use dvaoka_net::{Evaluator, GLOBALS, Kernel, Network, Outputs, PLANES, Precision, SIDES};

use crate::synthetic::{Recipe, TRANSFORMERS, evaluate};

pub fn assert_agreement(network: &Network, width: usize, height: usize) {
    let numbers = |o: Outputs| {
        [o.policy, o.optimistic_policy, o.ownership, o.value.to_vec(), o.score.to_vec()].concat()
    };
    let expected = numbers(evaluate(network, Kernel::Reference, width, height));
    for &kernel in Kernel::ALL.iter().filter(|k| k.is_available() && **k != Kernel::Reference) {
        for (precision, tolerance) in [(Precision::Exact, 5e-4), (Precision::Fast, 0.03)] {
            let found =
                numbers(evaluate(&network.with_precision(precision), kernel, width, height));
            assert_eq!(found.len(), expected.len());
            for (i, (found, expected)) in found.iter().zip(&expected).enumerate() {
                assert!(
                    (found - expected).abs() < tolerance * expected.abs().max(1.0),
                    "{kernel} {precision:?} on {width}×{height}, output {i}: {found} against {expected}"
                );
            }
        }
    }
}

#[test]
fn every_size_of_board() {
    let network = Recipe::version(15).network();
    for width in SIDES {
        for height in SIDES {
            assert_agreement(&network, width, height);
        }
    }
}

#[test]
fn every_version() {
    for version in dvaoka_net::VERSIONS {
        assert_agreement(&Recipe::version(version).network(), 9, 7);
    }
}

#[test]
fn every_kind_of_transformer() {
    for transformer in TRANSFORMERS {
        let network = Recipe::transformer(transformer).network();
        // Fewer points than a group, whole groups, one more, one over a batch, and the most.
        for (width, height) in [(2, 2), (4, 8), (7, 7), (19, 2), (9, 9), (13, 6), (25, 25)] {
            assert_agreement(&network, width, height);
        }
    }
}

#[test]
fn attention_holds_when_scores_are_far_apart() {
    let recipe = Recipe { binary: false, ..Recipe::transformer(TRANSFORMERS[3]) };
    let text = String::from_utf8(recipe.bytes()).unwrap();
    let (before, after) = text.split_once("queries 21 7\n").unwrap();
    let sharp = format!("{before}queries 21 7\n{}", after.replacen(' ', "e2 ", 21 * 7));
    assert_agreement(&Network::from_bytes(sharp.as_bytes()).unwrap(), 5, 5);
}

#[test]
fn any_number_of_channels() {
    for (trunk, inner) in [(1, 1), (16, 48), (32, 64), (48, 32), (80, 17), (112, 96)] {
        let network = Recipe { trunk, inner, ..Recipe::version(16) }.network();
        assert_agreement(&network, 9, 9);
        assert_agreement(&network, 14, 10);
    }
}

#[test]
fn unusual_sizes_of_convolution() {
    for (stem, branch) in [(1, 3), (7, 1)] {
        let network = Recipe { stem, branch, ..Recipe::version(12) }.network();
        assert_agreement(&network, 2, 2);
        assert_agreement(&network, 8, 11);
    }
}

#[test]
fn mish_and_silu_hold_far_from_zero() {
    for recipe in [Recipe::version(15), Recipe::transformer(TRANSFORMERS[2])] {
        assert_holds_far_from_zero(&recipe.network());
    }
}

fn assert_holds_far_from_zero(network: &Network) {
    let [tuned, plain] = [Kernel::best(), Kernel::Reference].map(|kernel| {
        let mut evaluator = Evaluator::new(&network.with_kernel(kernel).unwrap(), 3, 3);
        evaluator.evaluate(&[[1.0; PLANES]; 9], &[500.0; GLOBALS]).ownership.clone()
    });
    for (tuned, plain) in tuned.iter().zip(plain) {
        assert!((tuned - plain).abs() < 0.05, "{tuned} against {plain}");
    }
}

#[test]
fn the_work_follows_the_size_of_the_board() {
    let network = Recipe::version(8).network();
    let work = |width, height| Evaluator::new(&network, width, height).multiplications().unwrap();
    assert!(work(19, 19) < work(20, 20));
    assert!(work(9, 9) * 3 < work(19, 19));
    assert!(work(25, 2) * 4 < work(25, 25));
}

#[test]
fn the_default_is_a_tuned_kernel() {
    let kernel = Recipe::version(8).network().kernel();
    assert_ne!(kernel, Kernel::Reference);
    assert_eq!(kernel == Kernel::Neon, cfg!(target_arch = "aarch64"));
}

#[test]
fn threads_share_a_network() {
    let network = Recipe::version(15).network();
    let run = || evaluate(&network, Kernel::best(), 13, 13);
    std::thread::scope(|scope| {
        let other = scope.spawn(run);
        assert_eq!(run(), other.join().unwrap());
    });
}
