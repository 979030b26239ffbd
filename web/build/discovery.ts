import { readFileSync } from "node:fs";
import type { Plugin } from "esbuild";
import { partWords } from "./firstWords";
import { SOURCE, screenManifests, sharedCatalogue, webCatalogues } from "./sources";

function screensModule(): string {
  const manifests = screenManifests();
  const imports = manifests.map((path, i) => `import screen${i} from ${JSON.stringify(path)};`);
  return `${imports.join("\n")}\nexport default [${manifests.map((_, i) => `screen${i}`).join()}];`;
}

/** `uk` is the words that come first, and `uk-later` the rest. */
function catalogueText(name: string, firstCode: string[]): string {
  const [language = "", later] = name.split("-");
  const files = [sharedCatalogue(language), ...webCatalogues(language)];
  const words = partWords(files.map((path) => readFileSync(path, "utf8")).join("\n"), firstCode);
  return later === undefined ? words.first : words.later;
}

/** Provides the `discovered:` modules, so that a new screen needs no entry in any list. */
export function discovery(firstCode: string[]): Plugin {
  return {
    name: "discovery",
    setup(build) {
      build.onResolve({ filter: /^discovered:/ }, ({ path }) => ({
        path: path.slice("discovered:".length),
        namespace: "discovered",
      }));
      build.onLoad({ filter: /./, namespace: "discovered" }, ({ path }) =>
        path === "screens"
          ? { contents: screensModule(), resolveDir: SOURCE }
          : { contents: catalogueText(path, firstCode), loader: "text" },
      );
    },
  };
}
