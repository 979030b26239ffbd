import "./review.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Moment } from "../../api/generated/Moment";
import type { Warning as Answer } from "../../api/generated/Warning";
import { useOverlay } from "../../game/useOverlay";
import type { SlotProps } from "../../shell/screen";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Notice";
import { Switch } from "../../ui/Switch";
import { coachWarns } from "./preferences";

/** The coach's word after a blunder. It is offered only against the computer. */
export default function Warning({ live }: SlotProps["game-panel"]) {
  const game = live.game.value;
  const offered = game?.opponent === "computer" && game.capture_goal === null && !!live.own;
  // The game up to the player's own last move, so that the computer's reply changes nothing.
  const upTo = (game?.movers.lastIndexOf(live.own === "black" ? "B" : "W") ?? -1) + 1;
  const moves = offered && coachWarns.value ? game.moves.slice(0, upTo).join() : "";
  const [heard, setHeard] = useState<Record<string, Moment | null>>({});
  const blunder = heard[moves];
  const unasked = moves !== "" && blunder === undefined;
  useEffect(() => {
    if (!unasked) return undefined;
    const abort = new AbortController();
    api<Answer>(`${live.path}/warning`, { signal: abort.signal }).then(
      // A warning is given once: going on, or going back, is the player's answer to the others.
      (answer) => setHeard((old) => ({ ...silenced(old), [moves]: answer.blunder })),
      // The game goes on just as well without the coach.
      () => undefined,
    );
    return () => abort.abort();
  }, [live, moves, unasked]);
  const overlay = useMemo(
    () =>
      blunder ? { highlights: [{ points: blunder.stones, tone: "bad" as const }] } : undefined,
    [blunder],
  );
  useOverlay(live, overlay);
  if (!offered) return null;
  return (
    <>
      {blunder && (
        <div class="review-warning" role="alert">
          <Notice tone="bad">{blunder.text}</Notice>
          <div class="review-buttons">
            <Button
              icon="undo"
              onClick={() => live.act({ type: "undo" }).then(() => setHeard(silenced))}
            >
              {t("review-take-back")}
            </Button>
            <Button kind="quiet" onClick={() => setHeard(silenced)}>
              {t("review-play-on")}
            </Button>
          </div>
        </div>
      )}
      <Switch
        label={t("review-coach")}
        checked={coachWarns.value}
        onChange={(on) => (coachWarns.value = on)}
      />
    </>
  );
}

function silenced(heard: Record<string, Moment | null>): Record<string, null> {
  return Object.fromEntries(Object.keys(heard).map((moves) => [moves, null]));
}
