import { player } from "../api/acting";
import { api } from "../api/client";
import type { NewGame } from "../api/generated/NewGame";
import type { Seat } from "../api/generated/Seat";
import { loadPlayer } from "../shell/player";
import { navigate } from "../shell/router";
import { gamePage } from "./paths";
import { keepSeat } from "./seat";

/** Opens the game at which a seat was just given. */
export function sitDown(seat: Seat, options?: { replace: boolean }): void {
  keepSeat(seat.id, seat);
  // A name typed for the game has become the player's.
  if (!player.peek()?.name) void loadPlayer();
  navigate(gamePage(seat.id), options);
}

export async function startGame(settings: NewGame): Promise<void> {
  sitDown(await api<Seat>("/api/games", { body: settings }));
}
