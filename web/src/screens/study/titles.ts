/** How a game is named in headings and lists. */
import type { AboutRecord } from "../../api/generated/AboutRecord";
import { t } from "../../text/language";

export function titleOf(about: Pick<AboutRecord, "black" | "white" | "title">, name = ""): string {
  const { black, white, title } = about;
  if (black ?? white) return `${black ?? t("black")} — ${white ?? t("white")}`;
  return title ?? (name || t("study-untitled"));
}

/** What else is known, on one line. */
export function factsOf({ black, white, title, date, result, moves }: AboutRecord): string {
  const facts = [(black ?? white) && title, date, t("study-moves", { count: moves }), result];
  return facts.filter(Boolean).join(" · ");
}

/** A name that every system takes for a file. */
export function fileName(title: string, ending: string): string {
  const safe = title.replace(/[\p{Cc}<>:"/\\|?*]+/gu, " ").replace(/^[\s.]+/, "");
  return `${safe.slice(0, 80).trim() || "dvaoka"}.${ending}`;
}
