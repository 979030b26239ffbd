import { type Frame, placeOf } from "./frame";
import type { Point } from "./point";
import type { Stone } from "./position";

/** Slate and clamshell, lit from the top left. `id` keeps one board's definitions its own. */
export function StoneShapes({ id }: { id: string }) {
  return (
    <defs>
      <radialGradient id={`${id}-slate`} cx=".36" cy=".3" r=".72">
        <stop offset="0" stop-color="#6b6c70" />
        <stop offset=".28" stop-color="#353638" />
        <stop offset=".7" stop-color="#19191b" />
        <stop offset="1" stop-color="#0a0a0b" />
      </radialGradient>
      <radialGradient id={`${id}-shell`} cx=".38" cy=".32" r=".76">
        <stop offset="0" stop-color="#fff" />
        <stop offset=".5" stop-color="#f6f3ec" />
        <stop offset=".82" stop-color="#ddd8cc" />
        <stop offset="1" stop-color="#bbb4a5" />
      </radialGradient>
      <radialGradient id={`${id}-shade`}>
        <stop offset=".72" stop-color="#301a02" stop-opacity=".5" />
        <stop offset="1" stop-color="#301a02" stop-opacity="0" />
      </radialGradient>
      <circle id={`${id}-shadow`} cx="4" cy="7" r="54" fill={`url(#${id}-shade)`} />
      <circle id={`${id}-black`} class="stone-black" r="48.3" fill={`url(#${id}-slate)`} />
      <circle id={`${id}-white`} class="stone-white" r="47.6" fill={`url(#${id}-shell)`} />
    </defs>
  );
}

interface StonesProps {
  frame: Frame;
  id: string;
  stones: readonly Stone[];
  class: string;
  /** Stones that are see-through, and so cast no shadow. */
  faint?: ReadonlySet<Point>;
  shadows?: boolean;
}

export function Stones({ frame, id, stones, class: name, faint, shadows }: StonesProps) {
  const placed = stones.flatMap((stone) => {
    const place = placeOf(frame, stone.at);
    return place ? [{ ...stone, ...place }] : [];
  });
  return (
    <>
      {shadows && (
        <g class="board-shadows">
          {placed
            .filter(({ at }) => !faint?.has(at))
            .map(({ at, x, y }) => (
              <use key={at} href={`#${id}-shadow`} x={x} y={y} />
            ))}
        </g>
      )}
      <g class={name}>
        {placed.map(({ at, color, x, y }) => (
          <use
            key={at}
            href={`#${id}-${color}`}
            x={x}
            y={y}
            data-at={at}
            data-color={color}
            data-faint={faint?.has(at) ? true : undefined}
          />
        ))}
      </g>
    </>
  );
}
