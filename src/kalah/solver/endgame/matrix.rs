//! Byte matrices, sixteen columns at a time. It is plain Rust, shaped so that the compiler uses
//! the vector instructions that every x86-64 and 64-bit ARM processor has.

use std::array;

pub const LANES: usize = 16;

/// A byte from each of sixteen neighbouring columns.
pub type Vector = [u8; LANES];

/// Sets `band[i]` to byte `i` of each line. What lies past a line's end reads as 0.
#[inline(never)]
pub fn interleave(lines: &[&[u8]; LANES], band: &mut [Vector]) {
    let (squares, rest) = band.as_chunks_mut::<LANES>();
    for (square, start) in squares.iter_mut().zip((0..).step_by(LANES)) {
        *square = transpose_square(lines, start);
    }
    let last = transpose_square(lines, squares.len() * LANES);
    rest.copy_from_slice(&last[..rest.len()]);
}

/// Writes `band` over the columns of `matrix` from `first` on, as many of them as there are.
#[inline(never)]
pub fn write_band(band: &[Vector], matrix: &mut [u8], first: usize) {
    let width = matrix.len() / band.len();
    for (line, lanes) in matrix.chunks_exact_mut(width).zip(band) {
        match line[first..].first_chunk_mut() {
            Some(whole) => *whole = *lanes,
            None => line[first..].copy_from_slice(&lanes[..width - first]),
        }
    }
}

/// Copies a matrix with lines of `width`, turning lines into columns.
pub fn transpose(from: &[u8], width: usize, to: &mut [u8]) {
    let mut band = vec![Vector::default(); width];
    for first in (0..from.len() / width).step_by(LANES) {
        let line = |lane| from.get((first + lane) * width..).unwrap_or_default();
        interleave(&array::from_fn(line), &mut band);
        write_band(&band, to, first);
    }
}

#[inline(always)]
fn transpose_square(lines: &[&[u8]; LANES], start: usize) -> [Vector; LANES] {
    let mut square = [Vector::default(); LANES];
    for (lanes, line) in square.iter_mut().zip(lines) {
        *lanes = match line.get(start..start + LANES) {
            Some(bytes) => array::from_fn(|lane| bytes[lane]),
            None => padded(line, start),
        };
    }
    perfect_shuffle(perfect_shuffle(perfect_shuffle(perfect_shuffle(square))))
}

#[cold]
fn padded(line: &[u8], start: usize) -> Vector {
    array::from_fn(|lane| line.get(start + lane).copied().unwrap_or(0))
}

/// A perfect shuffle of the 256 bytes. It rotates the eight bits of each byte's place by one,
/// so four shuffles swap line and column.
#[inline(always)]
fn perfect_shuffle(square: [Vector; LANES]) -> [Vector; LANES] {
    let mut shuffled = [Vector::default(); LANES];
    let (first, second) = square.as_flattened().split_at(LANES * LANES / 2);
    let (pairs, _) = shuffled.as_flattened_mut().as_chunks_mut();
    for ((pair, &first), &second) in pairs.iter_mut().zip(first).zip(second) {
        *pair = [first, second];
    }
    shuffled
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matrices_of_any_shape_are_transposed() {
        for (width, height) in [(1, 1), (6, 21), (16, 32), (56, 17)] {
            let from: Vec<u8> = (0..width * height).map(|place| (place % 251) as u8).collect();
            let mut to = vec![0; from.len()];
            transpose(&from, width, &mut to);
            for (place, &value) in from.iter().enumerate() {
                assert_eq!(to[place % width * height + place / width], value);
            }
        }
    }
}
