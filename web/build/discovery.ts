import { readFileSync } from "node:fs";
import type { Plugin } from "esbuild";
import { SOURCE, screenManifests, sharedCatalogue, webCatalogues } from "./sources";

function screensModule(): string {
  const manifests = screenManifests();
  const imports = manifests.map((path, i) => `import screen${i} from ${JSON.stringify(path)};`);
  return `${imports.join("\n")}\nexport default [${manifests.map((_, i) => `screen${i}`).join()}];`;
}

/** Parts that put nothing on a stranger's first screen, so that their words can come later. */
const LATER =
  /[/\\](characters|screens[/\\](study|guess|library[/\\]many|networks|rank|review|classes|club|tournaments|game[/\\](computer|friend)))[/\\]/;

/** `uk` is the words that come first, and `uk-later` the rest. */
function catalogueText(name: string): string {
  const [language = "", later] = name.split("-");
  return [sharedCatalogue(language), ...webCatalogues(language)]
    .filter((path) => LATER.test(path) === (later !== undefined))
    .map((path) => readFileSync(path, "utf8"))
    .join("\n")
    .replace(/^#.*\n/gm, "");
}

/** Provides the `discovered:` modules, so that a new screen needs no entry in any list. */
export const discovery: Plugin = {
  name: "discovery",
  setup(build) {
    build.onResolve({ filter: /^discovered:/ }, ({ path }) => ({
      path: path.slice("discovered:".length),
      namespace: "discovered",
    }));
    build.onLoad({ filter: /./, namespace: "discovered" }, ({ path }) =>
      path === "screens"
        ? { contents: screensModule(), resolveDir: SOURCE }
        : { contents: catalogueText(path), loader: "text" },
    );
  },
};
