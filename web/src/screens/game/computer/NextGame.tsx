import type { Game } from "../../../api/generated/Game";
import type { Suggestion } from "../../../api/generated/Suggestion";
import { useApi } from "../../../api/useApi";
import { linkToReplay } from "../../../game/paths";
import { describeOdds } from "../../../game/words";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";

/** The level and handicap that the player's results suggest. */
export function NextGame({ game }: { game: Game }) {
  const { data, error } = useApi<Suggestion>("/api/suggestion");
  if (!data && error === undefined) return null;
  const { level, handicap } = data ?? game;
  const color = data && data.handicap > 0 ? data.color : game.color;
  return (
    <>
      <Button icon="forward" href={linkToReplay({ ...game, level, handicap, color })}>
        {t("computer-next")}
      </Button>
      {data && (
        <p class="muted small">
          {t("computer-next-step", { step: data.step })} {describeOdds(data)}
        </p>
      )}
    </>
  );
}
