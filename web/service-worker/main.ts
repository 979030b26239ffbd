/**
 * Brings the app up with no network. It answers only for the app's own files and pages, from one
 * version. A new version waits until every tab is closed, or until the only one asks for it.
 */
import type { Answers } from "../src/offline/protocol";
import { fragmentOf } from "../src/shell/fragment";
import { keepShared } from "./inbox";
import { cached, dropEarlierVersions, files, fill, root, version } from "./store";

declare const self: ServiceWorkerGlobalScope;

const hasServer = new URLSearchParams(location.search).has("server");
/** What a server answers with something other than the page. */
const NOT_A_PAGE = /^api\/|^static\/|^healthz$|^metrics$|\./;

self.addEventListener("install", (event) => {
  const install = async () => {
    if (!(await fill())) throw new Error("some files did not arrive");
  };
  event.waitUntil(install());
});

self.addEventListener("activate", (event) => {
  event.waitUntil(dropEarlierVersions().then(() => self.clients.claim()));
});

const answers: { [Question in keyof Answers]: () => Promise<Answers[Question]> } = {
  fill: async () => ({ version, complete: await fill().catch(() => false) }),
  "take-over": async () => {
    const tabs = await self.clients.matchAll({ includeUncontrolled: true });
    const alone = tabs.filter(({ url }) => isPage(new URL(url))).length <= 1;
    if (alone) void self.skipWaiting();
    return { alone };
  },
};

self.addEventListener("message", (event) => {
  const answered = answers[event.data as keyof Answers]();
  event.waitUntil(answered.then((answer) => event.ports[0]?.postMessage(answer)));
});

/** The path from the app's folder, if the address is in it. */
function nameOf({ origin, pathname }: URL): string | undefined {
  const address = origin + pathname;
  return address.startsWith(root) ? address.slice(root.length) : undefined;
}

function isPage(url: URL): boolean {
  const name = nameOf(url);
  if (name === undefined) return false;
  return name === "index.html" || (hasServer ? !NOT_A_PAGE.test(name) : name === "");
}

function redirectTo(path: string): Response {
  return Response.redirect(root + (hasServer ? path.slice(1) : fragmentOf(path)), 303);
}

/** Gives nothing for a request that is left to the browser. */
function respond(request: Request): Promise<Response> | undefined {
  const url = new URL(request.url);
  const name = nameOf(url);
  const isVisit = request.mode === "navigate";
  const fromCache = async (file: string) => (await cached(file)) ?? fetch(request);
  if (name === undefined) return undefined;
  if (isVisit && request.method === "POST" && name === "open") {
    return keepShared(request).then(
      () => redirectTo("/open"),
      () => redirectTo("/open?lost"),
    );
  }
  if (request.method !== "GET") return undefined;
  if (Object.hasOwn(files, name)) return fromCache(name);
  if (isVisit && isPage(url)) return fromCache("");
  if (!isVisit || hasServer) return undefined;
  // The folder may hold other pages. With no network, this does the work of `404.html`.
  return fetch(request).catch(() => redirectTo(`/${name}${url.search}${url.hash}`));
}

self.addEventListener("fetch", (event) => {
  const response = respond(event.request);
  if (response) event.respondWith(response);
});
