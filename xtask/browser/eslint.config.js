import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["crates/**"], languageOptions: { globals: globals.browser } },
  { files: ["xtask/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
