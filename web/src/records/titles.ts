/** How a game is named in headings and lists. */
import type { AboutRecord } from "../api/generated/AboutRecord";
import { NO_BASES, sideOf } from "../board/position";
import { describeResult, winnerOf } from "../game/words";
import { t } from "../text/language";

export function titleOf(about: AboutRecord, name = ""): string {
  const { black, white, title } = about;
  if (!(black ?? white)) return title ?? (name || t("record-untitled"));
  return `${black ?? t(sideOf(about, "black"))} — ${white ?? t(sideOf(about, "white"))}`;
}

/** A result as the record has it. In Dots, whose players are not `B` and `W`, it is put in words. */
export function resultOf(about: AboutRecord): string | null {
  const winner = winnerOf(about.result);
  if (!about.dots || !winner) return about.result;
  if (/^.\+([\d.]+|R|T)$/.test(about.result ?? ""))
    return describeResult({ ...about, dots: NO_BASES });
  return t("records-dots-winner", { winner: sideOf(about, winner) });
}

/** What else is known, on one line. */
export function factsOf(about: AboutRecord): string {
  const { black, white, title, date, moves } = about;
  const count = t("records-moves", { count: moves });
  return [(black ?? white) && title, date, count, resultOf(about)].filter(Boolean).join(" · ");
}
