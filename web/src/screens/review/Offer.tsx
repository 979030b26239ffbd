import { gamePage } from "../../game/paths";
import { isFullGo } from "../../game/words";
import type { SlotProps } from "../../shell/screen";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";

export default function Offer({ game }: SlotProps["game-result"]) {
  if (!isFullGo(game) || game.moves.length === 0) return null;
  return (
    <Button icon="hint" href={`${gamePage(game.id)}/review`}>
      {t("review-offer")}
    </Button>
  );
}
