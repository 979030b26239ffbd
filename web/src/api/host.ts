/** What the page says about the place that it came from. `build/page.ts` writes these tags. */

function meta(name: string): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name="dvaoka-${name}"]`)?.content;
}

/** A module whose one function uses vector instructions. */
const SIMD_SAMPLE = new Uint8Array([
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15,
  253, 98, 11,
]);

/** Whether a Dvaoka server served the page, and not a plain file host. */
export const hasServer = meta("host") === "server";

/** The folder of the app's files. Like the other addresses here, it is absolute. */
export const rootUrl = new URL(hasServer ? "/" : "./", location.href).href;

const engines = "WebAssembly" in globalThis ? meta("engine") : undefined;

/** The folder, with its final slash, of the engine that this browser can run, if the page has one. */
export const engineUrl =
  engines && `${rootUrl}${engines}${WebAssembly.validate(SIMD_SAMPLE) ? "simd" : "plain"}/`;

/** The module that runs the engine. It is there whenever `engineUrl` is. */
export const workerUrl = rootUrl + (meta("worker") ?? "");
