// A page in real time, used as a screen reader's user would use it: by roles and names alone.

import { readFileSync } from "node:fs";
import { folderOf, storedEntries } from "./folders.js";
import { started, until } from "./twins.js";

export class Visitor {
  // `files` are put where the first release kept them: all in local storage.
  static async open(context, address, { files = [], prepare } = {}) {
    const visitor = Object.assign(new Visitor(), { page: await context.newPage() });
    const { page } = visitor;
    await page.goto(new URL("blank.html", address).href);
    const entries = [...files].map(([name, bytes]) => [`pithead/${name}`, Buffer.from(bytes).toString("latin1")]);
    await page.evaluate((entries) => Object.assign(localStorage, Object.fromEntries(entries)) && null, entries);
    if (prepare) await page.addInitScript(prepare);
    await page.goto(address);
    await started(page);
    return visitor;
  }

  // It is closed when test `t` ends.
  static async first(t, browser, address, { device, ...options } = {}) {
    const context = await browser.newContext({ ...device, serviceWorkers: "block", reducedMotion: "reduce" });
    t.after(() => context.close());
    return Visitor.open(context, address, options);
  }

  button(name) {
    return this.page.getByRole("button", { name: new RegExp(`^${name}`) }).first();
  }

  async choose(...names) {
    for (const name of names) await this.button(name).press("Enter");
  }

  // A screen reader clicks an element without moving the pointer.
  async pressCell(col, row) {
    await this.page.getByRole("row").nth(row).getByRole("gridcell").nth(col).dispatchEvent("click");
  }

  // Waits for the live region to say this, and forgets all that it has said.
  async hear(pattern) {
    const log = this.page.getByRole("log");
    let heard;
    await until(async () => pattern.test((heard = (await log.locator("p").allTextContents()).join("\n"))), pattern);
    await log.evaluate((element) => element.replaceChildren());
    return heard;
  }

  entries() {
    return this.page.evaluate(storedEntries);
  }

  async files() {
    return folderOf(await this.entries());
  }

  // Each of these two starts in Records, or wherever else its button shows.
  async export() {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.choose("Export")]);
    return readFileSync(await download.path());
  }

  async import(buffer) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.choose("Import")]);
    await chooser.setFiles({ name: "all.zip", mimeType: "application/zip", buffer });
  }

  async openRecords() {
    await this.page.keyboard.press("F1");
    await this.choose("Records");
  }
}
