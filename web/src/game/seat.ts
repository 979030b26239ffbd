/**
 * The seat that this tab holds at a game. The server can give a browser its seat again, so the
 * token is kept only for the tab's life, which also lets two tabs hold the two seats of one game.
 */
import { api, ApiError } from "../api/client";
import type { Seat } from "../api/generated/Seat";
import { gamePath } from "./paths";

export type HeldSeat = Pick<Seat, "token" | "seat" | "invite">;

const key = (gameId: string) => `dvaoka.v1.seat.${gameId}`;

export function keepSeat(gameId: string, held: HeldSeat | null): void {
  const kept = held && { token: held.token, seat: held.seat, invite: held.invite };
  try {
    sessionStorage.setItem(key(gameId), JSON.stringify(kept));
  } catch {
    // Without storage the server is asked each time.
  }
}

export function keptSeat(gameId: string): HeldSeat | undefined {
  try {
    return (
      (JSON.parse(sessionStorage.getItem(key(gameId)) ?? "null") as HeldSeat | null) ?? undefined
    );
  } catch {
    return undefined;
  }
}

/** Asks for this browser's seat. Someone who only watches gets `null`. */
export async function claimSeat(gameId: string): Promise<HeldSeat | null> {
  try {
    const seat = await api<Seat>(`${gamePath(gameId)}/seat`, { method: "POST", repeatable: true });
    keepSeat(gameId, seat);
    return seat;
  } catch (error) {
    if (error instanceof ApiError && error.code === "no_seat") {
      keepSeat(gameId, null);
      return null;
    }
    throw error;
  }
}
