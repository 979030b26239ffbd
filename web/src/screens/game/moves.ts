import type { Game } from "../../api/generated/Game";
import type { Color } from "../../board/position";

/** Who made a move, counted from 1. */
export function moverOf({ movers }: Game, number: number): Color {
  return movers[number - 1] === "W" ? "white" : "black";
}

/** Whether there is a move of this color's to take back; of anyone's, without a color. */
export function hasMoved({ movers }: Game, color: Color | undefined): boolean {
  return color ? movers.includes(color === "black" ? "B" : "W") : movers !== "";
}

/** How many passes in a row the game ends with. */
export function trailingPasses({ moves }: Game): number {
  return moves.reduce((run, move) => (move === "pass" ? run + 1 : 0), 0);
}
