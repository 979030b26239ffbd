/** What the form for a new game holds, and how a link presets it. */
import type { NewGame } from "../../api/generated/NewGame";
import type { Opponent } from "../../api/generated/Opponent";
import type { RulesName } from "../../api/generated/RulesName";

export const OPPONENTS = ["computer", "local", "friend"] as const satisfies Opponent[];
export const COLORS = ["black", "white", "random"] as const;
export const CAPTURE_GOALS = [0, 1, 3, 5] as const;
export const RULES = [
  "basic",
  "chinese",
  "japanese",
  "korean",
  "aga",
  "new-zealand",
  "tromp-taylor",
] as const satisfies RulesName[];
export const LINES = { least: 2, most: 25 };
export const TOP_LEVEL = 10;
export const DOTS = {
  most: 52,
  topLevel: 3,
  goals: [1, 5, 10, 0],
  sizes: ["15x15", "20x20", "39x32"],
};

export interface Choices {
  /** Dots, and not Go. */
  dots: boolean;
  cross: boolean;
  opponent: Opponent;
  width: number;
  height: number;
  /** Absent until the player, or a link, picks one. */
  level: number | undefined;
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

/** The defaults, but for what a link such as `/new?opponent=computer&size=9x13` sets. */
export function choicesFrom(query: URLSearchParams, usualOpponent: Opponent): Choices {
  const dots = query.get("game") === "dots";
  const [width = dots ? 15 : 9, height = width] = (query.get("size") ?? "")
    .split("x")
    .map((lines) => within(LINES.least, dots ? DOTS.most : LINES.most, lines));
  return {
    dots,
    cross: query.get("cross") !== "false",
    opponent: among(OPPONENTS, query.get("opponent")) ?? usualOpponent,
    width,
    height,
    level: within(1, dots ? DOTS.topLevel : TOP_LEVEL, query.get("level")),
    color: among(COLORS, query.get("color")) ?? "black",
    komi: query.get("komi") ?? undefined,
    rules: among(RULES, query.get("rules")) ?? "basic",
    handicap: within(0, 9, query.get("handicap")) ?? 0,
    freeHandicap: false,
    capture: among(dots ? DOTS.goals : CAPTURE_GOALS, query.get("capture")) ?? (dots ? 5 : 0),
    clock: undefined,
  };
}

export function requestFor(choices: Choices): NewGame {
  const { opponent, rules, handicap, capture } = choices;
  const ofGo = {
    rules,
    handicap,
    free_handicap: choices.freeHandicap && handicap > 1,
    komi: capture > 0 ? undefined : choices.komi,
  };
  return {
    ...(choices.dots ? { game: "dots", cross: choices.cross } : ofGo),
    opponent,
    size: `${choices.width}x${choices.height}`,
    capture_goal: capture > 0 ? capture : undefined,
    level: opponent === "computer" ? choices.level : undefined,
    color: opponent === "local" ? undefined : choices.color,
    clock: opponent === "computer" ? undefined : choices.clock,
  };
}

/** What each part of the form is given. */
export interface ChoiceProps {
  choices: Choices;
  change: (changes: Partial<Choices>) => void;
}
