/** The position that the study board shows. */
import { useMemo } from "preact/hooks";
import { pause } from "../../api/client";
import { useLoaded } from "../../api/useApi";
import type { Game } from "./record/Game";
import { askPosition } from "./record/referee";

/** Stepping quickly through a game asks the referee nothing. */
const SETTLE_MS = 90;

/** The stones are there at once. Groups and illegal points follow from the referee. */
export function useShown(game: Game) {
  const [node, revision] = [game.current.value, game.revision.value];
  const { standing, line } = useMemo(
    () => ({ standing: game.standingAt(node), line: game.lineTo(node), revision }),
    [game, node, revision],
  );
  const { data: refereed } = useLoaded(["study position", line], async (signal) => {
    await pause(SETTLE_MS, signal);
    return askPosition(line, signal);
  });
  const position = refereed?.position ?? standing.position;
  return { ...standing, position, node, line, fault: refereed?.fault ?? undefined };
}

export type Shown = ReturnType<typeof useShown>;
