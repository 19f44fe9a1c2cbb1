//! The big tables in pages mapped from the operating system.

use std::io;
use std::sync::atomic::AtomicU64;

use memmap2::{MmapMut, MmapRaw};

/// Zeroed bytes that cost nothing until they are touched, and go back to the system when dropped.
pub type Bytes = MmapMut;

pub fn reserve(bytes: usize) -> io::Result<Bytes> {
    let map = MmapMut::map_anon(bytes)?;
    // Only a hint: a kernel without huge pages refuses it, and the tables work as before.
    #[cfg(target_os = "linux")]
    let _ = map.advise(memmap2::Advice::HugePage);
    Ok(map)
}

/// Zeroed words that threads share.
pub struct Words(MmapRaw);

impl Words {
    pub fn reserve(count: usize) -> io::Result<Self> {
        Ok(Self(reserve(count * size_of::<AtomicU64>())?.into()))
    }

    pub fn get(&self) -> &[AtomicU64] {
        let count = self.0.len() / size_of::<AtomicU64>();
        // SAFETY: the map is page-aligned, zeroed, lives as long as `self`, and is reached only
        // through these atomics. A `Vec` would be safe, but cannot ask for huge pages.
        unsafe { std::slice::from_raw_parts(self.0.as_mut_ptr().cast(), count) }
    }
}

/// What a background job's tables may take: a quarter of the machine's memory, and never so much
/// that the whole program passes 512 MB.
pub fn spare_bytes() -> usize {
    const MOST: usize = 448 << 20;
    installed_bytes().map_or(MOST, |installed| MOST.min(installed / 4))
}

#[cfg(unix)]
fn installed_bytes() -> Option<usize> {
    // SAFETY: `sysconf` takes no pointer and changes nothing.
    let ask = |name| usize::try_from(unsafe { libc::sysconf(name) }).ok();
    ask(libc::_SC_PHYS_PAGES)?.checked_mul(ask(libc::_SC_PAGESIZE)?)
}

#[cfg(not(unix))]
fn installed_bytes() -> Option<usize> {
    None
}
