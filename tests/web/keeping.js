// What outlasts the page: saves, records, settings, replays and links.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { replaysIn, report } from "./folders.js";
import { runNative } from "./native.js";
import { BOARD, Twins, started, stateOf, until } from "./twins.js";

// Lets the page have its turns at the storage until this is so.
const stored = (twins, isSo) => until(async () => (await twins.wait(50), isSo(await twins.files())), isSo);

async function lose(twins) {
  await twins.press("cell 1 1");
  await twins.press("cell 0 0");
  assert.equal((await twins.state()).status, "lost");
}

// The menu's last entry is not the desktop's, so the page is alone in this.
async function chooseLastEntry(page) {
  for (const key of ["F1", "ArrowUp", "Enter"]) await page.keyboard.press(key);
}

export function keeping(browser, site) {
  const openBoard = (t, options) => Twins.onBoard(t, browser, site.address, options);

  test("a game and a setting survive a reload and a closed tab, to the last move", async (t) => {
    const twins = await Twins.open(t, browser, site.address);
    await twins.press("MineField");
    await twins.key("F9");
    await twins.press("cell 4 4");
    await twins.wait(1230);
    let { page } = twins;
    const reopen = async () => {
      await page.close({ runBeforeUnload: true });
      await until(() => page.isClosed());
      page = await twins.context.newPage();
      await page.goto(`${site.address}#minefield`);
    };
    for (const [leave, keys] of [[() => page.reload(), []], [reopen, ["Space"]]]) {
      for (const key of [...keys, "ArrowRight", "f"]) await page.keyboard.press(key);
      const before = await stateOf(page);
      await leave();
      await started(page);
      const { screen, paused, rows, elapsed_ms } = await stateOf(page);
      assert.deepEqual([screen, paused, rows, elapsed_ms], ["minefield", true, before.rows, 1230]);
    }
    assert.match(await page.evaluate(() => localStorage["pithead/settings.toml"]), /panel = "off"/);
  });

  test("two tabs that end their games together lose neither, and the desktop reads the files", async (t) => {
    const first = await openBoard(t);
    const second = await openBoard(t, { context: first.context, seed: 2 });
    await Promise.all([first, second].map(lose));
    await stored(first, (files) => replaysIn(files).length === 2);
    const { games } = report(await first.files(), "history");
    assert.deepEqual(games.map(({ result }) => result), ["lost", "lost"]);
  });

  test("a replay goes to the desktop, one comes from it, and another file is refused", async (t) => {
    const twins = await openBoard(t);
    const { page, native } = twins;
    await lose(twins);
    const [download] = await Promise.all([page.waitForEvent("download"), chooseLastEntry(page)]);
    await stored(twins, (files) => replaysIn(files).length === 1);
    const files = await twins.files();
    assert.deepEqual(readFileSync(await download.path()), files.get(replaysIn(files)[0]));
    assert.match(runNative("review", await download.path()), /lost/i);

    await native.ask("state");
    const desktops = join(native.dir, "replays", readdirSync(join(native.dir, "replays"))[0]);
    for (const [file, isSo] of [
      [join(native.dir, "settings.toml"), ({ notice }) => /cannot be opened/.test(notice)],
      [desktops, ({ replay, screen }) => replay && screen === "minefield"],
    ]) {
      await page.goto(site.address);
      await started(page);
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), chooseLastEntry(page)]);
      await chooser.setFiles(file);
      await until(async () => isSo(await twins.state()), isSo);
    }
  });

  test("a dropped picture opens in the viewer, and one of a wrong size is refused", async (t) => {
    const twins = await openBoard(t);
    const drop = (name, type, width, height) =>
      twins.page.evaluate(
        async ([name, type, width, height]) => {
          const picture = new OffscreenCanvas(width, height);
          picture.getContext("2d").fillRect(0, 0, width, height);
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([await picture.convertToBlob({ type })], name, { type }));
          document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer }));
        },
        [name, type, width, height],
      );
    for (const [picture, isSo] of [
      [["odd.png", "image/png", 700, 400], ({ notice }) => /700x400/.test(notice)],
      [["menu.png", "image/png", 240, 135], ({ file }) => file === "menu.png"],
      [["boot.jpg", "image/jpeg", 320, 170], ({ size, page }) => `${size} ${page}` === "320,170 2,2"],
    ]) {
      await drop(...picture);
      await until(() => twins.state(), isSo);
    }
  });

  test("a finger saves the replay that it is reviewing", async (t) => {
    const twins = await openBoard(t, { device: "phone" });
    await lose(twins);
    await twins.wait(3000);
    await twins.press("Review");
    await twins.wait(20);
    // The page has one more button at the end of this row than the desktop.
    const { x, y } = await twins.point("Next mistake");
    const [download] = await Promise.all([twins.page.waitForEvent("download"), twins.page.touchscreen.tap(x + 10, y)]);
    assert.match(runNative("review", await download.path()), /lost/i);
  });

  test("Back leads from a game to the shelf, and games leave no trail behind that", async (t) => {
    const twins = await Twins.open(t, browser, site.address, { device: "phone" });
    const { page } = twins;
    const trail = () => page.evaluate(() => history.length);
    await twins.press("Mancala");
    const length = await trail();
    await twins.press("Games");
    await until(() => page.url() === site.address);
    await twins.press("MineField");
    assert.deepEqual([await page.evaluate(() => location.hash), await trail()], ["#minefield", length]);
    await page.evaluate(() => history.back());
    await until(async () => (await twins.state().catch(() => ({}))).screen === "shelf");
  });

  const troubles = {
    blocked: () => {
      const get = () => {
        throw new DOMException("Access is denied", "SecurityError");
      };
      Object.defineProperty(window, "localStorage", { get });
    },
    full: () => {
      for (let size = 1 << 23, key = 0; size > 0; ) {
        try {
          localStorage[key++] = "x".repeat(size);
        } catch {
          size >>= 1;
        }
      }
    },
  };
  for (const [trouble, prepare] of Object.entries(troubles)) {
    test(`storage that is ${trouble} is reported once, and the game plays on`, async (t) => {
      const twins = await openBoard(t, { prepare });
      await twins.press("cell 1 1");
      await until(async () => (await twins.wait(50), (await twins.state()).notice?.includes(trouble)));
      await twins.wait(8000);
      await twins.press("cell 0 0");
      for (let look = 0; look < 5; look++) {
        await twins.wait(100);
        const { notice, status } = await twins.state();
        assert.deepEqual([/storage/.test(notice), status], [false, "lost"]);
      }
    });
  }

  test("a copied board is a link that can be followed or pasted, and a bad link says why", async (t) => {
    const twins = await openBoard(t);
    const { page, context } = twins;
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await lose(twins);
    await twins.key("Ctrl+c");
    const link = `${site.address}#minefield&${BOARD}&s=1,1`;
    await until(async () => (await page.evaluate(() => navigator.clipboard.readText())) === link, link);
    await twins.key("Ctrl+v");
    const isLinksBoard = ({ status, mines_left }) => status === "ready" && mines_left === 2;
    await until(async () => isLinksBoard(await twins.state()));

    const position = "1,0,2,0,0,3,5/0,0,4,0,1,0,2";
    for (const [address, isSo] of [
      [link, isLinksBoard],
      [`${site.address}#device-mancala&p=${position}`, (it) => it.screen === "device-mancala" && it.position === position],
      [`${site.address}#chess`, ({ screen, notice }) => screen === "shelf" && notice.includes('"chess"')],
      [link.slice(0, -9), ({ screen, notice }) => screen === "shelf" && notice.includes("13 characters")],
    ]) {
      // Only the fragment changes, as when a link is pasted into the address bar.
      await Promise.all([page.waitForEvent("load"), page.evaluate((it) => (location.href = it), address)]);
      await started(page);
      const state = await twins.state();
      assert.ok(isSo(state), JSON.stringify(state));
    }
  });
}
