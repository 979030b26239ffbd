import type { Game } from "../../api/generated/Game";
import { useApi } from "../../api/useApi";
import { gamePage, gamePath } from "../../game/paths";
import type { SlotProps } from "../../shell/screen";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";

export default function Offer({ gameId }: SlotProps["game-result"]) {
  const game = useApi<Game>(gamePath(gameId)).data;
  if (!game || game.capture_goal !== null || game.moves.length === 0) return null;
  return (
    <Button icon="hint" href={`${gamePage(gameId)}/review`}>
      {t("review-offer")}
    </Button>
  );
}
