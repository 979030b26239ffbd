//! A 3×3 convolution as one matrix product for each node of a tile.
//!
//! The *spectrum* holds a slot for each of the `N × N` nodes, and a slot is an image whose points
//! are the tiles that need that node. The inputs start one slot up, and each product lands in the
//! slot below its input, which the product before it has just brought into the cache.

use super::{
    Board,
    activation::PackedNorm,
    products::{Products, Shape},
    tile,
};
use crate::{
    Precision,
    simd::{Line, Simd, kernel},
};

/// The widest board, in whole tiles of any size, and a border on each side.
const STRIP: usize = 30;

/// The working memory of the convolutions on one board.
pub(super) struct Winograd {
    board: Board,
    span: usize,
    /// For each node, the tiles that need it. All need the first.
    tiles: Vec<usize>,
    spectrum: Vec<Line>,
    products: Products,
    /// One row of tiles, transformed along y only: a column of nodes for each x.
    strip: Box<[[Line; 7]; STRIP]>,
}

impl Winograd {
    /// Makes room for images of up to `groups` groups.
    pub fn new(board: Board, span: usize, groups: usize, precision: Precision) -> Self {
        let tiles: Vec<_> = board.tiles(span).collect();
        let spectrum = vec![Line::ZERO; (span * span + 1) * slot(tiles[0], groups)];
        let products = Products::new(precision, tiles[0], groups);
        Self { board, span, tiles, spectrum, products, strip: Box::new([[Line::ZERO; 7]; STRIP]) }
    }

    /// Sets `output` to the convolution of `norm(input)`, or adds that to it.
    pub fn convolve<S: Simd>(
        &mut self,
        s: S,
        norm: &PackedNorm,
        input: &[Line],
        weights: &[Line],
        output: &mut [Line],
        accumulate: bool,
    ) {
        let (inputs, outputs) = (norm.groups(), output.len() / self.board.points());
        let slot = slot(self.tiles[0], inputs.max(outputs));
        let this = &mut *self;
        match this.span {
            5 => kernel!(s, this.spread::<S, 5>(s, slot, norm, input)),
            6 => kernel!(s, this.spread::<S, 6>(s, slot, norm, input)),
            _ => kernel!(s, this.spread::<S, 7>(s, slot, norm, input)),
        }
        let matrix = Shape { inputs, outputs }.lines(self.products.precision());
        for (node, &tiles) in self.tiles.iter().enumerate() {
            let weights = &weights[node * matrix..];
            let (below, above) = self.spectrum[node * slot..].split_at_mut(slot);
            let (input, output) = (&above[..inputs * tiles], &mut below[..outputs * tiles]);
            if tiles > 0 {
                self.products.multiply(s, tiles, input, weights, output, false);
            }
        }
        match self.span {
            5 => kernel!(s, self.gather::<S, 5>(s, slot, output, accumulate)),
            6 => kernel!(s, self.gather::<S, 6>(s, slot, output, accumulate)),
            _ => kernel!(s, self.gather::<S, 7>(s, slot, output, accumulate)),
        }
    }

