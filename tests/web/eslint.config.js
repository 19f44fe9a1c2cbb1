// Run from the top of the repository, as `.ci/web` does.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["assets/web/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["assets/web/offline.js"], languageOptions: { globals: globals.serviceworker } },
  // A test's functions run in Node or in the page.
  { files: ["tests/web/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
