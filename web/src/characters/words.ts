import type { FittingGame } from "../api/generated/FittingGame";
import type { RankRange } from "../api/generated/RankRange";
import { t } from "../text/language";

/** A rank such as `12k` in the user's language. */
export function describeRank(rank: string): string {
  return t("rank", { number: parseInt(rank, 10), kind: rank.slice(-1) });
}

export function describeRange({ weakest, strongest }: RankRange): string {
  if (weakest === strongest) return describeRank(weakest);
  const from = weakest.at(-1) === strongest.at(-1) ? parseInt(weakest, 10) : describeRank(weakest);
  return `${from}–${describeRank(strongest)}`;
}

export function describeCharacter(character: string, rank: string): string {
  return `${t(`character-${character}`)}, ${describeRank(rank)}`;
}

export function describeFitting({ character, rank, handicap, color }: FittingGame): string {
  const opponent = describeCharacter(character, rank);
  return t("rank-fitting", { opponent, count: handicap, color });
}

/** The form for a new game, filled in for this one. */
export function fittingPage({ rank, size, handicap, color }: FittingGame): string {
  const query = { opponent: "computer", rank, size, color, handicap: String(handicap) };
  return `/new?${new URLSearchParams(query).toString()}`;
}

/** Every rank that a person can choose, the weakest first. */
export const RANKS = [
  ...Array.from({ length: 30 }, (_, i) => `${30 - i}k`),
  ...Array.from({ length: 9 }, (_, i) => `${i + 1}d`),
];
