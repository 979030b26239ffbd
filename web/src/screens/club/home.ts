/** The player's own place in the club, which every screen of it shares. */

import { effect, signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";

import { player } from "../../api/acting";
import { api, type RequestOptions } from "../../api/client";
import type { ClubHome } from "../../api/generated/ClubHome";
import type { ClubTerms } from "../../api/generated/ClubTerms";
import { useEvery } from "../../api/useEvery";
import { gamePage } from "../../game/paths";
import { navigate } from "../../shell/router";
import { seeking } from "../../shell/site";

const POLL_MS = 2_000;

export const home = signal<ClubHome | undefined>(undefined);
/** The number of the latest request whose answer is shown, and of the latest sent. */
let [shown, sent, pending] = [0, 0, 0];
let whose: string | undefined;

effect(() => {
  if (player.value?.id === whose) return;
  [whose, shown, home.value] = [player.value?.id, sent, undefined];
});

export const isLive = ({ pace }: ClubTerms) => pace === "fast" || pace === "steady";

function show(next: ClubHome): void {
  const wasSeeking = seeking.peek() === whose;
  home.value = next;
  if (next.offers.some(({ terms }) => isLive(terms)) && next.playing === null)
    seeking.value = whose ?? null;
  else if (wasSeeking) seeking.value = null;
  if (wasSeeking && next.playing !== null) navigate(gamePage(next.playing));
}

/** Sends a request that the server answers with the player's home. */
export async function ask(tail: string, options: RequestOptions): Promise<void> {
  const number = ++sent;
  pending += 1;
  const next = await api<ClubHome>(`/api/club${tail}`, { repeatable: true, ...options }).finally(
    () => (pending -= 1),
  );
  if (number <= shown) return;
  shown = number;
  show(next);
}

/** Keeps the player's offers alive, and looks for their opponent. */
export const wait = () => ask("/wait", { method: "POST", repeatable: false });

/** Keeps `home` fresh, and gives the reason if that fails. */
export function useFreshHome(): unknown {
  const [error, setError] = useState<unknown>();
  const refresh = () => void (pending === 0 && wait().then(() => setError(undefined), setError));
  useEffect(refresh, []);
  useEvery(POLL_MS, refresh);
  return error;
}
