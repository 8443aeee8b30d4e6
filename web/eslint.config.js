import js from "@eslint/js";
import globals from "globals";

// Paths count from the repository's root, where `npm run lint` runs it.
export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["web/public/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["tests/web/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
