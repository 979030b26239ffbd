import { expect, test } from "@playwright/test";
import { faceAfter, formatTime } from "./clockFace";

test("byo-yomi rolls into the next period, and stops in the last", () => {
  const timing = { type: "byoyomi", main: 0, period: 10, periods: 3 } as const;
  const face = { showing: 10_000, overtime: true, count: 3 };
  expect(faceAfter(face, timing, 14_000)).toEqual({ showing: 6000, overtime: true, count: 2 });
  expect(faceAfter(face, timing, 99_000)).toEqual({ showing: 0, overtime: true, count: 1 });
});

test("main time runs into a whole first period", () => {
  const face = { showing: 5000, overtime: false, count: 3 };
  const after = { showing: 58_000, overtime: true, count: 3 };
  expect(faceAfter(face, { type: "byoyomi", main: 5, period: 60, periods: 3 }, 7000)).toEqual(
    after,
  );
  expect(faceAfter(face, { type: "canadian", main: 5, period: 60, stones: 3 }, 7000)).toEqual(
    after,
  );
  expect(faceAfter(face, { type: "absolute", main: 5 }, 7000).showing).toBe(0);
});

test("a fallen flag stays at zero", () => {
  const face = { showing: 0, overtime: false, count: 0 };
  expect(faceAfter(face, { type: "byoyomi", main: 0, period: 10, periods: 3 }, 0)).toEqual(face);
});

test("time is rounded up to a second", () => {
  const shown = [0, 1, 59_001, 545_000, 3_600_000].map(formatTime);
  expect(shown).toEqual(["0:00", "0:01", "1:00", "9:05", "1:00:00"]);
});
