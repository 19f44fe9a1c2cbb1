// The desktop's program, played through a script. It is what the browser is compared with.

import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { PNG } from "pngjs";
import { TARGET } from "./site.js";

const PROGRAM = join(TARGET, "debug/pithead");

export const runNative = (...args) => execFileSync(PROGRAM, args, { encoding: "utf8", maxBuffer: Infinity });
export const runScript = (input, ...args) => execFileSync(PROGRAM, [...args, "--script", "-"], { input });

export class Native {
  dir = mkdtempSync(join(tmpdir(), "pithead-"));

  constructor({ args = [], seed, settings }) {
    writeFileSync(join(this.dir, "settings.toml"), settings);
    const flags = ["--seed", seed, "--data-dir", this.dir, "--script", "-"];
    this.child = spawn(PROGRAM, [...args, ...flags], { stdio: ["pipe", "pipe", "inherit"] });
    this.lines = createInterface(this.child.stdout)[Symbol.asyncIterator]();
  }

  run(...lines) {
    this.child.stdin.write(`${lines.join("\n")}\n`);
  }

  // `state` or `layout`.
  async ask(line) {
    this.run(line);
    return JSON.parse((await this.lines.next()).value);
  }

  async snap() {
    const file = join(this.dir, "snap.png");
    this.run(`snap ${file}`);
    await this.ask("state");
    return PNG.sync.read(readFileSync(file));
  }

  close() {
    this.child.kill("SIGKILL");
    rmSync(this.dir, { recursive: true, maxRetries: 3 });
  }
}

// Where a first dig at `first` puts the mines, found by digging on until one goes off.
export async function scoutMines(options, first) {
  const scout = new Native(options);
  let state;
  for (let square = first; !["won", "lost"].includes(state?.status); ) {
    scout.run(`point cell ${square.join(" ")}`, "click left", "wait 3000");
    state = await scout.ask("state");
    square = squares(state, "#")[0];
  }
  scout.close();
  return squares(state, "*!F");
}

// The `[col, row]` of each square that shows one of these signs.
export function squares({ rows }, signs) {
  return rows.flatMap((row, y) => [...row].flatMap((sign, x) => (signs.includes(sign) ? [[x, y]] : [])));
}

// A game of Mancala that the player wins, by sowing for another turn or else the last full pit.
export async function scoutWin(options) {
  for (let seed = 1; seed <= 50; seed++) {
    const [scout, pits] = [new Native({ ...options, seed }), []];
    const rowsOf = ({ position }) => position.split("/").map((row) => row.split(",").map(Number));
    let state = await scout.ask("state");
    while (state.status !== "over") {
      const own = rowsOf(state)[0].slice(0, 6);
      const again = own.findLastIndex((stones, pit) => pit + stones === 6);
      pits.push(1 + (again >= 0 ? again : own.findLastIndex(Boolean)));
      scout.run(`point pit bottom ${pits.at(-1)}`, "click left", "settle");
      state = await scout.ask("state");
    }
    scout.close();
    const [own, other] = rowsOf(state);
    if (own[6] > other[6]) return { seed, pits };
  }
  throw new Error("no seed gives a win");
}
