import type { TournamentPlayer } from "../../api/generated/TournamentPlayer";
import type { TournamentSummary } from "../../api/generated/TournamentSummary";
import { describeRank } from "../../characters/words";
import { t } from "../../text/language";

const RESULTS = {
  "B+": "black",
  "W+": "white",
  "0": "jigo",
  "B+F": "black-forfeit",
  "W+F": "white-forfeit",
  Void: "void",
} as Record<string, string | undefined>;

export const RESULT_CODES = ["B+", "W+", "0", "B+F", "W+F", "Void"];

export function describeResult(result: string | null): string {
  return t(`tournaments-result-${RESULTS[result ?? ""] ?? "none"}`);
}

export function describePlayer(player: TournamentPlayer | undefined): string {
  return player ? `${player.name} (${describeRank(player.rank)})` : "";
}

export function describeProgress(tournament: TournamentSummary): string {
  const { system, over, paired_rounds: round, planned_rounds: rounds } = tournament;
  const stage =
    round === 0 ? t("tournaments-gathering") : t("tournaments-round-of", { round, rounds });
  return [
    t("tournaments-kind", { system }),
    t("tournaments-player-count", { count: tournament.player_count }),
    over ? t("tournaments-over") : stage,
  ].join(" · ");
}
