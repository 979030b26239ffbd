import type { Base } from "../api/generated/Base";
import { type Frame, placeOf, STEP } from "./frame";
import { range } from "./point";

/** Blue's round dot and Red's cross, and the two slants of hatching. */
export function DotShapes({ id }: { id: string }) {
  return (
    <defs>
      <circle id={`${id}-black`} class="ink-black" r="23" />
      <path id={`${id}-white`} class="ink-white" d="M-17-17L17 17M17-17L-17 17" stroke-width="14" />
      {(["black", "white"] as const).map((color) => (
        <pattern
          key={color}
          id={`${id}-hatch-${color}`}
          width="22"
          height="22"
          patternUnits="userSpaceOnUse"
          patternTransform={`rotate(${color === "black" ? 45 : -45})`}
        >
          <path class={`ink-${color}`} d="M11 0v22" stroke-width="4" opacity=".5" />
        </pattern>
      ))}
    </defs>
  );
}

/** A page of an exercise book, whose squares run on past the edge of the field. */
export function Squares({ frame: { view, width, height } }: { frame: Frame }) {
  const lines = (from: number, length: number) =>
    range(Math.ceil(from / STEP), Math.floor((from + length) / STEP)).map((line) => line * STEP);
  const path = [
    ...lines(view.x, view.width).map((x) => `M${x} ${view.y}v${view.height}`),
    ...lines(view.y, view.height).map((y) => `M${view.x} ${y}h${view.width}`),
  ].join("");
  const [across, down] = [(width - 1) * STEP, (height - 1) * STEP];
  return (
    <g class="board-squares">
      <path d={path} />
      <path
        class="margin"
        d={`M${view.x} ${view.y}h${view.width}v${view.height}H${view.x}zM0 0v${down}h${across}V0z`}
      />
      <rect width={across} height={down} />
    </g>
  );
}

/** Each ring is drawn as it closes, and then hatched. */
export function Bases({ frame, id, bases }: { frame: Frame; id: string; bases: readonly Base[] }) {
  // A ring may run out of a cropped view, so its corners are placed on the whole field.
  const whole = { ...frame, left: 0, top: 0, right: frame.width, bottom: frame.height };
  return (
    <g>
      {bases.map(({ color, ring }) => {
        const corners = ring.flatMap((at) => placeOf(whole, at) ?? []);
        return (
          <polygon
            key={ring.join()}
            class={`board-base ink-${color}`}
            points={corners.map(({ x, y }) => `${x},${y}`).join(" ")}
            pathLength={1}
            style={{ fill: `url(#${id}-hatch-${color})` }}
          />
        );
      })}
    </g>
  );
}
