import { signal } from "@preact/signals";
import type { Me } from "./generated/Me";

/**
 * Who is playing in this tab. Each request names them, so it is theirs whomever another tab has
 * chosen since. Absent while that is not known; the server then takes the device's current player.
 */
export const player = signal<Me | undefined>(undefined);
