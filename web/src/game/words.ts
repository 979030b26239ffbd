/** A game's players, terms and result in the user's language. */
import type { Game } from "../api/generated/Game";
import type { Timing } from "../api/generated/Timing";
import { kindOf } from "../board/kind";
import { type Color, sideOf } from "../board/position";
import { describeCharacter } from "../characters/words";
import { t } from "../text/language";

type Table = Pick<Game, "opponent" | "level" | "color" | "names" | "character" | "rank">;

export function winnerOf(result: string | null): Color | undefined {
  if (result?.startsWith("B+")) return "black";
  return result?.startsWith("W+") ? "white" : undefined;
}

/** A result as SGF writes it, as a sentence. */
export function describeResult(
  game: Pick<Game, "result" | "dots">,
  lastMove?: string | null,
): string {
  const [color, how] = [winnerOf(game.result), game.result?.slice(2)];
  if (!color) return t(game.result === "0" ? "result-draw" : "result-void");
  const winner = sideOf(game, color);
  if (how === "")
    return t(lastMove === "pass" ? "result-more-captures" : "result-captures", { winner });
  if (how === "R") return t("result-resignation", { winner });
  if (how === "T") return t("result-time", { winner });
  return t("result-points", { winner, count: Number(how) });
}

export function isComputer({ opponent, color }: Table, player: Color): boolean {
  return opponent === "computer" && player !== color;
}

export function describeOpponent({ opponent, level, names, character, rank }: Table): string {
  if (character && rank) return describeCharacter(character, rank);
  if (opponent === "computer") return t("game-against-computer", { level: level ?? 1 });
  if (opponent === "local") return t("game-at-one-screen");
  if (opponent === "message") return t("game-by-message");
  if (names.black && names.white) return `${names.black} – ${names.white}`;
  const name = names.black ?? names.white;
  return name ? `${t("game-with-friend")} (${name})` : t("game-with-friend");
}

export function describeSize({ width, height }: Pick<Game, "width" | "height">): string {
  return `${width}×${height}`;
}

function duration(seconds: number): string {
  if (seconds > 0 && seconds % 86_400 === 0) return t("game-days", { count: seconds / 86_400 });
  return seconds % 60 === 0
    ? t("game-minutes", { count: seconds / 60 })
    : t("game-seconds", { count: seconds });
}

function describeTiming(timing: Timing): string {
  const main = duration(timing.main);
  switch (timing.type) {
    case "absolute":
      return t("game-timing-absolute", { main });
    case "fischer":
      return t("game-timing-fischer", { main, increment: duration(timing.increment) });
    case "byoyomi":
      if (timing.main === 0 && timing.periods === 1)
        return t("game-timing-each", { period: duration(timing.period) });
      return t("game-timing-byoyomi", {
        main,
        period: duration(timing.period),
        count: timing.periods,
      });
    case "canadian":
      return t("game-timing-canadian", {
        main,
        period: duration(timing.period),
        count: timing.stones,
      });
  }
}

function termsOfDots(game: Game): [string, string][] {
  return [
    [t("game-dots"), describeSize(game)],
    [t("game-dots-start"), t(game.cross ? "game-dots-cross" : "game-dots-empty")],
    [t("game-dots-end"), t("game-dots-goal", { count: game.capture_goal ?? 0 })],
  ];
}

function termsOfGo(game: Game): [string, string][] {
  const { capture_goal, handicap } = game;
  const counted: [string, string][] = [
    [t("game-rules"), t(`rules-${game.rules ?? "basic"}`)],
    [t("count-komi"), t("points", { count: game.komi })],
  ];
  const captured: [string, string][] = [
    [
      t("game-capture-go"),
      `${t("game-capture-goal", { count: capture_goal ?? 0 })} ${t("game-capture-passes")}`,
    ],
  ];
  return [
    [t("game-board"), describeSize(game)],
    ...(capture_goal === null ? counted : captured),
    [t("game-handicap"), t("game-handicap-stones", { count: handicap })],
  ];
}

/** What was agreed before the game, as names and values. */
export function termsOf(game: Game): [string, string][] {
  const clock = game.clocks ? describeTiming(game.clocks.control) : t("game-timing-none");
  const own = { go: termsOfGo, dots: termsOfDots }[kindOf(game).name];
  return [...own(game), [t("game-clock"), clock]];
}

/** Whether it is Go that is played to a count, which the coach and the suggested level are for. */
export function isFullGo(game: Pick<Game, "dots" | "capture_goal">): boolean {
  return kindOf(game).hasGroups && game.capture_goal === null;
}

/** Whether two people are still playing it, so that the engine must keep out. */
export function isContested({ opponent, phase }: Pick<Game, "opponent" | "phase">): boolean {
  return (opponent === "friend" || opponent === "message") && phase !== "finished";
}
