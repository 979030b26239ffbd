/** The position that the study board shows. */
import { useMemo } from "preact/hooks";
import { api, pause } from "../../api/client";
import type { DraftPosition } from "../../api/generated/DraftPosition";
import { useLoaded } from "../../api/useApi";
import type { Game } from "./Game";
import { sceneAt } from "./nodes";

/** Stepping quickly through a game asks the referee nothing. */
const SETTLE_MS = 90;

/** The stones are there at once. Groups, illegal points and the line follow from the referee. */
export function useShown(game: Game) {
  const [node, shape] = [game.shown, game.shape.value];
  const { scene } = useMemo(
    () => ({ scene: sceneAt(node, game.view.peek(), game.kind), shape }),
    [game, node, shape],
  );
  const path = `${game.path}/nodes/${node.id}`;
  const { data: refereed } = useLoaded([path, shape], async (signal) => {
    await pause(SETTLE_MS, signal);
    return api<DraftPosition>(path, { signal });
  });
  const position = refereed?.position ?? scene.position;
  return { node, scene, position, line: refereed?.line, fault: refereed?.fault };
}

export type Shown = ReturnType<typeof useShown>;
