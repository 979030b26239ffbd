import type { Contents } from "./files";
import { compile } from "./scripts";

/** The same under every version, since browsers look for a new one there. */
export const SERVICE_WORKER = "service-worker.js";

/** A classic script, as not every browser has service workers that are modules. */
export async function serviceWorker(name: "main" | "retire", build = {}): Promise<Contents> {
  const { files } = await compile({
    entryPoints: [`service-worker/${name}.ts`],
    format: "iife",
    define: { BUILD: JSON.stringify(build) },
  });
  return [...files.values()][0] ?? "";
}
