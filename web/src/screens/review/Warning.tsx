import "./review.css";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Warning as Answer } from "../../api/generated/Warning";
import type { BoardProps } from "../../board/Board";
import { useOverlay } from "../../game/useOverlay";
import type { SlotProps } from "../../shell/screen";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Prompt } from "../../ui/Prompt";
import { Switch } from "../../ui/Switch";
import { coachWarns } from "./preferences";
import { marksOfMistake } from "./tour";

/** The board as the blunder left it, with nothing of the position that the game has moved on to. */
function paused({ blunder, position }: Answer): Partial<BoardProps> | undefined {
  if (!blunder || !position) return undefined;
  const live = { onPlay: undefined, onIllegal: undefined, ownership: undefined, ghosts: undefined };
  return { ...live, ...marksOfMistake(blunder), position, lastMove: blunder.at };
}

/**
 * The coach's word after a blunder. It is offered only against the computer, whose reply is kept
 * off the board until the player has answered.
 */
export default function Warning({ live }: SlotProps["game-panel"]) {
  const game = live.game.value;
  const offered = game?.opponent === "computer" && game.capture_goal === null && !!live.own;
  // The game up to the player's own last move, so that the computer's reply changes nothing.
  const upTo = (game?.movers.lastIndexOf(live.own === "black" ? "B" : "W") ?? -1) + 1;
  const moves = offered && coachWarns.value ? game.moves.slice(0, upTo).join() : "";
  const [heard, setHeard] = useState<Record<string, Answer | null>>({});
  const warning = heard[moves];
  const unasked = moves !== "" && warning === undefined;
  useEffect(() => {
    if (!unasked) return undefined;
    const abort = new AbortController();
    api<Answer>(`${live.path}/warning`, { signal: abort.signal }).then(
      // A warning is given once: going on, or going back, is the player's answer to the others.
      (answer) => setHeard((old) => ({ ...silenced(old), [moves]: answer })),
      // The game goes on just as well without the coach.
      () => undefined,
    );
    return () => abort.abort();
  }, [live, moves, unasked]);
  useOverlay(
    live,
    useMemo(() => (warning ? paused(warning) : undefined), [warning]),
  );
  const box = useRef<HTMLDivElement>(null);
  const isShown = offered && Boolean(warning?.blunder);
  useLayoutEffect(() => {
    const panel = box.current?.closest(".board-layout-panel");
    panel?.toggleAttribute("data-warned", isShown);
    return () => panel?.removeAttribute("data-warned");
  }, [isShown]);
  if (!offered) return null;
  return (
    <>
      {warning?.blunder && (
        <div class="review-warning" ref={box}>
          <Prompt tone="bad" text={warning.blunder.text}>
            <Button
              kind="primary"
              onClick={() => live.act({ type: "undo" }).then(() => setHeard(silenced))}
            >
              {t("review-take-back")}
            </Button>
            <Button onClick={() => setHeard(silenced)}>{t("review-play-on")}</Button>
          </Prompt>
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

function silenced(heard: Record<string, unknown>): Record<string, null> {
  return Object.fromEntries(Object.keys(heard).map((moves) => [moves, null]));
}
