// The data folder, with a character for each byte.
//
// A write goes to local storage, since only that can be written as a page closes. It holds little, so
// after each turn the replays and the history's new rows move on to the database. The module cannot
// wait for the database, so before each turn the page reads what the module will need from there.

import * as database from "./database.js";

const [HISTORY, REPLAYS] = ["pithead/history.dat", "pithead/replays/"];
// How each row of the history starts, and how it names its replay.
const [ROW_START, REPLAY_NAME] = [/(?=PITHEADH)/, /\d{5,}-[\w.-]+\.replay/g];
// The replays of the last rows are kept at hand. These many bytes hold about ten rows.
const LAST_ROWS = 2000;
// A write reaches other tabs a little later than the lock would, so the lock waits for it.
const SPREAD_MS = 50;
// Neither a tab that was frozen with the lock nor a database that hangs must stop the saving.
const PATIENCE_MS = 2000;
const TOLD_OF_ERASING = "pithead-told-of-erasing";

const grows = (name) => name.startsWith(HISTORY) || name.startsWith(REPLAYS);
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

// What the database had at the last look, with the texts that are at hand.
let kept = { names: new Set(), texts: new Map() };
// Further texts from the database, for one turn.
let lent = new Map();
// Changes that wait for the end of the turn, by name. `null` removes a file.
const staged = new Map();
// Whether every change waits, so that all of them are made or none.
let isAtomic = false;

// Local storage has the rows that are newer than the database's. After a crash it may have some again.
function wholeHistory() {
  const [old, added] = [kept.texts.get(HISTORY), localStorage.getItem(HISTORY)];
  if (!old || !added) return old ?? added;
  return old + added.split(ROW_START).filter((row) => !old.includes(row)).join("");
}

// `null` if there is no such file, and `undefined` if it has been left in the database.
function textOf(name) {
  if (staged.has(name)) return staged.get(name);
  if (name === HISTORY) return wholeHistory();
  return localStorage.getItem(name) ?? (kept.names.has(name) ? (kept.texts.get(name) ?? lent.get(name)) : null);
}

function asText(bytes) {
  const PIECE = 8192;
  const piece = (_, at) => String.fromCharCode.apply(null, bytes.subarray(at * PIECE, (at + 1) * PIECE));
  return Array.from({ length: Math.ceil(bytes.length / PIECE) }, piece).join("");
}

function change(name, text) {
  const isInDatabase = kept.names.has(name.startsWith(HISTORY) ? HISTORY : name);
  if (isAtomic || isInDatabase) return void staged.set(name, text);
  if (text === null) localStorage.removeItem(name);
  else localStorage.setItem(name, text);
  staged.delete(name);
}

async function look() {
  const list = await database.readList(kept.version);
  if (!list) return;
  const texts = new Map(await database.readFiles(HISTORY));
  const last = texts.get(HISTORY)?.slice(-LAST_ROWS).match(REPLAY_NAME) ?? [];
  const replays = await Promise.all(last.map((name) => database.readFiles(REPLAYS + name)));
  kept = { ...list, texts: new Map([...texts, ...replays.flat()]) };
}

// Nothing leaves local storage until the database has it.
async function sweep() {
  const moving = Object.entries(localStorage).filter(([name]) => grows(name));
  const changes = [...moving.map(([name]) => [name, textOf(name)]), ...staged];
  if (changes.length === 0) return;
  await database.write(kept, changes.filter(([name]) => grows(name)));
  await look();
  for (const [name, text] of moving) if (localStorage.getItem(name) === text) localStorage.removeItem(name);
  for (const [name, text] of changes) if (!grows(name)) change(name, text);
}

// Gives what has gone wrong, if anything.
const failureOf = (work) => work.then(() => {}, (error) => (console.warn(error), error));
const patiently = (work) => Promise.race([work, sleep(PATIENCE_MS).then(() => Promise.reject(new Error("no answer")))]);

// Runs `work` while no other tab writes, or else without the lock. A page that is not secure has none.
function locked(work) {
  return new Promise((done) => {
    const hold = () => work().then(done).then(() => sleep(SPREAD_MS));
    const request = async () => navigator.locks.request("pithead", { signal: AbortSignal.timeout(PATIENCE_MS) }, hold);
    request().catch(hold);
  });
}

function hasAnythingToMove() {
  try {
    return Object.keys(localStorage).some(grows);
  } catch {
    return false;
  }
}

export async function storageCalls(tell) {
  // An earlier release kept everything in local storage, and may have filled it.
  const makeRoom = () => failureOf(look().then(sweep));
  await failureOf(patiently(hasAnythingToMove() ? locked(makeRoom) : look()));
  let turns = Promise.resolve();
  // A tab that closes cannot look first, so it looks as soon as another tab has moved rows.
  addEventListener("storage", ({ key, newValue }) => key === HISTORY && newValue === null && queue(turn));

  function queue(work) {
    turns = turns.then(() => locked(work));
  }

  async function turn() {
    const failure = await failureOf(patiently(look()));
    tell({ type: "turn" });
    if (!failure) await failureOf(patiently(sweep()));
    staged.clear();
  }

  async function errand(prefix) {
    const read = async () => (await patiently(look()), (lent = new Map(await database.readFiles(prefix))));
    let failure = await failureOf(read());
    tell({ type: "errand" });
    const wasAtomic = isAtomic;
    [isAtomic, lent] = [false, new Map()];
    if (wasAtomic) failure ??= await failureOf(sweep());
    staged.clear();
    tell({ type: "errandDone", refusal: failure && { name: failure.name, message: failure.message } });
  }

  return {
    awaitTurn: () => queue(turn),
    awaitErrand: (prefix) => queue(() => errand(prefix)),
    beAtomic() {
      isAtomic = true;
    },
    files(prefix) {
      const names = [...Object.keys(localStorage), ...kept.names, ...staged.keys()];
      return [...new Set(names.filter((name) => name.startsWith(prefix) && staged.get(name) !== null))];
    },
    hasFile: (name) => textOf(name) !== null,
    fileLength: (name) => textOf(name)?.length,
    readFile({ name, start, length }) {
      const text = textOf(name).slice(start, start + length);
      return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
    },
    writeFile: (name, bytes) => change(name, asText(bytes)),
    // Only the history is added to.
    appendFile(name, bytes) {
      const row = asText(bytes);
      if (!isAtomic) localStorage.setItem(name, (localStorage.getItem(name) ?? "") + row);
      if (isAtomic || staged.has(name)) staged.set(name, textOf(name) + row);
    },
    removeFile: (name) => change(name, null),
    persist: () => void failureOf(persist(tell)),
  };
}

// An installed page is kept whatever the answer, and could do no better.
async function persist(tell) {
  const isKept = (await navigator.storage?.persist?.()) || matchMedia("(display-mode: standalone)").matches;
  if (isKept || localStorage.getItem(TOLD_OF_ERASING)) return;
  tell({ type: "mayBeErased" });
  localStorage.setItem(TOLD_OF_ERASING, "yes");
}
