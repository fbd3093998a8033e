import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target", "dist", "release", "test-results"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["src/**", "embed/**"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["embed/mediawiki/**"], languageOptions: { ecmaVersion: 5 } },
  { files: ["e2e/**", "bench/**", "*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
