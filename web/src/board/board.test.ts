import { expect, test } from "@playwright/test";
import { frameOf, placeOf } from "./frame";
import { cellTyped, moveCursor, typeKey } from "./keys";
import { cellOf, pointAt, range, starPoints } from "./point";
import { fromRows, stepBetween } from "./position";

const size = (width: number, height = width) => ({ width, height });
const stars = (width: number, height = width) =>
  starPoints(size(width, height))
    .map((cell) => pointAt(cell, size(width, height)))
    .sort()
    .join(" ");

test("points are named as in GTP", () => {
  expect(cellOf("A1", size(9, 13))).toEqual({ x: 0, y: 12 });
  expect(pointAt({ x: 8, y: 0 }, size(9, 13))).toBe("J13");
  expect(pointAt({ x: 24, y: 0 }, size(25))).toBe("Z25");
  for (const name of ["pass", "I5", "K1", "A0", "A10", "A", ""]) {
    expect(cellOf(name, size(9)), name).toBeUndefined();
  }
});

test("star points are where real boards have them", () => {
  expect(stars(9)).toBe("C3 C7 E5 G3 G7");
  expect(stars(13)).toBe("D10 D4 G7 K10 K4");
  expect(stars(19)).toBe("D10 D16 D4 K10 K16 K4 Q10 Q16 Q4");
  expect(stars(9, 13)).toBe("C10 C4 E7 G10 G4");
  expect(stars(7)).toBe("C3 C5 D4 E3 E5");
  expect(stars(2)).toBe("");
});

test("no board has a star point twice or off its lines", () => {
  for (const width of range(2, 25)) {
    for (const height of range(2, 25)) {
      const names = stars(width, height).split(" ").filter(Boolean);
      expect(new Set(names.filter((name) => cellOf(name, size(width, height)))).size).toBe(
        names.length,
      );
    }
  }
});

test("a crop hides the other points and holds the cursor", () => {
  const frame = frameOf(size(19), { from: "E5", to: "A1" }, false);
  expect(placeOf(frame, "E5")).toBeDefined();
  expect(placeOf(frame, "F5")).toBeUndefined();
  expect(moveCursor(frame, { x: 4, y: 14 }, "ArrowRight")).toEqual({ x: 4, y: 14 });
  expect(moveCursor(frame, { x: 4, y: 14 }, "PageDown")).toEqual({ x: 4, y: 18 });
});

test("a point can be typed in either case and on a Ukrainian keyboard", () => {
  const frame = frameOf(size(19), undefined, false);
  const reach = (letter: string, code: string, digits: string[]) => {
    let typed = typeKey("", { key: letter, code }) ?? "";
    for (const key of digits) typed = typeKey(typed, { key, code: "" }) ?? "";
    const cell = cellTyped(frame, typed);
    return cell && pointAt(cell, frame);
  };
  expect(reach("q", "KeyQ", ["1", "6"])).toBe("Q16");
  expect(reach("с", "KeyC", ["3"])).toBe("C3");
  expect(reach("е", "KeyT", ["5"])).toBe("E5");
  expect(reach("й", "KeyQ", ["4"])).toBe("Q4");
  expect(reach("d", "KeyD", ["2", "0", "Backspace"])).toBe("D2");
  expect(reach("d", "KeyD", ["2", "e", "5"])).toBe("E5");
  for (const rest of ["20", "0", "", "e5", "-4", "1.0"]) {
    expect(reach("d", "KeyD", rest.split("")), rest).toBeUndefined();
  }
});

test("a move is told from any other change of position", () => {
  const before = fromRows(["O X", ". ."]);
  expect(stepBetween(before, fromRows([". X", "X ."]))).toEqual({
    placed: { at: "A1", color: "black" },
    captured: [{ at: "A2", color: "white" }],
  });
  expect(stepBetween(before, fromRows(["O X", "X O"]))).toBeUndefined();
  expect(stepBetween(before, fromRows(["O .", ". ."]))).toBeUndefined();
  expect(stepBetween(before, fromRows(["O .", ". X"]))).toBeUndefined();
});
