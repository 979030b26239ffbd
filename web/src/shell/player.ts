import { player, sitting } from "../api/acting";
import { api } from "../api/client";
import type { Me } from "../api/generated/Me";

/** Asks who is playing: at first the device's current player, and after that the same one again. */
export async function loadPlayer(): Promise<void> {
  const asked = player.peek();
  const found = await api<Me>("/api/me").catch(() => undefined);
  if (found && player.peek() === asked) player.value = found;
}

/** Loads the player, and the next one whenever this one is deleted or taken off the device. */
export function followPlayer(): Promise<void> {
  let known: string | undefined;
  player.subscribe((now) => {
    if (known !== undefined && now?.id !== known) sitting.value++;
    if (known !== undefined && !now) void loadPlayer();
    known = now?.id;
  });
  return loadPlayer();
}
