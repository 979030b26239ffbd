import { effect, signal } from "@preact/signals";
import { preferences } from "./preferences";

/** Keeps the page in the chosen theme, or else in the system's. */
export function followTheme(): void {
  const query = matchMedia("(prefers-color-scheme: dark)");
  const systemIsDark = signal(query.matches);
  query.addEventListener("change", () => (systemIsDark.value = query.matches));
  effect(() => {
    const chosen = preferences.theme.value;
    const system = systemIsDark.value ? "dark" : "light";
    document.documentElement.dataset.theme = chosen === "auto" ? system : chosen;
  });
}
