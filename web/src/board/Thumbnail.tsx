import "./board.css";

import { Diagram } from "./Diagram";
import { range } from "./point";
import type { Position } from "./position";

/** A board for a list. Go takes four paths, however many stones it has. */
export function Thumbnail({ position }: { position: Position }) {
  if (position.dots) return <Diagram position={position} />;
  const { width, height, rows } = position;
  const lines = [
    ...range(0, width - 1).map((x) => `M${x} 0V${height - 1}`),
    ...range(0, height - 1).map((y) => `M0 ${y}H${width - 1}`),
  ];
  const stones = (sign: RegExp) =>
    rows
      .flatMap((row, y) => Array.from(row.matchAll(sign), ({ index }) => `M${index} ${y}h0`))
      .join("");
  return (
    <svg
      class="thumbnail"
      viewBox={`-0.8 -0.8 ${width + 0.6} ${height + 0.6}`}
      aria-hidden="true"
      stroke-linecap="round"
    >
      <path d={lines.join("")} stroke="#6b4a1c" stroke-width={0.02 + width / 400} />
      <path d={stones(/[XO]/g)} stroke="#1c1c1e" stroke-width="0.96" />
      <path d={stones(/O/g)} stroke="#f8f5ee" stroke-width="0.88" />
    </svg>
  );
}
