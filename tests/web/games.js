// A game won on each screen, with the desktop's frames and the desktop's records.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { scoutMines, scoutWin, squares } from "./native.js";
import { SETTINGS, Twins, WITH_MACHINES, until } from "./twins.js";

const FIRST_DIG = [5, 3];
const cell = (square) => `cell ${square.join(" ")}`;

const byPointer = (twins, square) => twins.press(cell(square));

async function byKeys(twins, [col, row]) {
  const [x, y] = (await twins.state()).cursor;
  const steps = (count, back, forth) => Array(Math.abs(count)).fill(count < 0 ? back : forth);
  await twins.key(...steps(col - x, "Left", "Right"), ...steps(row - y, "Up", "Down"), "Space");
}

async function clearField(twins, mines, dig) {
  await dig(twins, FIRST_DIG);
  await twins.wait(1500);
  const isSafe = (square) => !mines.map(cell).includes(cell(square));
  for (let safe; (safe = squares(await twins.state(), "#").find(isSafe)); ) await dig(twins, safe);
  assert.equal((await twins.state()).status, "won");
}

async function sow(twins, pits, isByKeys) {
  for (const pit of pits) {
    await (isByKeys ? twins.key(`${pit}`) : twins.press(`pit bottom ${pit}`));
    const isOwnTurn = ({ turn, status }) => turn === "bottom" || status === "over";
    while (!isOwnTurn(await twins.state())) await twins.wait(500);
    // The last sowing is still being shown.
    await twins.wait(3000);
  }
  const [own, other] = (await twins.state()).position.split("/").map((row) => Number(row.split(",")[6]));
  assert.ok((await twins.state()).status === "over" && own > other);
}

const SCREENS = [
  { args: ["minefield"], path: ["MineField"], records: "records.dat", side: "phone" },
  { args: ["device", "mines"], path: ["Handheld", "MINES"], records: "mines_rec.dat", keys: true },
  { args: ["mancala"], path: ["Mancala"], records: "records.dat", keys: true },
  { args: ["device", "mancala"], path: ["Handheld", "MANCALA"], records: "records.dat", side: "phone" },
];

export function games(browser, site) {
  for (const { args, path, records, keys, side = "phone on its side" } of SCREENS) {
    for (const device of ["desktop", side]) {
      const name = `${args.join(" ")} on a ${device}`;
      test(`${name} is won, with the desktop's frames and records`, async (t) => {
        const isByKeys = keys && device === "desktop";
        const options = { args, seed: 1, settings: SETTINGS };
        const win = args.includes("mancala") && (await scoutWin(options));
        const twins = await Twins.open(t, browser, site.address, { device, seed: win ? win.seed : 1 });
        await twins.assertSameFrame(`${name}, shelf`);
        for (const target of path) await twins.press(target);
        await twins.assertSameFrame(`${name}, start`);

        if (win) await sow(twins, win.pits, isByKeys);
        else await clearField(twins, await scoutMines(options, FIRST_DIG), isByKeys ? byKeys : byPointer);
        await twins.wait(3000);
        await until(async () => (await twins.wait(50), (await twins.files()).has(records)));
        await twins.assertSameFrame(`${name}, won`);
        assert.deepEqual((await twins.files()).get(records), readFileSync(join(twins.native.dir, records)));

        const { width, height } = twins.device.viewport;
        await twins.resize({ width: height, height: width });
        await twins.assertSameFrame(`${name}, turned`);
      });
    }
  }

  test("a machine starts up and is switched off, with the desktop's frames", async (t) => {
    const twins = await Twins.open(t, browser, site.address, { settings: WITH_MACHINES });
    await twins.press("MineField");
    await twins.wait(4000);
    assert.equal((await twins.state()).starting, true);
    await twins.assertSameFrame("loading");
    await twins.wait(1000);
    await twins.press("Games");
    assert.equal((await twins.state()).screen, "minefield");
    await twins.wait(500);
    await twins.assertSameFrame("switched off");
  });

  test("a machine starts up from the shelf, but not for a link", async (t) => {
    const fromShelf = await Twins.open(t, browser, site.address, { settings: "" });
    await fromShelf.press("Mancala");
    const linked = await Twins.open(t, browser, `${site.address}#mancala`, { settings: "" });
    const [first, second] = [await fromShelf.state(), await linked.state()];
    assert.deepEqual([first.starting, second.starting, second.screen], [true, false, "mancala"]);
  });

  test("a lesson, a hint and a review are the desktop's, with the worker's answers", async (t) => {
    const twins = await Twins.open(t, browser, site.address);
    await twins.press("MineField");
    await twins.press("Show me how");
    await twins.assertSameFrame("lesson");
    for (const [address, args, move] of [
      ["#minefield", ["minefield"], cell(FIRST_DIG)],
      ["#mancala", ["mancala"], "pit bottom 4"],
    ]) {
      const twins = await Twins.open(t, browser, site.address + address, { args });
      await twins.press(move);
      await twins.wait(2000);
      await twins.key("F3");
      await twins.assertSameFrame(`hint ${args}`);
      assert.ok((await twins.state()).hint && (await twins.page.evaluate(() => globalThis.answers)) > 0);
      if (address === "#mancala") continue;
      for (let state; (state = await twins.state()).status === "playing"; ) {
        await twins.press(cell(squares(state, "#")[0]));
      }
      await twins.wait(3000);
      await twins.key("F8");
      await twins.assertSameFrame("review");
      assert.ok((await twins.state()).replay);
    }
  });
}
