import { signal } from "@preact/signals";
import type { RequestHead } from "../device/protocol";
import { language } from "../text/language";
import type { Me } from "./generated/Me";

/**
 * Who is playing in this tab. Each request names them, so it is theirs whomever another tab has
 * chosen since. Absent while that is not known; the server then takes the device's current player.
 */
export const player = signal<Me | undefined>(undefined);

/** It grows whenever the screen must start afresh, as for another player. */
export const sitting = signal(0);

/** A request in their name and language. */
export function headOf(method: string, path: string): RequestHead {
  return { method, path, language: language.peek(), player: player.peek()?.id };
}
