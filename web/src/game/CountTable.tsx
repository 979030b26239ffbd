import "./count.css";
import type { Count } from "../api/generated/Count";
import { StoneIcon } from "../board/StoneIcon";
import { formatNumber } from "../text/format";
import { t } from "../text/language";
import { type Line, linesAmong, type Step, stepsOf } from "./countSteps";

const COLORS = ["black", "white"] as const;

/** The sum for each player. With `upTo`, only what has been counted by that step. */
export function CountTable({ count, upTo }: { count: Count; upTo?: Step }) {
  const steps = stepsOf(count);
  const counted = linesAmong(upTo ? steps.slice(0, steps.indexOf(upTo) + 1) : steps);
  const cell = (line: Line, color: (typeof COLORS)[number]) => {
    const onlyWhite = line === "komi" || line === "compensation";
    return !counted.includes(line) || (onlyWhite && color === "black")
      ? ""
      : formatNumber(count.lines[color][line]);
  };
  return (
    <table class="game-count">
      <caption class="visually-hidden">{t(`game-count-by-${count.method}`)}</caption>
      <thead>
        <tr>
          <td />
          {COLORS.map((color) => (
            <th key={color} scope="col">
              <StoneIcon color={color} /> {t(color)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {linesAmong(steps).map((line) => (
          <tr key={line} data-current={line === upTo}>
            <th scope="row">{t(`count-${line}`)}</th>
            {COLORS.map((color) => (
              <td key={color}>{cell(line, color)}</td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr data-current={upTo === "total"}>
          <th scope="row">{t("count-total")}</th>
          {COLORS.map((color) => (
            <td key={color}>
              {formatNumber(counted.reduce((sum, line) => sum + count.lines[color][line], 0))}
            </td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
