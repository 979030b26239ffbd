import { signal } from "@preact/signals";

/** The address of the page. A component that reads it follows navigation. */
export const address = signal(new URL(location.href));

/** Opens a path of the app without loading the page again. */
export function navigate(path: string, { replace = false } = {}): void {
  if (replace) history.replaceState(null, "", path);
  else history.pushState(null, "", path);
  address.value = new URL(location.href);
}

/** Makes plain links and the Back button navigate within the app. */
export function followLinks(): void {
  addEventListener("popstate", () => (address.value = new URL(location.href)));
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link || modified || event.defaultPrevented || event.button !== 0) return;
    if (link.origin !== location.origin || link.target || link.hasAttribute("download")) return;
    const withinPage = link.hash !== "" && link.pathname === location.pathname;
    if (withinPage || link.pathname.startsWith("/api/")) return;
    event.preventDefault();
    navigate(link.href, { replace: link.href === location.href });
  });
}
