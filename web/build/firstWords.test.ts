import { expect, test } from "@playwright/test";
import { partWords } from "./firstWords";

test("the first words are those that the code names, and those that they refer to", () => {
  const catalogue = "a = { b }\nb = B\nc-1 = C\nd = D\ne = { a }\n";
  expect(partWords(catalogue, ['t("a"); t(`c-${n}`); `${x}`', 'const side = "d";'])).toEqual({
    first: "a = { b }\nb = B\nc-1 = C\nd = D\n",
    later: "e = { a }\n",
  });
});
