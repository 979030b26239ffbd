import { signal } from "@preact/signals";

const KEPT = 3;
const lines = signal<{ key: number; text: string }[]>([]);
let count = 0;

/** Has a screen reader say a sentence, after whatever it is saying now. */
export function announce(text: string): void {
  // The page behind a modal dialog is inert, and so is its live region.
  const dialog = document.querySelector("dialog[open] [data-announcer]");
  if (dialog) dialog.textContent = text;
  else lines.value = [...lines.peek().slice(1 - KEPT), { key: count++, text }];
}

export function Announcer() {
  return (
    <div class="visually-hidden" role="log" aria-live="polite">
      {lines.value.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}
