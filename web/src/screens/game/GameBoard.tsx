import { Board, type BoardProps } from "../../board/Board";
import type { GameProps } from "../../game/LiveGame";

/** The game's position, with whatever the panel lays over it. */
export function GameBoard({ live, game }: GameProps) {
  const board = [...live.overlays.value.values()].reduce<BoardProps>(
    (below, overlay) => ({ ...below, ...overlay }),
    { position: game, lastMove: game.moves.at(-1) ?? null },
  );
  return <Board {...board} />;
}
