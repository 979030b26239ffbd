import { expect, test } from "@playwright/test";
import { parseDecimal } from "./decimal";

test("a number is read however it is typed", () => {
  for (const text of ["-5.5", "-5,5", "−5,5", "–5.50", " -5,5\u00a0", "－５．５"]) {
    expect(parseDecimal(text), text).toBe(-5.5);
  }
  expect(["6", "+6", "6,", ",5"].map(parseDecimal)).toEqual([6, 6, 6, 0.5]);
});

test("anything else is refused, not guessed at", () => {
  for (const text of ["", "-", "5,5,5", "1e3", "0x10", "5 5", "six", "Infinity"]) {
    expect(parseDecimal(text), text).toBeUndefined();
  }
});
