//! Normalisation and activation.

use crate::{
    model::{Activation, Norm},
    simd::{Line, Simd, kernel},
};

/// A [`Norm`] in whole groups.
pub(super) struct PackedNorm {
    pub scale: Vec<Line>,
    pub bias: Vec<Line>,
    pub activation: Activation,
}

impl PackedNorm {
    pub fn new(norm: &Norm) -> Self {
        let Norm { scale, bias, activation } = norm;
        Self { scale: Line::pack(scale), bias: Line::pack(bias), activation: *activation }
    }

    pub fn groups(&self) -> usize {
        self.scale.len()
    }

    /// Prepares for the channels in one part of one group.
    #[inline(always)]
    pub fn select<S: Simd>(&self, s: S, group: usize, part: usize) -> Activator<S> {
        let floor = if self.activation == Activation::Relu { 0.0 } else { f32::NEG_INFINITY };
        Activator {
            scale: s.load(&self.scale[group], part),
            bias: s.load(&self.bias[group], part),
            floor: s.splat(floor),
            mish: s.splat(f32::from(self.activation == Activation::Mish)),
            smooth: matches!(self.activation, Activation::Mish | Activation::Silu),
        }
    }

    /// Writes the activated `input` image to `output`.
    pub fn apply<S: Simd>(&self, s: S, points: usize, input: &[Line], output: &mut [Line]) {
        kernel!(s, {
            for group in 0..self.groups() {
                let input = &input[group * points..][..points];
                let output = &mut output[group * points..][..points];
                for part in 0..S::PARTS {
                    let activator = self.select(s, group, part);
                    for point in 0..points {
                        let x = activator.apply(s, s.load(&input[point], part));
                        s.store(&mut output[point], part, x);
                    }
                }
            }
        });
    }
}

/// The normalisation and activation of one vector of channels.
pub(super) struct Activator<S: Simd> {
    scale: S::Vector,
    bias: S::Vector,
    floor: S::Vector,
    mish: S::Vector,
    smooth: bool,
}

impl<S: Simd> Activator<S> {
    #[inline(always)]
    pub fn apply(&self, s: S, x: S::Vector) -> S::Vector {
        let x = s.mul_add(x, self.scale, self.bias);
        if self.smooth { smooth(s, x, self.mish) } else { s.max(x, self.floor) }
    }
}

/// `x * n / (n + 2)` with `n = eˣ * (mish * eˣ + 2)`. Where `mish` is one, that is
/// `x * tanh(ln(1 + eˣ))`, and where it is zero, `x / (1 + e⁻ˣ)`.
#[inline(always)]
pub(super) fn smooth<S: Simd>(s: S, x: S::Vector, mish: S::Vector) -> S::Vector {
    // Past these bounds the result is 0 or x to the last bit that matters, and inside them
    // nothing overflows or becomes subnormal.
    let x = s.max(x, s.splat(-30.0));
    let e = exp(s, s.min(x, s.splat(20.0)));
    let two = s.splat(2.0);
    let n = s.mul(e, s.mul_add(e, mish, two));
    s.mul(x, s.div(n, s.add(n, two)))
}

/// `eˣ` as `2ᵏ * eʳ`, with a whole `k` and a small `r`.
#[inline(always)]
pub(super) fn exp<S: Simd>(s: S, x: S::Vector) -> S::Vector {
    use std::f32::consts::{LN_2, LOG2_E};
    // Adding 1.5 * 2²³ rounds to a whole number and leaves it in the low bits; 127 is the
    // exponent's bias.
    let magic = s.splat(12_582_912.0 + 127.0);
    let shifted = s.mul_add(x, s.splat(LOG2_E), magic);
    let r = s.mul_add(s.sub(shifted, magic), s.splat(-LN_2), x);
    let mut series = s.splat(1.0 / 720.0);
    for term in [1.0 / 120.0, 1.0 / 24.0, 1.0 / 6.0, 0.5, 1.0, 1.0] {
        series = s.mul_add(series, r, s.splat(term));
    }
    s.mul(series, s.shift_to_exponent(shifted))
}
