import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Compiled } from "./scripts";
import { WEB } from "./sources";

/** The licences of the libraries whose code is in these bundles. */
export function licences(...bundles: Compiled[]): string {
  const folders = bundles
    .flatMap(({ metafile }) => Object.keys(metafile.inputs))
    .flatMap((path) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  const notices = [...new Set(folders)].sort().map((folder) => {
    const read = (name: string) => readFileSync(join(WEB, folder, name), "utf8");
    const { name, license } = JSON.parse(read("package.json")) as Record<
      "name" | "license",
      string
    >;
    const file = readdirSync(join(WEB, folder)).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} (${license})\n\n${file ? read(file) : ""}`.trim();
  });
  return `${notices.join("\n\n----\n\n")}\n`;
}
