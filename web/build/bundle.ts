/** Builds the app into the server's crate. The same sources always give the same bytes. */
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { discovery } from "./discovery";
import { ASSETS, SOURCE, WEB } from "./sources";

const FIRST_PAGE_LIMIT = 100_000;

const { outputFiles, metafile } = await build({
  absWorkingDir: WEB,
  entryPoints: { app: "src/main.tsx", icon: "src/icon.svg" },
  outdir: join(ASSETS, "static"),
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  loader: { ".svg": "copy" },
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  target: ["chrome109", "firefox115", "safari16"],
  plugins: [discovery],
  metafile: true,
  write: false,
});

const outputs = Object.entries(metafile.outputs);
const urlOf = (output: string) =>
  `/${relative(ASSETS, resolve(WEB, output)).replaceAll("\\", "/")}`;

function outputOf(source: string): string {
  const found = outputs.find(([, { entryPoint, inputs }]) =>
    entryPoint === undefined ? source in inputs : entryPoint === source,
  );
  if (!found) throw new Error(`${source} is not in the bundle`);
  return found[0];
}

/** The given scripts and all that they load before they can run. */
function withImports(scripts: string[]): Set<string> {
  const all = new Set(scripts);
  for (const script of all) {
    for (const { path, kind } of metafile.outputs[script]?.imports ?? []) {
      if (kind === "import-statement") all.add(path);
    }
  }
  return all;
}

/** The licences of the libraries whose code is in the bundle. */
function licences(): string {
  const folders = Object.keys(metafile.inputs).flatMap(
    (path) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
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

const script = outputOf("src/main.tsx");
const styles = metafile.outputs[script]?.cssBundle ?? "";
const head = [
  `<link rel="icon" href="${urlOf(outputOf("src/icon.svg"))}" type="image/svg+xml" />`,
  `<link rel="stylesheet" href="${urlOf(styles)}" />`,
  `<script type="module" src="${urlOf(script)}"></script>`,
  ...[...withImports([script])]
    .slice(1)
    .map((chunk) => `<link rel="modulepreload" href="${urlOf(chunk)}" />`),
];

const files = new Map<string, Uint8Array | string>();
for (const { path, contents } of outputFiles) {
  // The app's style sheet already holds the styles of the lazy chunks.
  if (!path.endsWith(".css") || path === resolve(WEB, styles)) files.set(path, contents);
}
const page = readFileSync(join(SOURCE, "index.html"), "utf8");
files.set(join(ASSETS, "index.html"), page.replace("<!-- bundle -->", head.join("\n    ")));
files.set(join(ASSETS, "licenses.txt"), licences());

rmSync(ASSETS, { recursive: true, force: true });
for (const [path, contents] of files) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}

const firstPage = withImports([
  script,
  styles,
  outputOf("discovered:uk"),
  outputOf("src/screens/home/Home.tsx"),
]);
const size = [...firstPage].reduce(
  (sum, output) => sum + gzipSync(files.get(resolve(WEB, output)) ?? "").length,
  0,
);
console.log(`${files.size} files; the first page is ${(size / 1000).toFixed(1)} kB compressed`);
if (size > FIRST_PAGE_LIMIT) throw new Error(`The first page is over ${FIRST_PAGE_LIMIT} bytes`);
