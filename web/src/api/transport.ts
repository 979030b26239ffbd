/** Which of the two answers the screens just now: a server, or the engine on this device. */
import { computed, signal } from "@preact/signals";
import { stored } from "../shell/stored";
import { ApiError } from "./errors";
import { engineUrl, hasServer } from "./host";

/** A server that can be installed as an app leaves a copy of the player's data on the device. */
export const keepsCopy = hasServer && engineUrl !== undefined && isSecureContext;

/** That copy has been made at least once. */
export const hasCopy = stored("has-copy", false);

/** The server was lost, and has yet to hear what was done since. Every tab goes by it. */
export const offline = stored("offline", false);

export const onDevice = computed(() => !hasServer || (keepsCopy && offline.value));

/** `restarted` is shown for a while after the worker has been lost. */
export const engineState = signal<"absent" | "loading" | "ready" | "restarted">("absent");

/** Whether the server may be able to do what the device has just failed to. */
export function isBeyondDevice(error: unknown): boolean {
  const codes = ["needs_server", "not_found", "draft_gone", "engine_missing", "device_refused"];
  return hasServer && error instanceof ApiError && codes.includes(error.code);
}

/** What an exchange with the server came to. */
export interface SyncOutcome {
  sent: number;
  /** The new id of each thing that the server keeps beside its own version, by the old one. */
  moved: Record<string, string>;
  /** The server's reason for each thing that stays on the device. */
  refused: Record<string, string>;
}

/** The exchange with which this tab last came back to the server. */
export const returned = signal<SyncOutcome | undefined>(undefined);

/** Why some of what was done offline is not on the server. */
export const unsent = signal<string[]>([]);
