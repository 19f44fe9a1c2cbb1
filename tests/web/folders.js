// Data folders, on a disk and in a browser. Each is a Map from a file's name to its bytes.

import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { crc32 } from "node:zlib";
import { runNative, runScript } from "./native.js";

// Where a sealed body starts, and where a game's id lies in a row and in a replay.
const [BODY, ROW_ID, REPLAY_ID] = [20, 24, 28];

export function readFolder(dir) {
  const names = readdirSync(dir, { recursive: true }).filter((name) => name !== ".lock");
  return new Map(names.filter((name) => statSync(join(dir, name)).isFile()).map((name) => [name, readFileSync(join(dir, name))]));
}

// Lends `use` a folder on the disk that has these files.
export function onDisk(files, use) {
  const dir = mkdtempSync(join(tmpdir(), "pithead-"));
  for (const [name, bytes] of files) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), bytes);
  }
  try {
    return use(dir);
  } finally {
    rmSync(dir, { recursive: true });
  }
}

export const zipOf = (files) =>
  onDisk(files, (dir) => (runNative("export", join(dir, "all.zip"), "--data-dir", dir), readFileSync(join(dir, "all.zip"))));

export const unzipped = (zip) =>
  onDisk([["all.zip", zip]], (dir) => {
    runNative("import", join(dir, "all.zip"), "--data-dir", join(dir, "data"));
    return readFolder(join(dir, "data"));
  });

export const report = (files, command) => onDisk(files, (dir) => JSON.parse(runNative(command, "--json", "--data-dir", dir)));

// So many copies of one win, whose many flags make its replay as long as an Expert game's: 4.5 KB.
// The records count only the first.
export function manyWins(count) {
  const click = (cell, button) => `point cell ${cell}\nclick ${button}\nwait 100\n`;
  const script = `deal 0,7 1,7 2,7 3,7 4,7 5,7 6,7 7,7 0,6 1,6\n${click("0 5", "left")}${click("0 7", "right").repeat(240)}${click("4 0", "left")}`;
  const one = onDisk([], (dir) => (runScript(script, "minefield", "--data-dir", dir), readFolder(dir)));
  const path = [...one.keys()].find((name) => name.startsWith("replays/"));
  const copy = (bytes, idAt, id, number) => {
    const copied = Buffer.from(bytes.toString("latin1").replace("00001-", number), "latin1");
    copied.writeUInt32LE(id, idAt);
    copied.writeUInt32LE(crc32(copied.subarray(BODY)), BODY - 4);
    return copied;
  };
  const [files, rows] = [new Map([["records.dat", one.get("records.dat")]]), []];
  for (let id = 1; id <= count; id++) {
    const number = `${String(id).padStart(5, "0")}-`;
    files.set(path.replace("00001-", number), copy(one.get(path), REPLAY_ID, id, number));
    rows.push(copy(one.get("history.dat"), ROW_ID, id, number));
  }
  return files.set("history.dat", Buffer.concat(rows));
}

// Runs in a page. It gives the entries of the database, and then those of local storage.
export async function storedEntries() {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const read = async () => {
    if ((await indexedDB.databases()).length === 0) return [];
    const store = (await result(indexedDB.open("pithead"))).transaction("files").objectStore("files");
    const [names, texts] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
    return names.map((name, at) => [name, texts[at]]);
  };
  // In this order, a file that is on the move is seen at least once.
  const local = Object.entries(localStorage);
  return [await read(), local].map((entries) => entries.filter(([name]) => name.startsWith("pithead/")));
}

// The folder that such entries come to.
export function folderOf([database, local]) {
  const files = new Map(database);
  for (const [name, text] of local) {
    const old = name.endsWith("/history.dat") ? (files.get(name) ?? "") : "";
    files.set(name, old.includes(text) ? old : old + text);
  }
  return new Map([...files].map(([name, text]) => [name.replace("pithead/", ""), Buffer.from(text, "latin1")]));
}

export const replaysIn = (files) => [...files.keys()].filter((name) => name.startsWith("replays/"));
