/** Fails if the languages differ, or if the code asks for a message that they lack. */
import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { findFaults } from "./catalogues";
import { LANGUAGES, sharedCatalogue, sourceFiles, WEB, webCatalogues } from "./sources";

const read = (path: string) => ({ path: relative(WEB, path), text: readFileSync(path, "utf8") });

const catalogues = Object.fromEntries(
  LANGUAGES.map((language) => [
    language,
    [sharedCatalogue(language), ...webCatalogues(language)].map(read),
  ]),
);
const faults = findFaults(catalogues, sourceFiles(/\.tsx?$/).map(read));
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
