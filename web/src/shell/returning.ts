/** What the screen does when the server is back. */
import { player, sitting } from "../api/acting";
import { onDevice, returned, type SyncOutcome } from "../api/transport";
import { reloadAll } from "../api/useApi";
import { t } from "../text/language";
import { toast } from "../ui/toast";
import { loadPlayer } from "./player";
import { here, navigate } from "./router";
import { loadSite } from "./site";

function tell({ sent, moved, refused }: SyncOutcome): void {
  const { [player.peek()?.id ?? ""]: newPlayer, ...things } = moved;
  if (newPlayer) player.value = { id: newPlayer, name: player.peek()?.name ?? "" };
  if (Object.keys(things).length > 0) {
    // The player goes on with the version that they were looking at.
    const { pathname, search } = here();
    const path = pathname.split("/").map((part) => things[part] ?? part);
    navigate(path.join("/") + search, { replace: true });
    sitting.value++;
  }
  if (Object.keys(refused).length > 0) toast(t("copy-refused"), "bad");
  else if (Object.keys(things).length > 0) toast(t("copy-parted"), "info");
  else if (sent > 0) toast(t("copy-sent"));
}

export function followReturns(): void {
  let wasAway = onDevice.peek();
  onDevice.subscribe((away) => {
    if (wasAway && !away) void Promise.all([loadSite(), loadPlayer()]).then(reloadAll);
    wasAway = away;
  });
  returned.subscribe((outcome) => outcome && tell(outcome));
}
