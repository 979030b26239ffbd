/** Where the app's paths meet the browser's address. Links are wouter's `Link`. */
import { useMemo } from "preact/hooks";
import { navigate, useSearch } from "wouter-preact/use-browser-location";

export { navigate };

/** The address's query. It is the same object until the query changes. */
export function useQuery(): URLSearchParams {
  const search = useSearch();
  return useMemo(() => new URLSearchParams(search), [search]);
}

/** A link to the page that is open adds nothing for Back to go through. */
export function follow(go: (to: string, options: { replace: boolean }) => void, to: string): void {
  go(to, { replace: new URL(to, location.href).href === location.href });
}
