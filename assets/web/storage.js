// Files in local storage, a byte to a character.

// A write reaches other tabs a little later than the lock would, so the lock waits for it.
const SPREAD_MS = 50;
// A tab that was frozen with the lock must not stop the others from saving.
const PATIENCE_MS = 2000;

export function storageCalls(tell) {
  const takeTurn = () => tell({ type: "turn" });
  async function wait() {
    await navigator.locks.request("pithead", { signal: AbortSignal.timeout(PATIENCE_MS) }, () => {
      takeTurn();
      return new Promise((release) => setTimeout(release, SPREAD_MS));
    });
  }
  return {
    // A page that is not secure has no locks.
    awaitTurn: () => void wait().catch(takeTurn),
    files: () => Object.keys(localStorage),
    hasFile: (name) => localStorage.getItem(name) !== null,
    readFile(name) {
      const text = localStorage.getItem(name);
      return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
    },
    writeFile(name, bytes) {
      localStorage.setItem(name, bytes.reduce((text, byte) => text + String.fromCharCode(byte), ""));
    },
    removeFile: (name) => localStorage.removeItem(name),
  };
}
