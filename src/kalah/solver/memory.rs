//! Memory for the big tables, and the hints that make random access to it cheaper.

use std::io;
use std::sync::atomic::AtomicU64;

use memmap2::MmapMut;

/// Zeroed bytes that cost nothing until they are touched, and go back to the system when dropped.
pub fn reserve(bytes: usize) -> io::Result<MmapMut> {
    let map = MmapMut::map_anon(bytes)?;
    // Only a hint: a kernel without huge pages refuses it, and the tables work as before.
    #[cfg(target_os = "linux")]
    let _ = map.advise(memmap2::Advice::HugePage);
    Ok(map)
}

/// Zeroed words that threads share.
pub struct Words {
    map: memmap2::MmapRaw,
}

impl Words {
    pub fn reserve(count: usize) -> io::Result<Self> {
        Ok(Self { map: reserve(count * size_of::<AtomicU64>())?.into() })
    }

    pub fn get(&self) -> &[AtomicU64] {
        let count = self.map.len() / size_of::<AtomicU64>();
        // SAFETY: the map is page-aligned, zeroed, lives as long as `self`, and is reached only
        // through these atomics. A `Vec` would be safe, but cannot ask for huge pages.
        unsafe { std::slice::from_raw_parts(self.map.as_mut_ptr().cast(), count) }
    }
}

/// Starts loading `value` into the cache, so that the misses of a node's children overlap.
/// It changes no result, and on other processors it does nothing.
#[inline]
pub fn prefetch<T>(value: &T) {
    let address = std::ptr::from_ref(value);
    // SAFETY: SSE is part of every x86-64, and a prefetch neither reads, writes nor faults.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}
