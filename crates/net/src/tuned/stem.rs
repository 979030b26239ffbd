//! The first convolution. Its input is nearly all zeros, so each feature that is set adds its
//! filter to the points around it, and the rest cost nothing.

use super::Board;
use crate::{
    PLANES,
    model::Conv,
    simd::{LINE, Line, Simd, kernel, portable::Portable},
};

/// The weights, indexed by group, plane, and y and x of the point that they add to.
pub(super) struct Filters {
    size: usize,
    lines: Vec<Line>,
}

impl Filters {
    pub fn new(conv: &Conv) -> Self {
        let mut lines = Vec::new();
        for group in 0..conv.outputs.div_ceil(LINE) {
            for plane in 0..PLANES {
                lines.extend((0..conv.size.pow(2)).rev().map(|tap| conv.line(tap, plane, group)));
            }
        }
        Self { size: conv.size, lines }
    }

    pub fn groups(&self) -> usize {
        self.lines.len() / (PLANES * self.size.pow(2))
    }
}

/// A feature that differs from the empty board's.
struct Feature {
    /// The first line of the filter, and the first point, where the two overlap.
    tap: usize,
    point: usize,
    /// The size of the overlap.
    width: usize,
    height: usize,
    change: f32,
}

impl Feature {
    /// Adds the overlap of a filter to an image. `strides` has the distance between rows in each.
    #[inline(always)]
    fn add<S: Simd>(
        &self,
        s: S,
        width: usize,
        strides: [usize; 2],
        taps: &[Line],
        image: &mut [Line],
    ) {
        let change = s.splat(self.change);
        for y in 0..self.height {
            let taps = &taps[y * strides[0]..][..width];
            let row = &mut image[y * strides[1]..][..width];
            for x in 0..width {
                for part in 0..S::PARTS {
                    let sum = s.mul_add(s.load(&taps[x], part), change, s.load(&row[x], part));
                    s.store(&mut row[x], part, sum);
                }
            }
        }
    }
}

/// The working memory of the first convolution on one board.
pub(super) struct Stem {
    board: Board,
    /// The result for the empty board, where plane 0 is one and the others are zero.
    empty: Vec<Line>,
    features: Vec<Feature>,
}

impl Stem {
    pub fn new(board: Board, filters: &Filters) -> Self {
        let mut empty = vec![Line::ZERO; filters.groups() * board.points()];
        let features = Vec::with_capacity(PLANES * board.points());
        let mut stem = Self { board, empty: empty.clone(), features };
        // One more in plane 0 than the empty board has, added to nothing.
        let mut point = [0.0; PLANES];
        point[0] = 2.0;
        let no_bias = vec![Line::ZERO; filters.groups()];
        stem.convolve(Portable, filters, &vec![point; board.points()], &no_bias, &mut empty);
        Self { empty, ..stem }
    }

    /// Sets `output` to the convolution of `planes` plus a `bias` for each channel.
    pub fn convolve<S: Simd>(
        &mut self,
        s: S,
        filters: &Filters,
        planes: &[[f32; PLANES]],
        bias: &[Line],
        output: &mut [Line],
    ) {
        kernel!(s, {
            self.find_features(filters.size, planes);
            let (points, size) = (self.board.points(), filters.size);
            for (group, lines) in filters.lines.chunks_exact(PLANES * size * size).enumerate() {
                let image = &mut output[group * points..][..points];
                for (line, empty) in image.iter_mut().zip(&self.empty[group * points..]) {
                    for part in 0..S::PARTS {
                        s.store(line, part, s.add(s.load(empty, part), s.load(&bias[group], part)));
                    }
                }
                for feature in &self.features {
                    let (taps, image) = (&lines[feature.tap..], &mut image[feature.point..]);
                    let strides = [size, self.board.width];
                    // A width that is known when compiling has its loop unrolled.
                    match feature.width {
                        3 => feature.add(s, 3, strides, taps, image),
                        4 => feature.add(s, 4, strides, taps, image),
                        5 => feature.add(s, 5, strides, taps, image),
                        width => feature.add(s, width, strides, taps, image),
                    }
                }
            }
        });
    }

    #[inline(always)]
    fn find_features(&mut self, size: usize, planes: &[[f32; PLANES]]) {
        let (Board { width, height }, reach) = (self.board, size / 2);
        self.features.clear();
        for (y, row) in planes.chunks_exact(width).enumerate() {
            let (top, bottom) = (y.saturating_sub(reach), height.min(y + reach + 1));
            for (x, point) in row.iter().enumerate() {
                let (left, right) = (x.saturating_sub(reach), width.min(x + reach + 1));
                let mut changes = *point;
                changes[0] -= 1.0;
                let mut bits = 0_u32;
                for plane in 0..PLANES {
                    bits |= u32::from(changes[plane] != 0.0) << plane;
                }
                while bits != 0 {
                    let plane = bits.trailing_zeros() as usize;
                    bits &= bits - 1;
                    self.features.push(Feature {
                        tap: (plane * size + top + reach - y) * size + left + reach - x,
                        point: top * width + left,
                        width: right - left,
                        height: bottom - top,
                        change: changes[plane],
                    });
                }
            }
        }
    }
}
