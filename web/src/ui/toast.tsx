import "./messages.css";
import { signal } from "@preact/signals";
import { errorMessage, overdue } from "../api/client";
import { engineState, onDevice } from "../api/transport";
import { t } from "../text/language";
import { Notice, type Tone } from "./Notice";

const SHOWN_MS = 6000;
const current = signal<{ text: string; tone: Tone } | undefined>(undefined);
let timer: number | undefined;

/** Shows a sentence for a few seconds, in place of the one before. */
export function toast(text: string, tone: Tone = "good"): void {
  current.value = { text, tone };
  clearTimeout(timer);
  timer = window.setTimeout(() => (current.value = undefined), SHOWN_MS);
}

/** For `.catch(toastError)`. An aborted request is no failure. */
export function toastError(error: unknown): void {
  if (error instanceof DOMException && error.name === "AbortError") return;
  toast(errorMessage(error), "bad");
}

function Waiting() {
  if (engineState.value === "restarted") return <Notice>{t("engine-restarted")}</Notice>;
  if (overdue.value === 0) return null;
  if (!onDevice.value) return <Notice>{t("still-trying")}</Notice>;
  return <Notice>{t(engineState.value === "ready" ? "engine-busy" : "engine-loading")}</Notice>;
}

export function Toasts() {
  const shown = current.value;
  return (
    <div class="toasts no-print" role="status">
      <Waiting />
      {shown && (
        <Notice key={shown.text} tone={shown.tone}>
          {shown.text}
        </Notice>
      )}
    </div>
  );
}
