/** The node that is shown, remembered across a reload. */
import { useEffect } from "preact/hooks";
import { stored } from "../../shell/stored";
import type { Game } from "./Game";
import { lineFrom } from "./nodes";

const last = stored<{ game: string; node?: number } | null>("study-place", null);

/** Shows a move of the main line if one is asked for, and otherwise the node last shown. */
export function goToStart(game: Game, move: string | null): void {
  const place = last.peek();
  if (move !== null) {
    const moves = [game.root, ...lineFrom(game.root).filter(({ view }) => view.played)];
    game.goTo(moves[Number(move)] ?? moves.at(-1));
  } else if (place?.game === game.path) {
    game.goTo(game.nodes.get(place.node ?? 0));
  }
}

export function useRememberedPlace(game: Game): void {
  useEffect(() => {
    const remember = () => {
      last.value = { game: game.path, node: game.current.peek().id };
    };
    addEventListener("pagehide", remember);
    return () => {
      removeEventListener("pagehide", remember);
      remember();
    };
  }, [game]);
}
