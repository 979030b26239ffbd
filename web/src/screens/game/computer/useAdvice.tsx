import { useState } from "preact/hooks";
import type { Estimate } from "../../../api/generated/Estimate";
import type { Hint } from "../../../api/generated/Hint";
import type { GameProps } from "../../../game/LiveGame";
import { useOverlay } from "../../../game/useOverlay";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { Failure } from "../../../ui/Failure";
import { useAnswer } from "./useAnswer";

function describeLead({ lead }: Estimate): string {
  const count = Math.round(Math.abs(lead));
  return count === 0
    ? t("computer-even")
    : t("computer-lead", { color: lead > 0 ? "black" : "white", count });
}

function describeHint({ at }: Hint): string {
  return at === "pass" ? t("computer-hint-pass") : t("computer-hint-move", { at });
}

/** A hint for this move, and an estimate of the score that follows the game while it is on. */
export function useAdvice({ live, game }: GameProps) {
  const [hintAt, setHintAt] = useState<number>();
  const [estimating, setEstimating] = useState(false);
  const toMove = live.plays(game.turn);
  const hinting = toMove && hintAt === game.version;
  const hint = useAnswer<Hint>({ live, game }, hinting && "hint");
  const estimate = useAnswer<Estimate>({ live, game }, estimating && toMove && "estimate");
  useOverlay(
    live,
    hinting || estimating
      ? {
          candidates: hint.data && [{ at: hint.data.at, best: true }],
          ownership: estimate.data?.ownership,
        }
      : undefined,
  );
  const failed = [hint, estimate].find(({ error }) => error !== undefined);

  const said = hinting
    ? hint.data && describeHint(hint.data)
    : estimate.data && describeLead(estimate.data);
  const isAsked = hinting || (estimating && toMove);
  const answer = isAsked && !failed ? (said ?? t("computer-looking")) : undefined;

  const buttons = (
    <>
      <div class="game-actions">
        <Button
          icon="hint"
          disabled={!toMove}
          aria-pressed={hinting}
          onClick={() => setHintAt(hinting ? undefined : game.version)}
        >
          {t("computer-hint")}
        </Button>
        {game.capture_goal === null && (
          <Button
            icon="territory"
            aria-pressed={estimating}
            onClick={() => {
              setHintAt(undefined);
              setEstimating(!estimating);
            }}
          >
            {t("computer-estimate")}
          </Button>
        )}
      </div>
      {failed && <Failure error={failed.error} retry={failed.reload} />}
    </>
  );
  return { answer, buttons };
}
