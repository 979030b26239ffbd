import type { Review } from "../../api/generated/Review";
import { t } from "../../text/language";
import { describeLead } from "./lead";

interface GraphProps {
  review: Review;
  /** The number of the move on the board. */
  current: number;
  onChoose: (number: number) => void;
}

/** The lead through the game. A slider lies over it, for a finger, a mouse and the keys alike. */
export function Graph({ review: { moves, total, findings }, current, onChoose }: GraphProps) {
  const scale = Math.max(10, ...moves.map(({ lead }) => Math.abs(lead)));
  const x = (number: number) => (300 * number) / total;
  const y = (number: number) => 40 - (35 * (moves[number - 1]?.lead ?? 0)) / scale;
  const curve = `M0 40${moves.map((_, index) => `L${x(index + 1)} ${y(index + 1)}`).join("")}`;
  const lead = moves[current - 1]?.lead;
  const caption = [t("review-move", { number: current }), lead !== undefined && describeLead(lead)]
    .filter(Boolean)
    .join(" ");
  return (
    <div>
      <div class="review-graph">
        <svg viewBox="0 0 300 80" aria-hidden="true">
          <path class="review-graph-white" d={`${curve}V0H0Z`} />
          <path class="review-graph-black" d={`${curve}V80H0Z`} />
          <path class="review-graph-even" d="M0 40H300" />
          <path class="review-graph-now" d={`M${x(current)} 0V80`} />
          {findings?.moments.map(({ number }) => (
            <circle key={number} cx={x(number)} cy={y(number)} r={4} />
          ))}
        </svg>
        <input
          type="range"
          min={0}
          max={total}
          value={current}
          aria-label={t("review-graph")}
          aria-valuetext={caption}
          onInput={(event) => onChoose(event.currentTarget.valueAsNumber)}
        />
      </div>
      <p class="muted small">{caption}</p>
    </div>
  );
}
