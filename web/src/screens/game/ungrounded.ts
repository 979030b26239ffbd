import type { Game } from "../../api/generated/Game";
import type { Scene } from "../../board/overlays";

/** Rings the dots that grounding gives up. The last move's ring would pass for one of them. */
export function showUngrounded({ ungrounded }: Game): Partial<Scene> {
  return { highlights: [{ points: ungrounded, tone: "bad" }], lastMove: null };
}
