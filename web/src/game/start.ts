import { player } from "../api/acting";
import { api, requestKey } from "../api/client";
import type { NewGame } from "../api/generated/NewGame";
import type { Seat } from "../api/generated/Seat";
import { loadPlayer } from "../shell/player";
import { navigate } from "../shell/router";
import { gamePage } from "./paths";
import { keepSeat } from "./seat";

/** For so long after a game has started, its button may still be under a second tap. */
const ECHO_MS = 1_500;

/** The game that is being asked for. Its key outlives a failure, whose request may have arrived. */
let asked: { settings: string; key: string; opening?: Promise<void> } | undefined;

/** Opens the game at which a seat was just given. */
export function sitDown(seat: Seat, options?: { replace: boolean }): void {
  keepSeat(seat.id, seat);
  // A name typed for the game has become the player's.
  if (!player.peek()?.name) void loadPlayer();
  navigate(gamePage(seat.id), options);
}

/** Starts one game, however often it is tapped for or its request is sent. */
export function startGame(terms: NewGame): Promise<void> {
  const settings = JSON.stringify(terms);
  if (asked?.settings !== settings) {
    asked = { settings, key: requestKey() };
  }
  const request = asked;
  const body = { ...terms, key: request.key };
  request.opening ??= api<Seat>("/api/games", { body, repeatable: true }).then(
    (seat) => {
      sitDown(seat);
      setTimeout(() => asked === request && (asked = undefined), ECHO_MS);
    },
    (error: unknown) => {
      request.opening = undefined;
      throw error;
    },
  );
  return request.opening;
}
