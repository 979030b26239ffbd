/** Builds the app with its engine, to be installed. Takes the engine's folder and the site's. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { checkSize, type Files, fingerprint, integrity, replaceFolder } from "./files";
import { licences } from "./licences";
import { installation } from "./manifest";
import { notFoundPage } from "./notFound";
import { checkFirstScreen, page } from "./page";
import { compile, compileApp, outputOf } from "./scripts";
import { SERVICE_WORKER, serviceWorker } from "./serviceWorker";

const OFFLINE_LIMIT = 6_000_000;
const WORKER = "src/device/worker.ts";

const [engineSource = "", destination] = process.argv.slice(2);
if (destination === undefined) {
  throw new Error("Give the engine's folder and the site's, or run scripts/build-site");
}

const readEngine = (name: string) => readFileSync(join(engineSource, name));
const partsOf = (variant: string) => [`${variant}/engine.js`, `${variant}/engine_bg.wasm`];
const engine = `static/engine-${fingerprint(["simd", "plain"].flatMap(partsOf).map(readEngine))}/`;
const engineFiles = (variant: string): Files =>
  new Map(partsOf(variant).map((name) => [engine + name, readEngine(name)]));
const [simd, plain] = [engineFiles("simd"), engineFiles("plain")];

const app = await compileApp();
const worker = await compile({ entryPoints: [WORKER] });
const { files: installing, links } = installation();
const common: Files = new Map([...app.files, ...worker.files, ...installing]);
common.set("licenses.txt", licences(app, worker));

const meta = { "dvaoka-engine": engine, "dvaoka-worker": outputOf(worker, WORKER) };
const version = fingerprint([...common.values(), page(app, "files", { meta, links })]);
const tags = { meta: { ...meta, "dvaoka-version": version }, links };
const listing = (files: Files) =>
  Object.fromEntries([...files].map(([name, contents]) => [name, integrity(contents)]));
const build = { version, common: listing(common), simd: listing(simd), plain: listing(plain) };

const site: Files = new Map([
  ...common,
  ...simd,
  ...plain,
  ["index.html", page(app, "files", tags)],
  ["server.html", page(app, "server", tags)],
  ["404.html", await notFoundPage()],
  [SERVICE_WORKER, await serviceWorker("main", build)],
]);
// For a Dvaoka server, and for the hosts that compress nothing themselves but look for these.
for (const [name, contents] of [...simd, ...plain]) {
  if (name.endsWith(".wasm")) site.set(`${name}.gz`, gzipSync(contents));
}

checkFirstScreen(app);
for (const [variant, files] of Object.entries({ simd, plain })) {
  const cached = ["index.html", SERVICE_WORKER, ...common.keys(), ...files.keys()];
  checkSize(`Everything for offline (${variant})`, site, cached, OFFLINE_LIMIT);
}
replaceFolder(destination, site);
