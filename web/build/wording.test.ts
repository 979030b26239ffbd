/** All our Ukrainian, in Rust's catalogues and the lessons too, is free of known calques. */
import { readdirSync, readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { WEB, webCatalogues } from "./sources";

const ROOT = resolve(WEB, "..");

/** A pattern that starts at the start of a word, a sample that it must catch, and what to write. */
const AVOIDED: [pattern: string, sample: string, instead: string][] = [
  ["не поміти\\S* (\\S+ )?(хід|ход)", "білі можуть не помітити цей хід", "можуть не відповідати"],
  ["ніч(ия|иєї|ию|ийн\\S+) територі", "це нічия територія", "не належить нікому"],
  ["за другий хід", "за другий хід білим додають комі", "за те, що білі ходять другими"],
  ["(за|по)?раху[єю]ться", "точки не рахуються", "точок не враховують"],
  ["сходи (\\S+ )?(не )?((пі|[ій])дуть|с?працю)", "сходи не йдуть", "сходи не вдаються"],
  ["вільн(ий|а|і) (грати|ходити|зіграти)", "вільний грати", "може грати"],
  ["[ву] (один|два|три) (хід|ходи)", "узяття в один хід", "узяття одним ходом"],
  ["св(оє|ого|оєму) місц[еяі] (для|під) оч", "своє місце для очей", "простір для очей"],
  ["[ву] (власній|своїй|чужій|вашій|їхній) території", "у власній території", "на … території"],
  ["не можна (в|у|на) (цю )?точку", "чорним не можна в точку", "не можна ходити в точку"],
  ["да(ти|вати|[єйвмсдлю]\\S*) (\\S+ ){0,2}атарі", "дати звичайне атарі", "поставити атарі"],
  ["(по)?став\\S* (\\S+ )?в атарі", "поставити в атарі", "поставити атарі"],
];

const expression = (pattern: string) => new RegExp(`(?<!\\p{L})${pattern}`, "giu");

function catalogues(folder: string, name: RegExp): string[] {
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((path) => name.test(path))
    .map((path) => join(ROOT, folder, path));
}

test("each pattern catches its sample", () => {
  for (const [pattern, sample] of AVOIDED) expect(sample).toMatch(expression(pattern));
});

test("no Ukrainian text has a wording that is ruled out", () => {
  const sources = [
    catalogues("crates/text/locales/uk", /\.ftl$/),
    catalogues("crates/tutor", /uk\.ftl$/),
    webCatalogues("uk"),
    [join(ROOT, "README.uk.md")],
  ];
  for (const paths of sources) expect(paths).not.toEqual([]);
  const found = sources.flat().flatMap((path) => {
    const text = readFileSync(path, "utf8").replace(/\s+/g, " ");
    return AVOIDED.flatMap(([pattern, , instead]) =>
      [...text.matchAll(expression(pattern))].map(
        ([words]) => `${relative(ROOT, path)}: «${words}», for «${instead}»`,
      ),
    );
  });
  expect(found).toEqual([]);
});
