/** What the form for a new game holds, and how a link presets it. */
import type { NewGame } from "../../api/generated/NewGame";
import type { Opponent } from "../../api/generated/Opponent";
import type { RulesName } from "../../api/generated/RulesName";
import type { Timing } from "../../api/generated/Timing";
import { type Kind, kindNamed } from "../../board/kind";
import { RANKS } from "../../characters/words";
import { RULES } from "../../game/rules";

export const OPPONENTS = ["computer", "local", "friend"] as const satisfies Opponent[];
export const COLORS = ["black", "white", "random"] as const;
export const LEAST_LINES = 2;
export const CLOCKS = {
  none: undefined,
  absolute: { type: "absolute", main: 900 },
  fischer: { type: "fischer", main: 300, increment: 10 },
  byoyomi: { type: "byoyomi", main: 600, period: 30, periods: 3 },
  canadian: { type: "canadian", main: 600, period: 300, stones: 20 },
} satisfies Record<string, Timing | undefined>;
/** The longest time on a clock, in seconds. */
export const DAY = 86_400;

export interface Choices {
  kind: Kind;
  cross: boolean;
  opponent: Opponent;
  width: number;
  height: number;
  /** Absent until the player, or a link, picks one. */
  level: number | undefined;
  /** In place of a level, in a full game of Go. */
  rank: string | undefined;
  color: (typeof COLORS)[number];
  /** As typed. Absent while it follows the rules and the handicap. */
  komi: string | undefined;
  rules: RulesName;
  handicap: number;
  freeHandicap: boolean;
  /** 0 for the full game. */
  capture: number;
  clock: NewGame["clock"];
}

function among<Value>(values: readonly Value[], wanted: unknown): Value | undefined {
  return values.find((value) => String(value) === wanted);
}

function within(least: number, most: number, text: string | null | undefined): number | undefined {
  const value = text ? Number(text) : NaN;
  return Number.isInteger(value) && value >= least && value <= most ? value : undefined;
}

/** Such as `clock=fischer&main=300&increment=10`. */
function clockFrom(query: URLSearchParams): Timing | undefined {
  const usual = Object.values(CLOCKS).find((clock) => clock?.type === query.get("clock"));
  const parts = Object.entries(usual ?? {}).map(([name, value]: [string, unknown]) => [
    name,
    typeof value === "number" ? (within(0, DAY, query.get(name)) ?? value) : value,
  ]);
  return usual && (Object.fromEntries(parts) as Timing);
}

/** The defaults, but for what a link such as `/new?opponent=computer&size=9x13` sets. */
export function choicesFrom(query: URLSearchParams, usualOpponent: Opponent): Choices {
  const kind = kindNamed(query.get("game"));
  const [width = parseInt(kind.sizes[0], 10), height = width] = (query.get("size") ?? "")
    .split("x")
    .map((lines) => within(LEAST_LINES, kind.mostLines, lines));
  return {
    kind,
    cross: query.get("cross") !== "false",
    opponent: among([...OPPONENTS, "message"] as const, query.get("opponent")) ?? usualOpponent,
    width,
    height,
    level: within(1, kind.topLevel, query.get("level")),
    rank: among(RANKS, query.get("rank")),
    color: among(COLORS, query.get("color")) ?? "black",
    komi: query.get("komi") ?? undefined,
    rules: among(RULES, query.get("rules")) ?? "basic",
    handicap: within(0, 9, query.get("handicap")) ?? 0,
    freeHandicap: false,
    capture: among(kind.goals, query.get("capture")) ?? kind.usualGoal,
    clock: clockFrom(query),
  };
}

export function takesClock(opponent: Opponent): boolean {
  return opponent === "local" || opponent === "friend";
}

export function hasRanks({ opponent, kind, capture }: Choices): boolean {
  return opponent === "computer" && kind.hasGroups && capture === 0;
}

export function requestFor(choices: Choices): NewGame {
  const rank = hasRanks(choices) ? choices.rank : undefined;
  const { kind, opponent, rules, handicap, capture } = choices;
  const go = {
    rules,
    handicap,
    free_handicap: choices.freeHandicap && handicap > 1,
    komi: capture > 0 ? undefined : choices.komi,
  };
  return {
    game: kind.name,
    ...{ go, dots: { cross: choices.cross } }[kind.name],
    opponent,
    size: `${choices.width}x${choices.height}`,
    capture_goal: capture > 0 ? capture : undefined,
    rank,
    level: opponent === "computer" && !rank ? choices.level : undefined,
    color: opponent === "local" ? undefined : choices.color,
    clock: takesClock(opponent) ? choices.clock : undefined,
  };
}

/** What each part of the form is given. */
export interface ChoiceProps {
  choices: Choices;
  change: (changes: Partial<Choices>) => void;
}
