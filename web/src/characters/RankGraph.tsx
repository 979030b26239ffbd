import "./characters.css";
import type { RankPoint } from "../api/generated/RankPoint";
import { t } from "../text/language";
import { describeRank, RANKS } from "./words";

const [WIDTH, HEIGHT, LEFT] = [320, 150, 44];
/** The deviations on each side that the range covers. */
const SPREAD = 1.645;
const WEAKEST = -29;

const rankAt = (stones: number) => RANKS[Math.max(0, Math.round(stones) - WEAKEST)] ?? "9d";

/** A rank after each result, within the band of its doubt. */
export function RankGraph({ history }: { history: readonly RankPoint[] }) {
  const [first, last] = [history[0], history.at(-1)];
  if (!first || !last || history.length < 2) return null;
  const edge = (side: number) =>
    history.map(({ stones, doubt }) => Math.max(WEAKEST, stones + side * SPREAD * doubt));
  const [lows, middles, highs] = [edge(-1), edge(0), edge(1)];
  const [low, high] = [Math.floor(Math.min(...lows)), Math.ceil(Math.max(...highs))];
  const y = (stones: number) => 8 + ((HEIGHT - 16) * (high - stones)) / Math.max(1, high - low);
  const points = (values: number[]) =>
    values.map((stones, i) => `${LEFT + ((WIDTH - LEFT) * i) / (values.length - 1)},${y(stones)}`);
  const ticks = new Set([0, 1, 2, 3].map((i) => Math.round(low + ((high - low) * i) / 3)));
  const label = t("rank-graph", {
    from: describeRank(rankAt(first.stones)),
    to: describeRank(rankAt(last.stones)),
  });
  return (
    <svg class="rank-graph" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      <polygon points={[...points(highs), ...points(lows).reverse()].join(" ")} />
      {[...ticks].map((stones) => (
        <g key={stones}>
          <path d={`M${LEFT} ${y(stones)}H${WIDTH}`} />
          <text x={LEFT - 4} y={y(stones) + 3.5}>
            {describeRank(rankAt(stones))}
          </text>
        </g>
      ))}
      <polyline points={points(middles).join(" ")} />
    </svg>
  );
}
