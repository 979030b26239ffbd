/** The position that the study board shows. */
import { useCallback, useMemo } from "preact/hooks";
import type { Game } from "./record/Game";
import { askPosition } from "./record/referee";
import { pause, usePromise } from "./usePromise";

/** Stepping quickly through a game asks the referee nothing. */
const SETTLE_MS = 90;

/** The stones are there at once. Groups and illegal points follow from the referee. */
export function useShown(game: Game) {
  const [node, revision] = [game.current.value, game.revision.value];
  const { standing, line } = useMemo(
    () => ({ standing: game.standingAt(node), line: game.lineTo(node), revision }),
    [game, node, revision],
  );
  const ask = useCallback(
    async (signal: AbortSignal) => {
      await pause(SETTLE_MS, signal);
      return askPosition(line, signal);
    },
    [line],
  );
  const { value: refereed } = usePromise(ask);
  const position = refereed?.position ?? standing.position;
  return { ...standing, position, node, line, fault: refereed?.fault ?? undefined };
}

export type Shown = ReturnType<typeof useShown>;
