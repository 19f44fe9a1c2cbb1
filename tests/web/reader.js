// Whole games played from the accessibility tree and the live region alone. In real time.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { DEVICES } from "./site.js";
import { BOARD, until } from "./twins.js";
import { Visitor } from "./visitor.js";

const files = [["settings.toml", 'mancala = { level = "gentle", speed = "fast" }\nminefield.first-dig = "no-guess"\ndevice = { level = "easy", first-dig = "no-guess" }']];

// What Chromium gives a screen reader: the names of the grid's rows, and that of the focus.
async function tree({ page }) {
  const devtools = await page.context().newCDPSession(page);
  const { nodes } = await devtools.send("Accessibility.getFullAXTree");
  await devtools.detach();
  const byId = new Map(nodes.map((node) => [node.nodeId, node]));
  const children = (node) => node?.childIds.map((id) => byId.get(id)) ?? [];
  const isFocused = (node) => node.properties?.some(({ name, value }) => name === "focused" && value.value);
  const cells = children(nodes.find((node) => node.role?.value === "grid")).map(children);
  const row = cells.findIndex((row) => row.some(isFocused));
  return {
    rows: cells.map((row) => row.map((cell) => cell.name.value)),
    at: row < 0 ? null : [cells[row].findIndex(isFocused), row],
    focus: nodes.findLast(isFocused)?.name.value,
  };
}

async function assertAccessible({ page }) {
  await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate(() => globalThis.axe.run());
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
  assert.ok(passes.some(({ id }) => id === "button-name"));
}

async function walkTo(visitor, [col, row]) {
  const [x, y] = (await tree(visitor)).at;
  const steps = (count, back, forth) => Array(Math.abs(count)).fill(count < 0 ? back : forth);
  for (const key of [...steps(col - x, "ArrowLeft", "ArrowRight"), ...steps(row - y, "ArrowUp", "ArrowDown")]) {
    await visitor.page.keyboard.press(key);
  }
}

// A square that one number shows to be safe or a mine, with the key for it.
function plainMove(rows) {
  const squares = rows.flatMap((names, row) => names.map((name, col) => ({ name, at: [col, row] })));
  for (const { name, at } of squares.filter(({ name }) => /^\d$/.test(name))) {
    const around = squares.filter((it) => Math.max(Math.abs(it.at[0] - at[0]), Math.abs(it.at[1] - at[1])) === 1);
    const [covered, flags] = ["covered", "flag"].map((wanted) => around.filter((it) => it.name === wanted));
    if (covered.length > 0 && flags.length === Number(name)) return [covered[0].at, "Enter"];
    if (covered.length > 0 && flags.length + covered.length === Number(name)) return [covered[0].at, "f"];
  }
}

async function hintedMove(visitor) {
  await visitor.page.keyboard.press("F3");
  const [, row, col] = (await visitor.hear(/Row \d+, column \d+: ticked/)).match(/Row (\d+), column (\d+)/);
  assert.match((await tree(visitor)).rows[row - 1][col - 1], /, ticked/);
  return [[col - 1, row - 1], "Enter"];
}

export function reader(browser, site) {
  for (const [path, device] of [[["MineField"], "desktop"], [["Handheld", "MINES"], "phone"]]) {
    test(`${path.join(" ")} is won by ear on a ${device}`, async (t) => {
      const visitor = await Visitor.first(t, browser, site.address, { files, device: DEVICES[device] });
      await visitor.button("MineField").waitFor({ state: "attached" });
      await assertAccessible(visitor);
      await visitor.choose(...path);
      await visitor.hear(/Mines left: 10/);
      await assertAccessible(visitor);
      for (let move = [[3, 3], "Enter"]; ; move = plainMove((await tree(visitor)).rows) ?? (await hintedMove(visitor))) {
        await walkTo(visitor, move[0]);
        await visitor.page.keyboard.press(move[1]);
        const heard = await visitor.hear(move[1] === "f" ? /^flag\nMines left/m : /^(blank|\d)(, and \d+ more opened)?$/m);
        if (/cleared/i.test(heard)) break;
      }
      await assertAccessible(visitor);
      await visitor.choose("Play again");
      await visitor.hear(/Mines left: 10/);
    });
  }

  for (const path of [["Mancala"], ["Handheld", "MANCALA"]]) {
    test(`${path.join(" ")} is played to its end by ear`, async (t) => {
      const visitor = await Visitor.first(t, browser, site.address, { files });
      await visitor.choose(...path);
      let heard = await visitor.hear(/You to move, at 0 to 0/);
      await assertAccessible(visitor);
      let all = "";
      while (/You to move/.test(heard)) {
        const pit = (await tree(visitor)).rows[1].findLastIndex((name) => /^You, pit \d: [1-9]/.test(name));
        await walkTo(visitor, [pit, 1]);
        await visitor.page.keyboard.press("Enter");
        all += heard = await visitor.hear(/You to move|You won|You lost|draw/i);
        assert.match(heard, new RegExp(`You sowed pit ${pit + 1}\\.`));
      }
      assert.match(all, /PC sowed pit/);
      const [top, bottom] = (await tree(visitor)).rows.map((row) => row[6].match(/mancala: (\d+)/)[1]);
      assert.equal(Number(top) + Number(bottom), 36);
      assert.ok(heard.includes(top) && heard.includes(bottom), heard);
    });
  }

  test("keys read the neighbours and find the undecided, and a pause hides the field", async (t) => {
    const visitor = await Visitor.first(t, browser, `${site.address}#minefield&${BOARD}`);
    const { page } = visitor;
    const press = async (key) => (await page.keyboard.press(key), (await tree(visitor)).at);
    await page.getByRole("gridcell").first().press("f");
    await walkTo(visitor, [1, 1]);
    await press("Enter");
    await press("ArrowUp");
    await press("a");
    await visitor.hear(/^Left: flag\. Right: covered\. Below left: covered\. Below: 1\. Below right: covered\.$/m);
    assert.deepEqual([await press("u"), await press("u"), await press("Shift+U")], [[2, 0], [0, 1], [2, 0]]);

    await page.evaluate(() => dispatchEvent(new Event("blur")));
    await visitor.hear(/Paused/);
    assert.deepEqual(new Set((await tree(visitor)).rows.flat()), new Set(["Paused"]));
    await press("Enter");
    assert.deepEqual((await tree(visitor)).rows[0].slice(0, 3), ["flag", "covered", "covered"]);
  });

  test("the menu takes the focus, reads its options and its help, and gives the focus back", async (t) => {
    const visitor = await Visitor.first(t, browser, site.address);
    const { page } = visitor;
    await visitor.button("MineField").waitFor({ state: "attached" });
    await page.keyboard.press("Tab");
    assert.ok(await page.evaluate(() => document.activeElement.matches("button")));
    await visitor.choose("MineField", "Menu");
    assert.deepEqual(await tree(visitor), { rows: [], at: null, focus: "Resume" });
    await visitor.choose("Options", "Level Beginner");
    assert.equal((await tree(visitor)).focus, "Level Intermediate");
    await assertAccessible(visitor);
    await visitor.choose("Previous value: Level Intermediate", "Back", "Help");
    assert.match(await page.getByRole("main").textContent(), /Mines lie hidden under some squares\. Dig all the others, and you win\./);
    await visitor.choose("Back", "Records");
    await assertAccessible(visitor);
    await visitor.choose("Close");
    await until(async () => (await tree(visitor)).focus === "covered");
  });
}
