// The browser's tests, which share one Chromium. They need `make web` and `cargo build`.

import { after } from "node:test";
import { controls } from "./controls.js";
import { delivery } from "./delivery.js";
import { fingers } from "./fingers.js";
import { games } from "./games.js";
import { keeping } from "./keeping.js";
import { moving } from "./moving.js";
import { reader } from "./reader.js";
import { launch, serve } from "./site.js";

const [browser, site] = [await launch(), await serve()];
after(() => browser.close().then(site.stop));
for (const register of [games, controls, fingers, keeping, moving, reader, delivery]) register(browser, site);
