/** The two lessons. The learner is Blue, and in Go Black; the server referees every move. */
import type { NewGame } from "../../api/generated/NewGame";
import type { Point } from "../../board/point";

export interface Step {
  /** Its messages are `dots-step-ID` and `dots-step-ID-done`. */
  id: string;
  rows: string[];
  /** Moves in turn that lead up to the learner's, to make bases. */
  before?: Point[];
  /** Every right move. */
  answers: Point[];
  /** The moves in turn that follow it. */
  then?: Point[];
  /** What the learner has captured at the end, on each board, as the text claims. */
  captures: number[];
  /** The Go board shows its territory at the end. */
  counted?: boolean;
}

export interface Lesson {
  /** The boards, on all of which each move is played. */
  games: ("dots" | "go")[];
  steps: Step[];
  /** The game that it ends in. */
  ending: NewGame;
}

function picture(text: string): string[] {
  return text.trim().split("\n");
}

const AGAINST_LEVEL_1 = { opponent: "computer", level: 1 } as const;

export const LESSONS: Partial<Record<string, Lesson>> = {
  rules: {
    games: ["dots"],
    ending: { ...AGAINST_LEVEL_1, game: "dots", cross: true, capture_goal: 5 },
    steps: [
      {
        id: "ring",
        rows: picture(`
        . . . . . . .
        . . . . . . .
        . . . X . . .
        . . X O . . .
        . . . X . . .
        . . . . . . .
        . . . . . . .`),
        answers: ["E4"],
        captures: [1],
      },
      {
        id: "base",
        rows: picture(`
        . . . . . . .
        . . X X X . .
        . X O . O X .
        . X . . O . .
        . . X X X . .
        . . . . . . .
        . . . . . . .`),
        answers: ["F4"],
        captures: [3],
      },
      {
        id: "escape",
        rows: picture(`
        . . . . . . .
        . . . . . . .
        . . . O . . .
        . . O X . . .
        . . . O . . .
        . . . . . . .
        . . . . . . .`),
        answers: ["E4"],
        captures: [0],
      },
      {
        id: "edge",
        rows: picture(`
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . X . . .
        . . X O . . .`),
        answers: ["E1"],
        captures: [0],
      },
      {
        id: "house",
        rows: picture(`
        . . . . . . .
        . . . . . . .
        . . X X . . .
        . X . . . . .
        . . X X . . .
        . . . . . . .
        . . . . . . .`),
        answers: ["E4"],
        then: ["D4"],
        captures: [1],
      },
      {
        id: "retake",
        rows: picture(`
        . . . . . . .
        . . . X . . .
        . . X O X . .
        . X O X . . .
        . . X O X . .
        . . . X . . .
        . . . . . . .`),
        answers: ["F4"],
        before: ["E4"],
        captures: [4],
      },
      {
        id: "ground",
        rows: picture(`
        . . . . . . .
        . . X . . . .
        . X O . . . .
        . . X . . . .
        . . X . . . .
        . . X . . . .
        . . . . . . .`),
        answers: ["C1"],
        before: ["D5", "F6"],
        captures: [1],
      },
    ],
  },
  bridge: {
    games: ["dots", "go"],
    ending: { ...AGAINST_LEVEL_1, size: 7, capture_goal: 1 },
    steps: [
      {
        id: "surround",
        rows: picture(`
        . . . . . . .
        . . . . . . .
        . . . X . . .
        . . X O . . .
        . . . X . . .
        . . . . . . .
        . . . . . . .`),
        answers: ["E4"],
        captures: [1, 1],
      },
      {
        id: "connect",
        rows: picture(`
        . . . . . . .
        . . . . . . .
        . . O . . . .
        . O X . X X .
        . . O . . . .
        . . . . . . .
        . . . . . . .`),
        answers: ["D4"],
        captures: [0, 0],
      },
      {
        id: "cut",
        rows: picture(`
        . . . . . . .
        . . . X . . .
        . . . O X . .
        . . . . O X .
        . . . . . . .
        . . . . . . .
        . . . . . . .`),
        answers: ["D4"],
        then: ["C5", "E3"],
        captures: [1, 1],
      },
      {
        id: "liberties",
        rows: picture(`
        . . . . . . .
        . . . . . . .
        . . X X . . .
        . X O . . . .
        . . X X . . .
        . . . . . . .
        . . . . . . .`),
        answers: ["E4"],
        captures: [1, 0],
      },
      {
        id: "shore",
        rows: picture(`
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
        . . . X . . .
        . . X O . . .`),
        answers: ["E1"],
        captures: [0, 1],
      },
      {
        id: "territory",
        rows: picture(`
        . . . X O . .
        . . . X O . .
        . . . X O . .
        . . . . O . .
        . . . X O . .
        . . . X O . .
        . . . X O . .`),
        answers: ["D4", "C4"],
        captures: [0, 0],
        counted: true,
      },
      {
        id: "eyes",
        rows: picture(`
        . . . . . . .
        . X X X X X .
        X O O O O O X
        X O . O . O .
        X O O O O O X
        . X X X X X .
        . . . . . . .`),
        answers: ["G4"],
        captures: [13, 0],
      },
    ],
  },
};
