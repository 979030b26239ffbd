import { type Frame, placeOf, shows, STEP } from "./frame";
import { COLUMNS, type Point, pointAt, range, starPoints } from "./point";

/** The lines and the star points, with a gap at each of `cleared` for a label. */
export function Grid({ frame, cleared, id }: { frame: Frame; cleared: Point[]; id: string }) {
  const { left, right, top, bottom, view } = frame;
  const [lastX, lastY] = [(frame.width - 1) * STEP, (frame.height - 1) * STEP];
  const lines = [
    ...range(left, right).map((x) => `M${x * STEP} 0V${lastY}`),
    ...range(top, bottom).map((y) => `M0 ${y * STEP}H${lastX}`),
  ];
  const gaps = [...new Set(cleared)]
    .flatMap((point) => placeOf(frame, point) ?? [])
    .map(({ x, y }) => `M${x - 33} ${y - 33}h66v66h-66z`);
  const whole = `M${view.x} ${view.y}h${view.width}v${view.height}h${-view.width}z`;
  const span = Math.max(right - left, bottom - top);
  const weight = 1.3 + span * 0.085;

  return (
    <g class="board-grid" clip-path={gaps.length > 0 ? `url(#${id}-gaps)` : undefined}>
      <clipPath id={`${id}-gaps`}>
        <path clip-rule="evenodd" d={whole + gaps.join("")} />
      </clipPath>
      <path d={lines.join("")} stroke-width={weight} />
      <rect width={lastX} height={lastY} stroke-width={weight * 1.9} />
      {starPoints(frame)
        .filter((cell) => shows(frame, cell))
        .map((cell) => (
          <circle
            key={pointAt(cell, frame)}
            cx={cell.x * STEP}
            cy={cell.y * STEP}
            r={weight * 3.6}
          />
        ))}
    </g>
  );
}

/** Letters and numbers along each true edge that is in view. */
export function Coordinates({ frame }: { frame: Frame }) {
  const { left, right, top, bottom, width, height, lettering } = frame;
  if (lettering === 0) return null;
  const out = 50 + lettering * 0.72;
  const sides = (first: number, last: number, lines: number) => [
    ...(first === 0 ? [-out] : []),
    ...(last === lines - 1 ? [last * STEP + out] : []),
  ];
  const labels = [
    ...sides(top, bottom, height).flatMap((y) =>
      range(left, right).map((x) => ({ x: x * STEP, y, text: COLUMNS[x] })),
    ),
    ...sides(left, right, width).flatMap((x) =>
      range(top, bottom).map((y) => ({ x, y: y * STEP, text: String(height - y) })),
    ),
  ];
  return (
    <g class="board-coordinates" font-size={lettering}>
      {labels.map(({ x, y, text }) => (
        <text key={`${x} ${y}`} x={x} y={y + lettering * 0.355}>
          {text}
        </text>
      ))}
    </g>
  );
}
