/** The page's side of the service worker: whether the app is saved, and whether a newer one is. */
import { signal } from "@preact/signals";
import { hasServer, rootUrl, version } from "../api/host";
import type { Answers } from "./protocol";

/** Browsers offer this only over HTTPS and on this computer, and some not in a private window. */
const workers = "serviceWorker" in navigator ? navigator.serviceWorker : undefined;

export const saved = signal<"impossible" | "saving" | "ready" | "failed">(
  workers ? "saving" : "impossible",
);

/** `held` once it has been asked for while another tab was open. */
export const update = signal<"none" | "ready" | "held">("none");

function ask<Question extends keyof Answers>(worker: ServiceWorker, question: Question) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise<Answers[Question]>((resolve) => {
    port1.onmessage = ({ data }) => resolve(data as Answers[Question]);
  });
}

async function look(registration: ServiceWorkerRegistration): Promise<void> {
  const { active, waiting, installing } = registration;
  for (const worker of [waiting, installing]) {
    if (worker) worker.onstatechange = () => void look(registration);
  }
  if (!active) {
    const state = (installing ?? waiting)?.state ?? "redundant";
    saved.value = state === "redundant" ? "failed" : "saving";
    return;
  }
  const answer = await ask(active, "fill");
  saved.value = answer.complete ? "ready" : "failed";
  // The site may have changed between the page's arrival and the first saving.
  const isBehind = registration.waiting !== null || answer.version !== version;
  if (!isBehind) update.value = "none";
  else if (update.value === "none") update.value = "ready";
}

/** Saves whatever is not saved yet, and looks for a new version. */
export async function save(): Promise<void> {
  if (!workers) return;
  if (saved.value === "failed") saved.value = "saving";
  try {
    const script = `${rootUrl}service-worker.js${hasServer ? "?server" : ""}`;
    const registration = await workers.register(script);
    registration.onupdatefound = () => void look(registration);
    // This fails whenever there is no network, and is tried again when there is.
    if (registration.active) registration.update().catch(() => undefined);
    await look(registration);
  } catch {
    saved.value = "failed";
  }
}

export async function applyUpdate(): Promise<void> {
  const waiting = (await workers?.getRegistration(rootUrl))?.waiting;
  if (!waiting || !workers?.controller) {
    location.reload();
    return;
  }
  if (!(await ask(waiting, "take-over")).alone) update.value = "held";
}

export function keepSaved(): void {
  let controller = workers?.controller;
  workers?.addEventListener("controllerchange", () => {
    // Only the tab that asked is open then, or one that opened in that very moment.
    if (controller) location.reload();
    controller = workers.controller;
  });
  addEventListener("online", () => void save());
  // An installed app can stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || void save());
  void save();
}
