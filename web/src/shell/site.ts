import { signal } from "@preact/signals";
import { api } from "../api/client";
import type { Site } from "../api/generated/Site";
import { onDevice } from "../api/transport";
import { stored } from "./stored";

/** Whether a pupil has used this browser, which then follows their class. */
export const inClass = stored("in-class", false);

/** The player who is waiting for a live game in the club, if any. */
export const seeking = stored<string | null>("club-seeking", null);

/** The reviews that wait to be run in the background, by player. */
export const unreviewed = stored<Record<string, string[] | undefined>>("unreviewed", {});

/** The homework that was opened last, for the way back to it. */
export const homework = stored<{ title: string; path: string } | null>("homework", null);

/** What kind of server this is. Absent if there is none, or if it did not say. */
export const site = signal<Site | undefined>(undefined);

export async function loadSite(): Promise<void> {
  if (onDevice.peek()) return;
  site.value = await api<Site>("/api/site").catch(() => site.peek());
}
