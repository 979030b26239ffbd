/** What the page says about the place that it came from. `build/page.ts` writes these tags. */
import { engineVariant } from "./simd";

function meta(name: string): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name="dvaoka-${name}"]`)?.content;
}

/** Whether a Dvaoka server served the page, and not a plain file host. */
export const hasServer = meta("host") === "server";

/** The folder of the app's files. Like the other addresses here, it is absolute. */
export const rootUrl = new URL(hasServer ? "/" : "./", location.href).href;

const engines = "WebAssembly" in globalThis ? meta("engine") : undefined;

/** The folder, with its final slash, of the engine that this browser can run, if the page has one. */
export const engineUrl = engines && `${rootUrl}${engines}${engineVariant()}/`;

/** The module that runs the engine. It is there whenever `engineUrl` is. */
export const workerUrl = rootUrl + (meta("worker") ?? "");

/** Names the build of a page that has an engine. */
export const version = meta("version");
