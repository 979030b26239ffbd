import { useLayoutEffect, useRef } from "preact/hooks";
import type { BoardProps } from "../board/Board";
import type { LiveGame } from "./LiveGame";

/**
 * Lays marks, or another position or handler, over the game's board while the calling component is
 * shown. Where overlays set the same property, the one that appeared last wins.
 */
export function useOverlay(live: LiveGame, overlay: Partial<BoardProps> | undefined): void {
  const key = useRef(null);
  const hasOverlay = overlay !== undefined;
  useLayoutEffect(() => {
    if (overlay) live.overlays.value = new Map(live.overlays.peek()).set(key, overlay);
  }, [live, overlay]);
  useLayoutEffect(() => {
    if (!hasOverlay) return undefined;
    return () => {
      live.overlays.value = new Map([...live.overlays.peek()].filter(([owner]) => owner !== key));
    };
  }, [live, hasOverlay]);
}
