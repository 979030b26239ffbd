//! Cuts images into tiles, and carries them to and from the nodes, where convolving is multiplying.
//!
//! A side of a tile is a polynomial, and the nodes are 0, 1, −1, ½, −½, 2 and infinity.

use std::array;

use crate::{LANES, Lanes, Shape, add_product, products::ROWS};

const SIDE: usize = 5;
/// A tile's side with the margin that the filter reads.
const SPAN: usize = SIDE + 2;
pub const NODES: usize = SPAN * SPAN;
/// The tiles that are worked on together, to stay in the cache.
pub const BATCH: usize = 4 * ROWS;

/// Row `n` has the coefficients of the polynomial that is 0 at every node but the `n`th. The filter
/// is divided by its value there.
const FROM_INPUT: [[f32; SPAN]; SPAN] = [
    [-0.5, 0.25, 2.5, -1.25, -2.0, 1.0, 0.0],
    [0.0, 0.5, 0.25, -2.25, -1.0, 1.0, 0.0],
    [0.0, -0.5, 0.75, 1.75, -3.0, 1.0, 0.0],
    [0.0, 1.0, 1.5, -2.0, -1.5, 1.0, 0.0],
    [0.0, -1.0, 2.5, 0.0, -2.5, 1.0, 0.0],
    [0.0, 0.25, 0.0, -1.25, 0.0, 1.0, 0.0],
    [0.0, -0.5, 0.25, 2.5, -1.25, -2.0, 1.0],
];
/// Row `n` has the powers of the `n`th node.
const FROM_OUTPUT: [[f32; SIDE]; SPAN] = [
    [1.0, 0.0, 0.0, 0.0, 0.0],
    [1.0, 1.0, 1.0, 1.0, 1.0],
    [1.0, -1.0, 1.0, -1.0, 1.0],
    [1.0, 0.5, 0.25, 0.125, 0.0625],
    [1.0, -0.5, 0.25, -0.125, 0.0625],
    [1.0, 2.0, 4.0, 8.0, 16.0],
    [0.0, 0.0, 0.0, 0.0, 1.0],
];

/// The points of a tile and its margin, where they are on the board.
pub struct Tile([[Option<u32>; SPAN]; SPAN]);

impl Tile {
    #[inline]
    fn point(&self, y: usize, x: usize) -> Option<usize> {
        self.0[y][x].map(|point| point as usize)
    }

    /// Starts to bring one channel of its points from memory, which is slower than the transform.
    #[inline]
    fn prefetch(&self, image: *const Lanes, channels: usize, channel: usize) {
        #[cfg(target_arch = "x86_64")]
        for &point in self.0.as_flattened().iter().flatten() {
            use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
            let lanes = image.wrapping_add(point as usize * channels + channel);
            // SAFETY: A prefetch never faults, and every x86-64 has it.
            unsafe { _mm_prefetch::<_MM_HINT_T1>(lanes.cast()) };
        }
    }
}

pub fn of(Shape { positions, height, width, .. }: Shape) -> Vec<Tile> {
    let mut tiles = Vec::new();
    for position in 0..positions {
        for top in (0..height).step_by(SIDE) {
            for left in (0..width).step_by(SIDE) {
                let point = |y: usize, x: usize| {
                    let y = (top + y).checked_sub(1).filter(|&y| y < height)?;
                    let x = (left + x).checked_sub(1).filter(|&x| x < width)?;
                    Some(((position * height + y) * width + x) as u32)
                };
                tiles.push(Tile(array::from_fn(|y| array::from_fn(|x| point(y, x)))));
            }
        }
    }
    tiles
}

/// A batch of tiles at the nodes, indexed by node, tile and channel.
pub struct Spectra {
    numbers: Vec<f32>,
    channels: usize,
}

/// A spare row keeps the nodes from falling on the same lines of the cache.
const STRIDE: usize = BATCH + 1;

impl Spectra {
    pub fn new(channels: usize) -> Self {
        Self { numbers: vec![0.0; (NODES * STRIDE * channels + 1) * LANES], channels }
    }

    fn lanes(&mut self) -> &mut [Lanes] {
        let start = self.numbers.as_ptr().align_offset(size_of::<Lanes>());
        self.numbers[start..].as_chunks_mut().0
    }

    /// One node's matrix, with a row for each tile and rows of zeros up to a multiple of `ROWS`.
    pub fn node(&mut self, node: usize, tiles: &[Tile]) -> &mut [Lanes] {
        let (channels, rows) = (self.channels, tiles.len().next_multiple_of(ROWS));
        let matrix = &mut self.lanes()[node * STRIDE * channels..][..rows * channels];
        matrix[tiles.len() * channels..].fill([0.0; LANES]);
        matrix
    }

