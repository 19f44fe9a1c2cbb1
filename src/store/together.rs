//! Writes files that have to agree, so that a kill or a full disk between them loses nothing.
//!
//! A plan with all but the first is written before them. Once the first has been replaced, whoever
//! next takes the lock writes the rest. Until then the plan counts for nothing.

use serde::{Deserialize, Serialize};

use super::folder::Folder;
use super::format::{Envelope, Format, ReadError};

const FILE: &str = ".together";
const ENVELOPE: Envelope = Envelope { magic: b"PITHEADT", holds: "a plan of writes" };

#[derive(Serialize, Deserialize)]
struct Plan {
    first: String,
    first_checksum: u32,
    rest: Vec<(String, Vec<u8>)>,
}

/// The folder is locked. Only the first file may be large.
pub fn write<'a>(
    folder: &mut Folder,
    mut files: impl Iterator<Item = (&'a str, Vec<u8>)>,
) -> Option<()> {
    let Some((first, bytes)) = files.next() else { return Some(()) };
    let rest = files.map(|(name, bytes)| (name.to_owned(), bytes)).collect();
    let plan = Plan { first: first.to_owned(), first_checksum: crc32fast::hash(&bytes), rest };
    let names = [&plan.first].into_iter().chain(plan.rest.iter().map(|(name, _)| name));
    let old = Vec::from_iter(names.map(|name| (name.clone(), folder.bytes(name).ok())));
    folder.write(FILE, &plan)?;
    folder.write_bytes(first, &bytes).and_then(|()| finish(folder)).or_else(|| {
        // A file that is read-only would otherwise hold up every later write. The first goes back last.
        old.into_iter().rev().try_for_each(|(name, bytes)| put_back(folder, name, bytes))?;
        folder.remove(&[FILE.to_owned()]);
        None
    })
}

fn put_back(folder: &mut Folder, name: String, old: Option<Vec<u8>>) -> Option<()> {
    match old {
        _ if folder.bytes(&name).ok() == old => Some(()),
        Some(bytes) => folder.write_bytes(&name, &bytes),
        None => {
            folder.remove(std::slice::from_ref(&name));
            (!folder.exists(&name)).then_some(())
        }
    }
}

/// Carries out a plan that has been begun, and drops one that has not. The folder is locked.
pub fn finish(folder: &mut Folder) -> Option<()> {
    let Ok(Some(plan)) = folder.peek::<Plan>(FILE) else { return Some(()) };
    if folder.bytes(&plan.first).is_ok_and(|it| crc32fast::hash(&it) == plan.first_checksum) {
        // A folder may come from anyone, and its plan must lead nowhere else.
        for (name, bytes) in plan.rest.iter().filter(|(name, _)| !name.contains(['/', '\\'])) {
            folder.write_bytes(name, bytes)?;
        }
    }
    folder.remove(&[FILE.to_owned()]);
    // A plan that stayed would undo later writes.
    (!folder.exists(FILE)).then_some(())
}

impl Format for Plan {
    const LIMIT: usize = 4 << 20;

    fn decode(bytes: &[u8]) -> Result<Self, ReadError> {
        ENVELOPE.open(bytes)
    }

    fn encode(&self) -> Vec<u8> {
        ENVELOPE.seal(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::memory::Memory;

    #[test]
    fn wherever_the_writes_stop_the_next_lock_finds_all_files_old_or_all_new() {
        let files =
            |text: &'static str| ["a", "b", "c"].into_iter().map(move |it| (it, text.into()));
        let outcomes = (0..7).map(|changes| {
            let memory = Memory::default();
            let mut folder = Folder::new(Box::new(memory.clone()), "data".into());
            folder.locked(|folder| write(folder, files("old"))).unwrap();
            memory.allow(Some(changes));
            folder.locked(|folder| write(folder, files("new")));
            memory.allow(None);
            let read =
                |folder: &mut Folder| files("").map(|(name, _)| folder.bytes(name).ok()).collect();
            let found: Vec<Vec<u8>> = folder.locked(read).unwrap();
            String::from_utf8(found.concat()).unwrap()
        });
        let [old, new] = ["oldoldold", "newnewnew"];
        assert_eq!(Vec::from_iter(outcomes), [old, old, new, new, new, new, new]);
    }
}
