// A phone: a large field under a fingertip, tilt, and Back and Forward.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Native, squares } from "./native.js";
import { SETTINGS, Twins, until } from "./twins.js";

// In points.
const WIDEST_MISS = 12;

// An Expert field's code, and its rows with the mines shown.
async function expertBoard() {
  const scout = new Native({ args: ["minefield", "--level", "expert"], seed: 1, settings: SETTINGS });
  scout.run("point cell 15 8", "click left", "point SHOW", "click left");
  const state = await scout.ask("state");
  scout.close();
  return state;
}

export function fingers(browser, site) {
  const onExpert = (t, { board }) =>
    Twins.open(t, browser, `${site.address}#minefield&${board}`, { device: "phone", args: ["minefield", "--board", board] });

  test("Expert is won by touches that each miss the middle of their square", async (t) => {
    const shown = await expertBoard();
    const twins = await onExpert(t, shown);
    const isSafe = ([col, row]) => shown.rows[row][col] !== "*";
    const leftmost = (all) => all.sort(([one], [other]) => one - other)[0];
    for (let count = 0, safe; (safe = leftmost(squares(await twins.state(), "#").filter(isSafe))); count++) {
      const { x, y } = await twins.point(`cell ${safe.join(" ")}`);
      // Each misses in another direction, and rolls a little as it lifts.
      const at = { x: x + WIDEST_MISS * Math.cos(count), y: y + WIDEST_MISS * Math.sin(count) };
      await twins.touch("touchStart", at);
      await twins.touch("touchMove", { x: at.x + 4, y: at.y - 4 });
      await twins.touch("touchEnd");
      twins.native.run("click finger");
      assert.notEqual((await twins.state()).rows[safe[1]][safe[0]], "#");
    }
    assert.equal((await twins.state()).status, "won");
  });

  test("a pinch zooms out and digs nothing", async (t) => {
    const twins = await onExpert(t, await expertBoard());
    const { x, y } = await twins.point("cell 15 8");
    const pair = (reach) => [-1, 1].map((side) => ({ x: x + side * reach, y, id: 1 + side }));
    await twins.touch("touchStart", ...pair(100));
    await twins.touch("touchMove", ...pair(20));
    await twins.touch("touchEnd");
    twins.native.run("pinch 0.2");
    // Only now is this square in view, and too small to dig.
    await twins.press("cell 1 1");
    const { status, cursor } = await twins.state();
    assert.deepEqual([status, cursor], ["ready", [1, 1]]);
  });

  const asIPad = () => {
    Object.defineProperty(screen.orientation, "angle", { value: 90 });
    Object.defineProperty(globalThis, "orientation", { value: 0 });
  };
  for (const [name, prepare] of [["a phone"], ["an iPad", asIPad]]) {
    test(`tilting ${name} to the right moves the cursor there, and Flag acts on it`, async (t) => {
      const options = { device: "phone", args: ["device", "mines"], prepare };
      const twins = await Twins.open(t, browser, `${site.address}#device-mines`, options);
      const tilt = async (gamma) => {
        await twins.page.evaluate(() => addEventListener("deviceorientation", (event) => (globalThis.gamma = event.gamma)));
        await twins.devtools.send("DeviceOrientation.setDeviceOrientationOverride", { alpha: 0, beta: 30, gamma });
        await until(() => twins.page.evaluate((gamma) => Math.round(globalThis.gamma) === gamma, gamma));
      };
      await tilt(1);
      await twins.press("Tilt");
      const [col, row] = (await twins.state()).cursor;
      await tilt(14);
      await twins.wait(600);
      await twins.press("Flag");
      const state = await twins.state();
      assert.ok(state.cursor[0] > col && state.cursor[1] === row, `${state.cursor}`);
      assert.deepEqual(squares(state, "F"), [state.cursor]);
    });
  }

  test("Back closes the menu and then leaves the game, and Forward returns to it", async (t) => {
    const twins = await Twins.open(t, browser, site.address, { device: "phone" });
    for (const target of ["MineField", "cell 3 3", "Menu"]) await twins.press(target);
    const { rows } = await twins.state();
    for (const [way, screen] of [["back", "minefield"], ["back", "shelf"], ["forward", "minefield"]]) {
      await twins.page.evaluate((way) => history[way](), way);
      await until(() => twins.state().then((state) => state.screen === screen && !state.overlay));
    }
    assert.deepEqual((await twins.state()).rows, rows);
  });
}
