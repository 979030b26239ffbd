import { signal } from "@preact/signals";
import { api } from "../api/client";
import type { Site } from "../api/generated/Site";

/** What kind of server this is. Absent if it did not say; each screen then reports its own failure. */
export const site = signal<Site | undefined>(undefined);

export async function loadSite(): Promise<void> {
  site.value = await api<Site>("/api/site").catch(() => site.peek());
}
