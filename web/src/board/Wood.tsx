import type { Frame } from "./frame";

const SIDE = 1000;

/** Tapering, nearly parallel streaks: the straight grain of a quarter-sawn kaya board. */
function streaks(seed: number, count: number, widest: number): string {
  let state = seed;
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  let path = "";
  for (let i = 0; i < count; i++) {
    const x = ((i + random() * 1.4) / count) * SIDE * 1.04 - 20;
    const sway = 9 * Math.sin(x / 170) + 5 * random();
    const width = () => widest * (0.1 + random());
    const [top, bottom] = [width(), width()];
    const at = (offset: number, y: number) => `${(x + offset).toFixed(1)} ${y}`;
    path += `M${at(0, 0)}C${at(sway, 350)} ${at(-sway, 650)} ${at(6, SIDE)}`;
    path += `L${at(6 + bottom, SIDE)}C${at(bottom - sway, 650)} ${at(top + sway, 350)} ${at(top, 0)}z`;
  }
  return path;
}

const GRAIN = [
  { d: streaks(7919, 13, 46), fill: "#b87a26", opacity: 0.07 },
  { d: streaks(104729, 31, 11), fill: "#fff0c4", opacity: 0.1 },
  { d: streaks(1299709, 64, 3), fill: "#a5681c", opacity: 0.09 },
  { d: streaks(15485863, 120, 1.2), fill: "#8a5212", opacity: 0.1 },
];

/** The grain is plain paths, because an SVG filter would be recomputed on every repaint. */
export function Wood({ frame: { view } }: { frame: Frame }) {
  const scale = Math.max(view.width, view.height) / SIDE;
  return (
    <g class="board-grain" transform={`translate(${view.x} ${view.y}) scale(${scale})`}>
      {GRAIN.map(({ d, fill, opacity }) => (
        <path key={fill} d={d} fill={fill} fill-opacity={opacity} />
      ))}
    </g>
  );
}
