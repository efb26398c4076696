import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

/** Imports point one way: ui → table → documents, data, dice → rules. */
const forbid = (files, folders) => ({
  files,
  rules: {
    "no-restricted-imports": [
      "error",
      { patterns: [{ regex: `^(\\.\\./)+(${folders.join("|")})/`, message: "This import points the wrong way." }] },
    ],
  },
});

export default defineConfig(
  { ignores: ["dist/", "release/", "test-results/"] },
  js.configs.recommended,
  ts.configs.strict,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    files: ["src/**/*.ts"],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/no-floating-promises": "error",
      "@typescript-eslint/await-thenable": "error",
    },
  },
  {
    files: ["src/rules/**"],
    rules: {
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
      "no-restricted-globals": ["error", "Date"],
    },
  },
  {
    files: ["src/table/**"],
    ignores: ["src/table/tab.ts"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...["canvas", "ui", "window", "document", "localStorage"].map((name) => ({
          name,
          message: "The table reads the tab through tab.ts, and speaks through notifier.ts.",
        })),
      ],
    },
  },
  forbid(["src/rules/**"], ["ui", "table", "documents", "data", "dice", "import"]),
  forbid(["src/import/**"], ["ui", "table", "documents", "data", "dice", "export"]),
  forbid(["src/export/**"], ["ui", "table", "documents", "data", "dice"]),
  forbid(["src/documents/**", "src/data/**", "src/dice/**"], ["ui", "table"]),
  forbid(["src/table/**"], ["ui"]),
  {
    // Code that runs in the stand-in's pages sees Foundry's globals.
    files: ["test/**", "stand-in/**", "tools/**/*.js"],
    languageOptions: {
      globals: Object.fromEntries(
        "foundry game canvas ui CONFIG CONST Hooks Handlebars Roll Actor Item ActiveEffect ChatMessage Combat Combatant Scene TokenDocument Macro Folder JournalEntry User fromUuid fromUuidSync"
          .split(" ")
          .map((name) => [name, "readonly"]),
      ),
    },
  },
);
