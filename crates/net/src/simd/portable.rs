//! Plain arrays, which the compiler turns into whatever vectors the target always has.

use std::{array::from_fn, convert::Infallible};

use super::{Line, Simd};

type Four = [f32; 4];

#[derive(Clone, Copy)]
pub(crate) struct Portable;

/// Implements each method lane by lane.
macro_rules! lanewise {
    ($($method:ident($($argument:ident),+) => $body:expr,)+) => {$(
        #[inline(always)]
        fn $method(self, $($argument: Four),+) -> Four {
            from_fn(|lane| {
                $(let $argument = $argument[lane];)+
                $body
            })
        }
    )+};
}

impl Simd for Portable {
    type Vector = Four;
    type Pairs = Infallible;
    const PARTS: usize = 4;
    const REGISTERS: usize = 16;
    const SCALAR: bool = cfg!(target_arch = "wasm32");

    #[inline(never)]
    fn enter(self, kernel: impl FnOnce()) {
        kernel();
    }

    #[inline(always)]
    fn splat(self, value: f32) -> Four {
        [value; 4]
    }

    #[inline(always)]
    fn load(self, line: &Line, part: usize) -> Four {
        line.0.as_chunks().0[part % 4]
    }

    #[inline(always)]
    fn store(self, line: &mut Line, part: usize, vector: Four) {
        line.0.as_chunks_mut().0[part % 4] = vector;
    }

    lanewise! {
        add(a, b) => a + b,
        sub(a, b) => a - b,
        mul(a, b) => a * b,
        div(a, b) => a / b,
        min(a, b) => if a < b { a } else { b },
        max(a, b) => if a > b { a } else { b },
        // `f32::mul_add` is a slow library call on a processor with no FMA.
        mul_add(a, b, c) => a * b + c,
        shift_to_exponent(a) => f32::from_bits(a.to_bits() << 23),
    }
}
