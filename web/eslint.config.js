import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

/** Screens share code through the folders below them, never with each other. */
function keepOutOfScreens(files, regex) {
  const message = "Move what screens share to a folder of src/ below them.";
  return {
    files,
    rules: { "no-restricted-imports": ["error", { patterns: [{ regex, message }] }] },
  };
}

export default defineConfig(
  { ignores: ["src/api/generated", "test-results", "eslint.config.js"] },
  js.configs.recommended,
  typescript.configs.strictTypeChecked,
  hooks.configs["recommended-latest"],
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: ["error", "smart"],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "no-restricted-syntax": [
        "error",
        {
          selector: "JSXAttribute[name.name='dangerouslySetInnerHTML']",
          message: "Text from users must stay text.",
        },
        {
          selector:
            "JSXOpeningElement[name.name='a']:not(:has(JSXAttribute[name.name='target'], Literal[value=/^#/]))",
          message: "Use wouter's Link, which does not load the page again.",
        },
      ],
    },
  },
  keepOutOfScreens(["src/**"], "/screens/"),
  keepOutOfScreens(["src/screens/*/*"], "/screens/|^\\.\\./[^.]"),
  keepOutOfScreens(["src/screens/*/*/*"], "/screens/|^\\.\\./\\.\\./[^.]"),
  {
    files: ["src/**"],
    ignores: ["src/api/**", "**/*.spec.ts"],
    rules: { "no-restricted-globals": ["error", "fetch", "WebSocket", "XMLHttpRequest"] },
  },
  {
    files: ["src/**"],
    ignores: ["src/shell/router.ts", "**/*.spec.ts"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...["pathname", "search", "hash"].map((property) => ({
          object: "location",
          property,
          message: "On a file host the path is in the fragment. Use the router's here().",
        })),
      ],
    },
  },
  // Playwright's fixtures take an empty pattern and a callback that is named like a hook.
  {
    files: ["tests/**"],
    rules: { "no-empty-pattern": "off", "react-hooks/rules-of-hooks": "off" },
  },
);
