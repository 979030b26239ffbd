import { useState } from "preact/hooks";
import type { Count } from "../../api/generated/Count";
import { colorAt, opposite } from "../../board/position";
import type { GameProps } from "../../game/LiveGame";
import { useOverlay } from "../../game/useOverlay";
import { winnerOf } from "../../game/words";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Notice";
import { sceneAt } from "./countSteps";
import { CountTable } from "./CountTable";
import { CountWalk } from "./CountWalk";
import { Status } from "./Status";

function standing({ result }: Count): string {
  const color = winnerOf(result);
  return color
    ? t("game-count-lead", { color, count: Number(result.slice(2)) })
    : t("game-count-level");
}

function Marking({ live, game, count, onWalk }: GameProps & { count: Count; onWalk: () => void }) {
  const seated = Boolean(live.seat.value);
  const mark = (at: string) => colorAt(game, at) && live.act({ type: "mark", at });
  useOverlay(live, {
    ...sceneAt(game, count),
    unsure: game.unsure,
    pointLiberties: false,
    onPoint: seated && game.can_mark ? mark : undefined,
  });
  const { own } = live;
  const accepted = own !== undefined && game.accepted[own];

  return (
    <>
      <Status>{standing(count)}</Status>
      {seated && (
        <p class="muted">{t(game.can_mark ? "game-count-mark" : "game-count-all-alive")}</p>
      )}
      {game.unsure.length > 0 && <Notice>{t("game-count-unsure")}</Notice>}
      <CountTable count={count} />
      {count.neutral.length > 0 && (
        <p class="muted small">◇ {t("count-neutral", { count: count.neutral.length })}</p>
      )}
      {seated && (
        <div class="game-actions">
          <Button
            kind="primary"
            icon="check"
            disabled={accepted}
            onClick={() => live.act({ type: "accept" })}
          >
            {t("game-count-accept")}
          </Button>
          <Button onClick={() => live.act({ type: "resume" })}>{t("game-count-resume")}</Button>
        </div>
      )}
      <div class="game-live" role="status">
        {accepted && <Notice>{t("game-count-you-accepted")}</Notice>}
        {own && game.accepted[opposite(own)] && (
          <Notice tone="good">{t("game-count-they-accepted")}</Notice>
        )}
      </div>
      <div class="game-links">
        <Button kind="quiet" size="small" icon="territory" onClick={onWalk}>
          {t("game-count-walk")}
        </Button>
      </div>
    </>
  );
}

/** After two passes: the players agree on the dead stones, or go back to settle them. */
export function Counting({ live, game }: GameProps) {
  const [walking, setWalking] = useState(false);
  if (!game.count) return null;
  const props = { live, game, count: game.count };
  return walking ? (
    <CountWalk {...props} onClose={() => setWalking(false)} />
  ) : (
    <Marking {...props} onWalk={() => setWalking(true)} />
  );
}
