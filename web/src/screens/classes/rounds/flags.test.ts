import { expect, test } from "@playwright/test";
import { flagOf } from "./flags";

test("a board is flagged for who is away, counting or long without a move", () => {
  const game = { phase: "playing", updated: 0, turn: "white" } as const;
  const [pair, here] = [
    { black: "a", white: "b" },
    { online: ["a", "b"], now: 100_000 },
  ];
  expect(flagOf(game, pair, here, false)).toEqual({ kind: "stuck", color: "white" });
  expect(flagOf(game, pair, here, true)).toBeUndefined();
  expect(flagOf(game, pair, { ...here, online: ["b"] }, true)).toEqual({
    kind: "away",
    color: "black",
  });
  expect(flagOf({ ...game, phase: "counting" }, pair, here, false)).toEqual({ kind: "counting" });
  expect(
    flagOf(game, { black: "a", white: "computer" }, { ...here, now: 0 }, false),
  ).toBeUndefined();
  expect(
    flagOf({ ...game, phase: "finished" }, pair, { ...here, online: [] }, false),
  ).toBeUndefined();
});
