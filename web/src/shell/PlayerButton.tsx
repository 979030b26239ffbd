import { useState } from "preact/hooks";
import { player } from "../api/acting";
import { t } from "../text/language";
import { Button } from "../ui/Button";
import { isFilled, Slot } from "./Slot";

/** Says who is playing, and opens the switch. A guest has no other player to switch to. */
export function PlayerButton() {
  const [open, setOpen] = useState(false);
  const name = player.value?.name;
  if (!isFilled("player-switch")) return name ? <span class="player-name">{name}</span> : null;
  return (
    <>
      <Button
        kind="quiet"
        class="player-button"
        icon="person"
        label={name ? t("player-is", { name }) : t("player-who")}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <span class={name ? "player-name" : "player-unnamed"}>{name || t("player-who")}</span>
      </Button>
      {open && <Slot name="player-switch" props={{ onClose: () => setOpen(false) }} />}
    </>
  );
}
