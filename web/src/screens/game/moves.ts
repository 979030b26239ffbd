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
