import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { computed, signal } from "@preact/signals";
import { stored } from "../shell/stored";

export type Language = "uk" | "en";

/** Each language's own name for itself. */
export const LANGUAGE_NAMES: Record<Language, string> = { uk: "Українська", en: "English" };

const catalogues = { uk: () => import("discovered:uk"), en: () => import("discovered:en") };
const later = { uk: () => import("discovered:uk-later"), en: () => import("discovered:en-later") };
let wantsLater = false;
const complete = new WeakSet<FluentBundle>();
const chosen = stored<string | null>("language", null);
const bundle = signal(new FluentBundle("en"));

/** The language on the screen. A component that reads it, or calls `t`, follows its changes. */
export const language = computed(() => bundle.value.locales[0] as Language);

function wanted(): Language {
  const codes = [chosen.peek(), ...navigator.languages.map((tag) => tag.split("-")[0])];
  return codes.find((code) => code === "uk" || code === "en") ?? "en";
}

/** Loads the chosen language, or else the first of the browser's that the app speaks. */
export async function loadLanguage(): Promise<void> {
  const [code, withLater] = [wanted(), wantsLater];
  const parts = await Promise.all([catalogues[code](), ...(withLater ? [later[code]()] : [])]);
  if (code !== wanted()) return;
  if (withLater !== wantsLater) return loadLanguage();
  // Both languages run left to right, so isolation marks would only get into copied text.
  const next = new FluentBundle(code, { useIsolating: false });
  for (const part of parts) next.addResource(new FluentResource(part.default));
  document.documentElement.lang = code;
  bundle.value = next;
}

/** Adds the words that the first screen does without. */
export async function loadLaterWords(): Promise<void> {
  wantsLater = true;
  const shown = bundle.peek();
  const { default: source } = await later[language.peek()]();
  if (!complete.has(shown)) shown.addResource(new FluentResource(source));
  complete.add(shown);
}

export function chooseLanguage(code: Language): void {
  chosen.value = code;
  void loadLanguage();
}

/** A message from the catalogues. A fault is logged, which fails a browser test. */
export function t(id: string, variables?: Record<string, FluentVariable>): string {
  const pattern = bundle.value.getMessage(id)?.value;
  const errors: Error[] = pattern ? [] : [new Error("no such message")];
  const text = pattern ? bundle.value.formatPattern(pattern, variables, errors) : id;
  for (const error of errors) console.error(`${id}: ${error.message}`);
  return text;
}
