/** How a game is named in headings and lists. */
import type { AboutRecord } from "../api/generated/AboutRecord";
import { GO, kindOf } from "../board/kind";
import { sideOf } from "../board/position";
import { describeResult, winnerOf } from "../game/words";
import { t } from "../text/language";

export function titleOf(about: AboutRecord, name = ""): string {
  const { black, white, title } = about;
  if (!(black ?? white)) return title ?? (name || t("record-untitled"));
  return `${black ?? t(sideOf(about, "black"))} — ${white ?? t(sideOf(about, "white"))}`;
}

/** A result as the record has it. In Dots, whose players are not `B` and `W`, it is put in words. */
export function resultOf(about: AboutRecord): string | null {
  const [kind, winner] = [kindOf(about), winnerOf(about.result)];
  if (kind === GO || !winner) return about.result;
  if (/^.\+([\d.]+|R|T)$/.test(about.result ?? ""))
    return describeResult({ result: about.result, ...kind.blank });
  return t("records-dots-winner", { winner: kind.side(winner) });
}

/** What else is known, on one line. */
export function factsOf(about: AboutRecord): string {
  const { black, white, title, date, moves } = about;
  const count = t("records-moves", { count: moves });
  return [(black ?? white) && title, date, count, resultOf(about)].filter(Boolean).join(" · ");
}
