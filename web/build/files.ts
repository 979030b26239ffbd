/** A build's files, held in memory until they are all made. */
import { createHash } from "node:crypto";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";

export type Contents = Uint8Array | string;

/** By their paths from the page's folder. */
export type Files = Map<string, Contents>;

/** A short name that changes whenever the contents do. */
export function fingerprint(contents: Iterable<Contents>): string {
  const hash = createHash("sha256");
  for (const each of contents) hash.update(each);
  return hash.digest("hex").slice(0, 12);
}

/** As `fetch` and a content security policy write it. */
export function integrity(contents: Contents): string {
  return `sha256-${createHash("sha256").update(contents).digest("base64")}`;
}

/** Prints how much these files take with gzip, and throws if that is over the limit. */
export function checkSize(what: string, files: Files, names: Iterable<string>, limit: number) {
  const size = [...names].reduce((sum, name) => sum + gzipSync(files.get(name) ?? "").length, 0);
  const report = `${what}: ${(size / 1000).toFixed(1)} kB compressed, of ${limit / 1000} kB allowed`;
  if (size > limit) throw new Error(report);
  console.log(report);
}

export function replaceFolder(folder: string, files: Files): void {
  rmSync(folder, { recursive: true, force: true });
  for (const [name, contents] of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
}
