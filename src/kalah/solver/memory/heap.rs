//! The big tables on the ordinary heap, which every target has.

use std::io;
use std::sync::atomic::AtomicU64;

/// Zeroed bytes.
pub type Bytes = Vec<u8>;

pub fn reserve(bytes: usize) -> io::Result<Bytes> {
    zeroed(bytes)
}

/// Zeroed words that threads share.
pub struct Words(Vec<AtomicU64>);

impl Words {
    pub fn reserve(count: usize) -> io::Result<Self> {
        zeroed(count).map(Self)
    }

    pub fn get(&self) -> &[AtomicU64] {
        &self.0
    }
}

/// What a background job's tables may take. It is modest, since a browser never gets it back.
pub fn spare_bytes() -> usize {
    160 << 20
}

fn zeroed<T: Default>(count: usize) -> io::Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(count)?;
    items.resize_with(count, T::default);
    Ok(items)
}
