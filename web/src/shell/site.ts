import { signal } from "@preact/signals";
import { api } from "../api/client";
import type { Site } from "../api/generated/Site";
import { onDevice } from "../api/transport";

/** What kind of server this is. Absent if there is none, or if it did not say. */
export const site = signal<Site | undefined>(undefined);

export async function loadSite(): Promise<void> {
  if (onDevice.peek()) return;
  site.value = await api<Site>("/api/site").catch(() => site.peek());
}
