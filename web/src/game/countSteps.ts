/** A count taken apart into the steps in which people do it on a real board. */
import type { Count } from "../api/generated/Count";
import type { Scene } from "../board/overlays";
import { pointAt } from "../board/point";
import { type Position, stonesOf } from "../board/position";

export const LINES = ["stones", "territory", "prisoners", "compensation", "komi"] as const;
export type Line = (typeof LINES)[number];
export type Step = Line | "dead" | "neutral" | "total";

export function stepsOf({ method, lines }: Count): Step[] {
  const points: Step[] = method === "area" ? ["stones", "territory"] : ["territory", "prisoners"];
  const compensation: Step[] = lines.white.compensation > 0 ? ["compensation"] : [];
  return ["dead", ...points, "neutral", ...compensation, "komi", "total"];
}

export function linesAmong(steps: Step[]): Line[] {
  return steps.flatMap((step) => LINES.filter((line) => line === step));
}

function without(position: Position, lifted: string[]): Position {
  const { width, height } = position;
  const rows = position.rows.map((row, y) =>
    row.replace(/[XO]/g, (sign, x: number) =>
      lifted.includes(pointAt({ x, y }, position)) ? "." : sign,
    ),
  );
  return { width, height, rows };
}

/** The board at one step; without a step, the whole count at once. */
export function sceneAt(position: Position, count: Count, step?: Step): Scene {
  const { dead, territory, neutral } = count;
  if (!step) return { position, dead, territory: { ...territory, neutral } };
  if (step === "dead") return { position, dead, highlights: [{ points: dead, tone: "bad" }] };
  const cleared = without(position, dead);
  switch (step) {
    case "stones": {
      const counted = { black: 0, white: 0 };
      const marks = stonesOf(cleared).map(({ at, color }) => ({
        at,
        text: String(++counted[color]),
      }));
      return { position: cleared, marks };
    }
    case "territory":
    case "prisoners":
      return { position: cleared, territory };
    default: {
      const highlights = step === "neutral" ? [{ points: neutral }] : [];
      return { position: cleared, territory: { ...territory, neutral }, highlights };
    }
  }
}
