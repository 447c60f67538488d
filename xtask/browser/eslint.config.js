import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  // A page's scripts share one scope, and each declares what it takes from it and gives to it.
  { files: ["crates/**"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["xtask/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
