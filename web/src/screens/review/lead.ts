import { t } from "../../text/language";

/** Says who is ahead, given Black's lead. */
export function describeLead(lead: number): string {
  const count = Math.round(Math.abs(lead));
  return t("review-lead", { color: count === 0 ? "none" : lead > 0 ? "black" : "white", count });
}
