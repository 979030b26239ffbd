//! Normalisation by the root of the mean square.

use crate::{
    SIDES,
    model::Rms,
    simd::{LINE, Line, Simd, kernel},
};

/// Makes a normalised copy of `image` at the start of `room`.
pub(super) fn normalised<'a, S: Simd>(
    s: S,
    rms: Rms,
    image: &[Line],
    room: &'a mut [Line],
) -> &'a [Line] {
    let copy = &mut room[..image.len()];
    copy.copy_from_slice(image);
    normalise(s, rms, copy);
    copy
}

/// Normalises an image whose padding is zero.
pub(super) fn normalise<S: Simd>(s: S, rms: Rms, image: &mut [Line]) {
    kernel!(s, {
        let points = image.len() / rms.channels.div_ceil(LINE);
        let factors = &mut [0.0; SIDES.end().pow(2)][..points];
        for (point, squares) in factors.iter_mut().enumerate() {
            let mut sums = Line::ZERO;
            for line in image[point..].iter().step_by(points) {
                for part in 0..S::PARTS {
                    let x = s.load(line, part);
                    let sum = s.mul_add(x, x, s.load(&sums, part));
                    s.store(&mut sums, part, sum);
                }
            }
            *squares = sums.reduce(|a, b| a + b);
        }
        if rms.whole_board {
            let mean = factors.iter().sum::<f32>() / points as f32;
            factors.fill(mean);
        }
        for factor in &mut *factors {
            *factor = rms.factor(*factor);
        }
        for group in image.chunks_exact_mut(points) {
            scale(s, group, factors);
        }
    });
}

/// Multiplies each line by its factor.
#[inline(always)]
pub(super) fn scale<S: Simd>(s: S, lines: &mut [Line], factors: &[f32]) {
    for (line, &factor) in lines.iter_mut().zip(factors) {
        for part in 0..S::PARTS {
            s.store(line, part, s.mul(s.load(line, part), s.splat(factor)));
        }
    }
}
