/**
 * One version of the app in one cache. Every file is checked as it arrives, so a host that is in the
 * middle of an upload, or a stale proxy, cannot mix two versions.
 */
import { engineVariant } from "../src/api/simd";

declare const self: ServiceWorkerGlobalScope;

/** Each file's hash by its path. */
type Listing = Record<string, string>;

/** Written in by `build/site.ts`. */
declare const BUILD: { version: string } & Record<"common" | "simd" | "plain", Listing>;

export const { version, common, ...engines } = BUILD;
export const root = self.registration.scope;
export const files = { ...common, ...engines[engineVariant()] };

// Other copies of the app, and other apps, may be in other folders of this origin.
const PREFIX = `dvaoka ${root} `;
const cacheName = PREFIX + version;

/** The page is under the empty name. */
export function cached(name: string): Promise<Response | undefined> {
  return caches.match(root + name, { cacheName, ignoreVary: true });
}

/** Some hosts add to a page, so it has no hash, but it names its version. */
async function fetchPage(): Promise<Response> {
  const response = await fetch(root, { cache: "reload" });
  const text = await response.text();
  if (!text.includes(version)) throw new Error("the page is of another version");
  return new Response(text, { headers: response.headers });
}

async function fetchFile(name: string): Promise<Response> {
  // Such a name holds the hash of the contents, so a copy from an earlier version is as good.
  const isStatic = name.startsWith("static/");
  const earlier = isStatic ? await caches.match(root + name, { ignoreVary: true }) : undefined;
  const cache = isStatic ? "default" : "reload";
  return earlier ?? fetch(root + name, { integrity: files[name], cache, priority: "low" });
}

/** Fetches what the cache lacks, and says whether it is now whole. What has arrived is kept. */
export async function fill(): Promise<boolean> {
  const cache = await caches.open(cacheName);
  const outcomes = await Promise.allSettled(
    ["", ...Object.keys(files)].map(async (name) => {
      if (await cached(name)) return;
      await cache.put(root + name, await (name === "" ? fetchPage() : fetchFile(name)));
    }),
  );
  return outcomes.every(({ status }) => status === "fulfilled");
}

/** Caches are listed oldest first, and a later one may be that of a version on its way. */
export async function dropEarlierVersions(): Promise<void> {
  const versions = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const earlier = versions.slice(0, Math.max(versions.indexOf(cacheName), 0));
  await Promise.all(earlier.map((name) => caches.delete(name)));
}