    /// Activates an image and transforms it into the spectrum.
    #[inline(always)]
    fn spread<S: Simd, const N: usize>(
        &mut self,
        s: S,
        slot: usize,
        norm: &PackedNorm,
        input: &[Line],
    ) {
        let Board { width, height } = self.board;
        let (side, zero) = (N - 2, s.splat(0.0));
        let (across, down) = (width.div_ceil(side), height.div_ceil(side));
        let whole = tile::count(N, N - 1, width);
        let (strip, spectrum) = (&mut *self.strip, &mut self.spectrum[slot..]);
        strip[0].fill(Line::ZERO);
        strip[width + 1..across * side + 2].fill([Line::ZERO; 7]);
        for group in 0..norm.groups() {
            let image = &input[group * width * height..][..width * height];
            for tile_y in 0..down {
                let top = (tile_y * side).wrapping_sub(1);
                for part in 0..S::PARTS {
                    let activator = norm.select(s, group, part);
                    for (x, nodes) in strip[1..=width].iter_mut().enumerate() {
                        let mut column = [zero; N];
                        for i in 0..N {
                            // A row above or below the board is out of range, and stays zero.
                            let index = top.wrapping_add(i).wrapping_mul(width).wrapping_add(x);
                            if let Some(line) = image.get(index) {
                                column[i] = activator.apply(s, s.load(line, part));
                            }
                        }
                        let column = tile::forward(s, column);
                        for i in 0..N {
                            s.store(&mut nodes[i], part, column[i]);
                        }
                    }
                }
                for i in 0..if tile_y < tile::count(N, N - 1, height) { N } else { N - 1 } {
                    let tile_row = group * tile::count(N, i, height) + tile_y;
                    let first = i * N * slot + tile_row * across;
                    let last = (i * N + N - 1) * slot + tile_row * whole;
                    for tile_x in 0..across {
                        let columns = &strip[tile_x * side..][..N];
                        for part in 0..S::PARTS {
                            let mut row = [zero; N];
                            for j in 0..N {
                                row[j] = s.load(&columns[j][i], part);
                            }
                            let row = tile::forward(s, row);
                            for j in 0..N - 1 {
                                s.store(&mut spectrum[first + j * slot + tile_x], part, row[j]);
                            }
                            if tile_x < whole {
                                s.store(&mut spectrum[last + tile_x], part, row[N - 1]);
                            }
                        }
                    }
                }
            }
        }
    }

    /// Transforms the spectrum back into an image.
    #[inline(always)]
    fn gather<S: Simd, const N: usize>(
        &mut self,
        s: S,
        slot: usize,
        output: &mut [Line],
        accumulate: bool,
    ) {
        let Board { width, height } = self.board;
        let (side, zero) = (N - 2, s.splat(0.0));
        let (across, down) = (width.div_ceil(side), height.div_ceil(side));
        let whole = tile::count(N, N - 1, width);
        let (strip, spectrum) = (&mut *self.strip, &self.spectrum[..]);
        for (group, image) in output.chunks_exact_mut(width * height).enumerate() {
            for tile_y in 0..down {
                for i in 0..if tile_y < tile::count(N, N - 1, height) { N } else { N - 1 } {
                    let tile_row = group * tile::count(N, i, height) + tile_y;
                    let first = i * N * slot + tile_row * across;
                    let last = (i * N + N - 1) * slot + tile_row * whole;
                    for tile_x in 0..across {
                        let columns = &mut strip[tile_x * side..][..side];
                        for part in 0..S::PARTS {
                            let mut row = [zero; N];
                            for j in 0..N - 1 {
                                row[j] = s.load(&spectrum[first + j * slot + tile_x], part);
                            }
                            if tile_x < whole {
                                row[N - 1] = s.load(&spectrum[last + tile_x], part);
                            }
                            let row = tile::backward(s, row);
                            for j in 0..side {
                                s.store(&mut columns[j][i], part, row[j]);
                            }
                        }
                    }
                }
                for (x, nodes) in strip[..width].iter().enumerate() {
                    for part in 0..S::PARTS {
                        let mut column = [zero; N];
                        for i in 0..N {
                            column[i] = s.load(&nodes[i], part);
                        }
                        let column = tile::backward(s, column);
                        for i in 0..side {
                            if let Some(line) = image.get_mut((tile_y * side + i) * width + x) {
                                let mut sum = column[i];
                                if accumulate {
                                    sum = s.add(sum, s.load(line, part));
                                }
                                s.store(line, part, sum);
                            }
                        }
                    }
                }
            }
        }
    }
}

/// The lines in a slot. An odd number keeps the nodes of a tile in different sets of the cache.
fn slot(tiles: usize, groups: usize) -> usize {
    (tiles * groups + 4) | 1
}
