/** Positions that only decorate. */
import { fromRows, type Position } from "../../board/position";

const ROWS = [". . X . .", ". X O X .", ". O X O .", ". . O . .", ". . . . ."];

export const RING: Position = {
  ...fromRows(ROWS),
  dots: {
    bases: [{ color: "black", ring: ["C5", "D4", "C3", "B4"], inside: ["C4"] }],
    captured: { black: 1, white: 0 },
  },
};

/** The same shape in Go, where the captured stone has left the board. */
export const STONES = fromRows(ROWS.map((row) => row.replace("X O X", "X . X")));
