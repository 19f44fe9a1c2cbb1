// The part of the data folder that grows, in IndexedDB: a record for each file, with a character for
// each byte. Two more records list the files and count the changes, so that a start reads only a few.

const STORE = "files";

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

let connection;

async function transaction(mode) {
  try {
    return (await connection).transaction(STORE, mode).objectStore(STORE);
  } catch {
    // There is no connection yet, or the browser has closed it.
    const request = indexedDB.open("pithead");
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    connection = result(request);
    return (await connection).transaction(STORE, mode).objectStore(STORE);
  }
}

// Gives the list of files and its version, unless that is the `known` one.
export async function readList(known) {
  const store = await transaction("readonly");
  const version = (await result(store.get("version"))) ?? 0;
  return version === known ? undefined : { version, names: new Set(await result(store.get("names"))) };
}

// The files whose names start with `prefix`, as pairs of a name and a text.
export async function readFiles(prefix) {
  const [store, range] = [await transaction("readonly"), IDBKeyRange.bound(prefix, `${prefix}\uffff`)];
  const [names, texts] = await Promise.all([store.getAllKeys(range), store.getAll(range)].map(result));
  return names.map((name, at) => [name, texts[at]]);
}

// Makes all of the changes or none, and none if another tab has made any since `list` was read.
// A text of `null` removes its file.
export async function write(list, changes) {
  const [store, names] = [await transaction("readwrite"), new Set(list.names)];
  const version = (await result(store.get("version"))) ?? 0;
  if (version !== list.version) throw new Error("another tab was quicker");
  for (const [name, text] of changes) {
    if (text === null) (store.delete(name), names.delete(name));
    else (store.put(text, name), names.add(name));
  }
  store.put([...names], "names");
  store.put(version + 1, "version");
  await new Promise((resolve, reject) => {
    store.transaction.oncomplete = resolve;
    store.transaction.onabort = () => reject(store.transaction.error ?? new Error("the write was given up"));
  });
}
