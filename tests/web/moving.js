// Nothing is lost: the database, the move into it, export and import, and the warnings. In real time.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { manyWins, readFolder, replaysIn, report, unzipped, zipOf } from "./folders.js";
import { BOARD, started, stateOf, until } from "./twins.js";
import { Visitor } from "./visitor.js";

const RELEASED = readFolder(join(import.meta.dirname, "../fixtures/format-2"));
// So many wins.
const OVER_FIVE_MEGABYTES = 1500;

const isGrowing = ([name]) => /history|replays/.test(name);
const hasMoved = (visitor) => until(async () => !(await visitor.entries())[1].some(isGrowing));
const gamesIn = (files) => report(files, "history").games;

// On BOARD, where a dig in the middle opens all but one corner.
async function win(visitor) {
  for (const cell of [[1, 1], [3, 3], [7, 7]]) await visitor.pressCell(...cell);
  assert.equal((await stateOf(visitor.page)).status, "won");
}

function withoutDatabase() {
  IDBObjectStore.prototype.put = () => {
    throw new DOMException("No room", "QuotaExceededError");
  };
}

export function moving(browser, site) {
  const board = `${site.address}#minefield&${BOARD}`;

  test("what the first release stored moves to the database whole, and only once", async (t) => {
    const visitor = await Visitor.first(t, browser, site.address, { files: RELEASED });
    await hasMoved(visitor);
    assert.deepEqual(await visitor.files(), RELEASED);
    // A crash can bring back what local storage had already given up.
    const again = await Visitor.open(visitor.page.context(), site.address, { files: RELEASED });
    await hasMoved(again);
    assert.deepEqual(await again.files(), RELEASED);
    await again.openRecords();
    const exported = unzipped(await again.export());
    for (const name of [...replaysIn(RELEASED), "history.dat", "records.dat"]) {
      assert.deepEqual(exported.get(name), RELEASED.get(name), name);
    }
  });

  test("a database that takes nothing loses nothing, and an import then changes nothing", async (t) => {
    const visitor = await Visitor.first(t, browser, site.address, { files: RELEASED, prepare: withoutDatabase });
    await visitor.openRecords();
    await visitor.import(zipOf(manyWins(2)));
    await visitor.hear(/cannot be imported\n.*full/);
    assert.deepEqual(await visitor.files(), RELEASED);
  });

  test("more than 5 MB are imported once, played on, watched and exported", async (t) => {
    const wins = manyWins(OVER_FIVE_MEGABYTES);
    assert.ok([...wins.values()].reduce((sum, bytes) => sum + bytes.length, 0) > 6e6);
    const [visitor, zip] = [await Visitor.first(t, browser, board), zipOf(wins)];
    await win(visitor);
    await visitor.openRecords();
    await visitor.import(Buffer.from("no zip"));
    await visitor.hear(/all.zip is another kind of file/);
    for (const news of [OVER_FIVE_MEGABYTES, 0]) {
      await visitor.import(zip);
      await visitor.hear(new RegExp(`new here: ${news}\\.`));
    }
    await visitor.page.goto(`${site.address}?visit=2#minefield`);
    await started(visitor.page);
    await visitor.openRecords();
    const files = unzipped(await visitor.export());
    assert.deepEqual([gamesIn(files).length, replaysIn(files).length], [OVER_FIVE_MEGABYTES + 1, OVER_FIVE_MEGABYTES + 1]);
    assert.equal(report(files, "records").mines[0].won, OVER_FIVE_MEGABYTES);
    // Of equal times the earliest is the best, and its replay has been left in the database.
    await visitor.choose("Next page", "1\\.");
    await until(async () => (await stateOf(visitor.page)).replay);
  });

  test("a game that ends as its page closes is in the history at the next visit", async (t) => {
    // No turn ever comes, so only the closing can save it.
    const prepare = () => (navigator.locks.request = () => new Promise(() => {}));
    const visitor = await Visitor.first(t, browser, board, { prepare });
    await win(visitor);
    await visitor.page.close({ runBeforeUnload: true });
    await until(() => visitor.page.isClosed());
    const next = await Visitor.open(visitor.page.context(), site.address);
    await hasMoved(next);
    assert.deepEqual(gamesIn(await next.files()).map((game) => [game.result, Boolean(game.replay)]), [["won", true]]);
  });

  test("the oldest losses' replays are dropped from the database too", async (t) => {
    const visitor = await Visitor.first(t, browser, board);
    for (let game = 0; game < 103; game++) {
      await visitor.pressCell(1, 1);
      await visitor.pressCell(0, 0);
      await visitor.choose("Same board");
    }
    await until(async () => replaysIn(await visitor.files()).some((name) => name.includes("00103-")));
    await hasMoved(visitor);
    await until(async () => replaysIn(await visitor.files()).length === 100);
  });

  test("a win asks for lasting storage, and a refusal is said once, with the export", async (t) => {
    const answering = (answer) => `navigator.storage.persist = async () => ((globalThis.wasAsked = true), ${answer})`;
    const context = (await Visitor.first(t, browser, site.address)).page.context();
    for (const [answer, isWarned] of [[true, false], [false, true], [false, false]]) {
      const visitor = await Visitor.open(context, board, { prepare: answering(answer) });
      assert.equal(await visitor.page.evaluate(() => globalThis.wasAsked), undefined);
      await win(visitor);
      await until(() => visitor.page.evaluate(() => globalThis.wasAsked));
      assert.equal(/may erase[^]*Home Screen/.test((await stateOf(visitor.page)).notice), isWarned);
      if (isWarned) assert.equal(gamesIn(unzipped(await visitor.export())).length, 2);
      await visitor.page.close();
    }
  });

  test("while storage is full each result says so, and its export has the games", async (t) => {
    const prepare = () => {
      Storage.prototype.setItem = () => {
        throw new DOMException("No room", "QuotaExceededError");
      };
    };
    const visitor = await Visitor.first(t, browser, board, { prepare });
    for (const games of [1, 2]) {
      await win(visitor);
      for (const text of [/This result may be lost/, /Not saved/]) await visitor.page.getByText(text).first().waitFor({ state: "attached" });
      assert.equal(gamesIn(unzipped(await visitor.export())).length, games);
      await visitor.choose("Same board");
    }
  });

  test("a link's board leaves the address when another game starts", async (t) => {
    const { page } = await Visitor.first(t, browser, board);
    assert.equal(page.url(), board);
    await page.keyboard.press("F2");
    await until(() => page.url() === `${site.address}#minefield`);
    await page.reload();
    await started(page);
    assert.equal((await stateOf(page)).mines_left, 10);
  });

  test("an iPhone is offered no full screen, and an old browser can paste", async (t) => {
    const prepare = () => {
      delete Document.prototype.fullscreenEnabled;
      delete String.prototype.toWellFormed;
    };
    for (const [options, isOffered] of [[{}, true], [{ prepare }, false]]) {
      const visitor = await Visitor.first(t, browser, `${site.address}#minefield`, options);
      await visitor.page.evaluate((text) => {
        dispatchEvent(Object.assign(new Event("paste"), { clipboardData: { getData: () => `\ud800 ${text}` } }));
      }, board);
      assert.equal((await stateOf(visitor.page)).mines_left, 2);
      await visitor.choose("Menu", "Options");
      assert.equal((await stateOf(visitor.page)).menu.entries.includes("Fullscreen"), isOffered);
    }
  });
}