    pub fn read_input(&mut self, tiles: &[Tile], input: &[Lanes]) {
        let rectified = |at: usize| input[at].map(|x| if x > 0.0 { x } else { 0.0 });
        self.read(tiles, &FROM_INPUT, input.as_ptr(), rectified);
    }

    pub fn read_output_gradient(&mut self, tiles: &[Tile], gradient: &[Lanes]) {
        self.read(tiles, &FROM_OUTPUT, gradient.as_ptr(), |at| gradient[at]);
    }

    pub fn add_to_output(&mut self, tiles: &[Tile], output: &mut [Lanes]) {
        self.write(tiles, &const { transposed(FROM_OUTPUT) }, output.as_ptr(), |at, lanes| {
            add_product(&mut output[at], 1.0, &lanes);
        });
    }

    pub fn add_to_input_gradient(&mut self, tiles: &[Tile], input: &[Lanes], sum: &mut [Lanes]) {
        self.write(tiles, &const { transposed(FROM_INPUT) }, sum.as_ptr(), |at, lanes| {
            let input = input[at];
            let passed = array::from_fn(|lane| if input[lane] > 0.0 { lanes[lane] } else { 0.0 });
            add_product(&mut sum[at], 1.0, &passed);
        });
    }

    /// Transforms the middle `N` by `N` points of each tile.
    #[inline]
    fn read<const N: usize>(
        &mut self,
        tiles: &[Tile],
        matrix: &[[f32; N]; SPAN],
        memory: *const Lanes,
        image: impl Fn(usize) -> Lanes,
    ) {
        let (channels, margin, spectra) = (self.channels, (SPAN - N) / 2, self.lanes());
        for (row, tile) in tiles.iter().enumerate() {
            for channel in 0..channels {
                tiles.get(row + 1).unwrap_or(tile).prefetch(memory, channels, channel);
                let get = |y, x| {
                    let point = tile.point(y + margin, x + margin);
                    point.map_or([0.0; LANES], |point| image(point * channels + channel))
                };
                transform(matrix, get, |y, x, lanes| {
                    spectra[((y * SPAN + x) * STRIDE + row) * channels + channel] = lanes;
                });
            }
        }
    }

    /// Transforms back to the middle `N` by `N` points of each tile.
    #[inline]
    fn write<const N: usize>(
        &mut self,
        tiles: &[Tile],
        matrix: &[[f32; SPAN]; N],
        memory: *const Lanes,
        mut image: impl FnMut(usize, Lanes),
    ) {
        let (channels, margin, spectra) = (self.channels, (SPAN - N) / 2, self.lanes());
        for (row, tile) in tiles.iter().enumerate() {
            for channel in 0..channels {
                tiles.get(row + 1).unwrap_or(tile).prefetch(memory, channels, channel);
                let get = |y, x| spectra[((y * SPAN + x) * STRIDE + row) * channels + channel];
                transform(matrix, get, |y, x, lanes| {
                    if let Some(point) = tile.point(y + margin, x + margin) {
                        image(point * channels + channel, lanes);
                    }
                });
            }
        }
    }
}

/// Multiplies a square by the matrix along both of its sides.
#[inline]
fn transform<const FROM: usize, const TO: usize>(
    matrix: &[[f32; FROM]; TO],
    get: impl Fn(usize, usize) -> Lanes,
    mut put: impl FnMut(usize, usize, Lanes),
) {
    let combine = |factors: &[f32; FROM], line: &[Lanes; FROM]| {
        let mut sum = [0.0; LANES];
        for (&factor, lanes) in factors.iter().zip(line) {
            add_product(&mut sum, factor, lanes);
        }
        sum
    };
    let mut columns = [[[0.0; LANES]; FROM]; TO];
    for y in 0..FROM {
        let mut row = [[0.0; LANES]; FROM];
        for (x, lanes) in row.iter_mut().enumerate() {
            *lanes = get(y, x);
        }
        for (column, factors) in columns.iter_mut().zip(matrix) {
            column[y] = combine(factors, &row);
        }
    }
    for (x, column) in columns.iter().enumerate() {
        for (y, factors) in matrix.iter().enumerate() {
            put(y, x, combine(factors, column));
        }
    }
}

const fn transposed<const N: usize>(matrix: [[f32; N]; SPAN]) -> [[f32; SPAN]; N] {
    let (mut turned, mut index) = ([[0.0; SPAN]; N], 0);
    while index < N * SPAN {
        turned[index % N][index / N] = matrix[index / N][index % N];
        index += 1;
    }
    turned
}
