/** The node that is shown, remembered across a reload. */
import { useEffect } from "preact/hooks";
import { stored } from "../../shell/stored";
import type { Game } from "./record/Game";
import { lineFrom, moverOf, pathTo } from "./record/node";

/** The node's depth, and each depth at which its line leaves the first continuation. */
interface Place {
  game: string;
  depth: number;
  turns: Record<number, number>;
}

const last = stored<Place | null>("study-place", null);

/** Shows a move of the main line if one is asked for, and otherwise the node last shown. */
export function goToStart(game: Game, name: string, move: string | null): void {
  const place = last.peek();
  if (move !== null) {
    const moves = [game.root, ...lineFrom(game.root).filter(moverOf)];
    game.goTo(moves[Number(move)] ?? moves.at(-1));
  } else if (place?.game === name) {
    let node = game.root;
    for (let depth = 1; depth <= place.depth; depth++) {
      node = node.children[place.turns[depth] ?? 0] ?? node;
    }
    game.goTo(node);
  }
}

export function useRememberedPlace(game: Game, name: string): void {
  useEffect(() => {
    const remember = () => {
      const path = pathTo(game.current.peek());
      const turns = path.map(
        (node, depth) => [depth, node.parent?.children.indexOf(node) ?? 0] as const,
      );
      const taken = Object.fromEntries(turns.filter(([, child]) => child > 0));
      last.value = { game: name, depth: path.length - 1, turns: taken };
    };
    addEventListener("pagehide", remember);
    return () => {
      removeEventListener("pagehide", remember);
      remember();
    };
  }, [game, name]);
}
