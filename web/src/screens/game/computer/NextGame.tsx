import type { Game } from "../../../api/generated/Game";
import type { Ladder } from "../../../api/generated/Ladder";
import { useApi } from "../../../api/useApi";
import { describeFitting, describeRange } from "../../../characters/words";
import { linkToReplay } from "../../../game/paths";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";

/** The opponent and handicap that the player's results suggest. */
export function NextGame({ game }: { game: Game }) {
  const { data, error } = useApi<Ladder>("/api/rank");
  if (!data && error === undefined) return null;
  const { rank, handicap } = data?.next ?? game;
  const color = data && handicap > 0 ? data.next.color : game.color;
  return (
    <>
      <Button icon="forward" href={linkToReplay({ ...game, rank, handicap, color })}>
        {t("computer-next")}
      </Button>
      {data && (
        <p class="muted small">
          {data.rank && `${t("today-rank", { range: describeRange(data.rank) })}. `}
          {t("computer-suggested", { game: describeFitting(data.next) })}
        </p>
      )}
    </>
  );
}
