/** Builds the app with its engine, for a file host. Takes the engine's folder and the site's. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { checkSize, type Files, fingerprint, replaceFolder } from "./files";
import { licences } from "./licences";
import { notFoundPage } from "./notFound";
import { checkFirstScreen, page } from "./page";
import { compile, compileApp, outputOf } from "./scripts";

const OFFLINE_LIMIT = 6_000_000;
const WORKER = "src/device/worker.ts";

const [engineSource, destination] = process.argv.slice(2);
if (engineSource === undefined || destination === undefined) {
  throw new Error("Give the engine's folder and the site's, or run scripts/build-site");
}

const app = await compileApp();
const worker = await compile({ entryPoints: [WORKER] });
const files: Files = new Map([...app.files, ...worker.files]);

const engineFiles = new Map(
  ["simd", "plain"]
    .flatMap((variant) => [`${variant}/engine.js`, `${variant}/engine_bg.wasm`])
    .map((name) => [name, readFileSync(join(engineSource, name))]),
);
const engine = `static/engine-${fingerprint(engineFiles.values())}/`;
for (const [name, contents] of engineFiles) files.set(engine + name, contents);
files.set("licenses.txt", licences(app, worker));

const tags = {
  meta: { "dvaoka-engine": engine, "dvaoka-worker": outputOf(worker, WORKER) },
  links: {},
};
files.set("index.html", page(app, "files", tags));
files.set("server.html", page(app, "server", tags));
files.set("404.html", await notFoundPage());

checkFirstScreen(app);
const cached = [...files.keys()].filter((name) => !name.startsWith(`${engine}plain/`));
checkSize("Everything for offline", files, cached, OFFLINE_LIMIT);
replaceFolder(destination, files);
