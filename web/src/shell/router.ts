/**
 * Where the app's paths meet the browser's address. A server answers every path with the page, so
 * there they are the same. A file host does not, so there the path is in the fragment.
 */
import { useMemo } from "preact/hooks";
import type { RouterProps } from "wouter-preact";
import { navigate as go, useLocationProperty } from "wouter-preact/use-browser-location";
import { hasServer, rootUrl } from "../api/host";
import { fragmentOf, pathIn } from "./fragment";

/** The app's own `pathname`, `search` and `hash`, to be read in place of `location`'s. */
export function here(): URL {
  return new URL(hasServer ? location.href : location.origin + pathIn(location.hash));
}

function hrefOf(path: string): string {
  return hasServer ? path : fragmentOf(path);
}

/** The whole address of a path of the app, to give to somebody. */
export function addressOf(path: string): string {
  return new URL(hrefOf(path), rootUrl).href;
}

/** The path that an address of this app leads to. */
export function pathAt(address: string): string | undefined {
  if (!address.startsWith(rootUrl)) return undefined;
  return hasServer ? address.slice(rootUrl.length - 1) : pathIn(new URL(address).hash);
}

export function navigate(path: string, options?: { replace?: boolean; state?: unknown }): void {
  go(hrefOf(path), options);
}

/** The path's query. It is the same object until the query changes. */
export function useQuery(): URLSearchParams {
  const search = useLocationProperty(() => here().search);
  return useMemo(() => new URLSearchParams(search), [search]);
}

/** What follows the path's `#`. No host ever sees it. */
export function useFragment(): string {
  return useLocationProperty(() => here().hash.slice(1));
}

function usePath(): [string, typeof navigate] {
  return [useLocationProperty(() => here().pathname), navigate];
}

/** For wouter's `Router`, whose `Link` is the app's link. */
export const routing = {
  hook: usePath,
  hrefs: hrefOf,
  // A link to the page that is open adds nothing for Back to go through.
  aroundNav: (_, to) => navigate(to, { replace: new URL(to, here()).href === here().href }),
} satisfies Partial<RouterProps>;
