import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist/", "target/", "test-results/"] },
  js.configs.recommended,
  { files: ["web/**"], languageOptions: { globals: globals.browser } },
  { files: ["web/sw.js"], languageOptions: { globals: { ...globals.serviceworker, BUILD: "readonly", FILES: "readonly" } } },
  // Scripts and tests run in Node, and hand some of their functions to the page.
  { files: ["scripts/**", "tests/**", "*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
