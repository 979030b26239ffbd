import { player } from "../../api/acting";
import { api } from "../../api/client";
import type { LearnerList } from "../../api/generated/LearnerList";
import type { Me } from "../../api/generated/Me";
import { reloadAll } from "../../api/useApi";
import { t } from "../../text/language";

export const PLAYERS = "/api/learners";

export const playerPath = ({ id }: Me) => `${PLAYERS}/${id}`;

export const nameOf = ({ name }: Me) => name || t("players-unnamed");

/** Makes this tab follow a request that has chosen the device's current player. */
function follow({ learners }: LearnerList): void {
  player.value = learners.find(({ current }) => current);
  reloadAll();
}

export async function choose(chosen: Me): Promise<void> {
  const body = { current: true };
  follow(await api(playerPath(chosen), { method: "PATCH", body, repeatable: true }));
}

export async function add(name: string): Promise<void> {
  follow(await api(PLAYERS, { body: { name } }));
}

export async function rename(renamed: Me, name: string): Promise<void> {
  const options = { method: "PATCH", body: { name }, repeatable: true } as const;
  const { learners } = await api<LearnerList>(playerPath(renamed), options);
  player.value = learners.find(({ id }) => id === player.peek()?.id) ?? player.peek();
  reloadAll();
}

/** `into` is a player's id, or `new`. */
export async function importFile(file: File, into: string): Promise<void> {
  follow(await api(`${PLAYERS}/import?into=${into}`, { body: file }));
}

/** After a player has been deleted, or taken off this device. */
export function forget(gone: Me): void {
  if (player.peek()?.id === gone.id) player.value = undefined;
  reloadAll();
}
