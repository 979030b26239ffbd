/** Where things are, and which screens and catalogues the sources hold. */
import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";

export const WEB = resolve(import.meta.dirname, "..");
export const SOURCE = join(WEB, "src");
export const ASSETS = resolve(WEB, "../crates/server/assets");
export const LANGUAGES = ["uk", "en"] as const;

/** Every file under `src` whose path matches, in an order that is the same on every system. */
export function sourceFiles(pattern: RegExp): string[] {
  return readdirSync(SOURCE, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => pattern.test(path))
    .sort()
    .map((path) => join(SOURCE, path));
}

export function screenManifests(): string[] {
  return sourceFiles(/^screens\/[^/]+\/screen\.ts$/);
}

/** The words of the game, which the Rust side uses too. */
export function sharedCatalogue(language: string): string {
  return resolve(WEB, `../crates/text/locales/${language}/go.ftl`);
}

export function webCatalogues(language: string): string[] {
  return sourceFiles(new RegExp(`(^|/)${language}\\.ftl$`));
}
