import { expect, test } from "@playwright/test";
import { findFaults } from "./catalogues";

function faults(uk: string, en: string, code: string): string[] {
  const catalogues = { uk: [{ path: "uk.ftl", text: uk }], en: [{ path: "en.ftl", text: en }] };
  return findFaults(catalogues, [{ path: "a.tsx", text: code }]);
}

test("catalogues that agree with each other and the code have no faults", () => {
  const code = 't("a-b", { n }); t(`a-${x}`, rest)';
  expect(faults("a-b = { $n }", "a-b = { $n }", code)).toEqual([]);
});

test("an id that only one language has is a fault", () => {
  expect(faults("a = А\nb = Б", "a = A", "")).toEqual(["en lacks b"]);
});

test("an id that no language has is a fault, however it is written", () => {
  expect(faults("a = А", "a = A", 't(x ? "a" : "b");\nt(`c-${x}`)')).toEqual([
    "a.tsx:1: no message b",
    "a.tsx:2: no message c-.+",
  ]);
});

test("a variable that the call does not give is a fault", () => {
  expect(faults("a = { $n }", "a = A", 't("a")')).toEqual(["a.tsx:1: a needs $n"]);
});

test("a repeated id and broken syntax are faults", () => {
  expect(faults("a = А\na = Б", "a = A\n\noops", "")).toEqual([
    "uk.ftl: a is defined twice",
    'en.ftl: cannot read "oops"',
  ]);
});
