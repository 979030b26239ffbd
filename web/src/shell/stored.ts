import { type Signal, signal } from "@preact/signals";

function parse<T>(text: string | null, fallback: T): T {
  try {
    return text === null ? fallback : (JSON.parse(text) as T);
  } catch {
    return fallback;
  }
}

/**
 * A signal that survives a reload and follows other tabs. Where the browser refuses storage, it
 * lasts as long as the page.
 */
export function stored<T>(name: string, fallback: T): Signal<T> {
  const key = `dvaoka.v1.${name}`;
  let saved: string | null = null;
  try {
    saved = localStorage.getItem(key);
  } catch {
    // Storage is switched off.
  }
  const state = signal(parse(saved, fallback));
  saved = JSON.stringify(state.peek());
  state.subscribe((value) => {
    const text = JSON.stringify(value);
    if (text === saved) return;
    saved = text;
    try {
      localStorage.setItem(key, text);
    } catch {
      // Storage is switched off or full.
    }
  });
  addEventListener("storage", (event) => {
    if (event.key !== key) return;
    saved = event.newValue;
    state.value = parse(event.newValue, fallback);
  });
  return state;
}
