//! Memory for the big tables, and the hints that make random access to it cheaper.
//!
//! The unit tests use the heap on every target, so that they cover what a browser runs. The tests
//! in `tests/` cover the mapped pages.

#[cfg_attr(any(test, not(feature = "desktop")), path = "heap.rs")]
#[cfg_attr(not(any(test, not(feature = "desktop"))), path = "mapped.rs")]
mod pages;

pub use pages::{Bytes, Words, reserve, spare_bytes};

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
