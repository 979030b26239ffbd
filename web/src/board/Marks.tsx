import { At, Caption } from "./At";
import { type Frame, placeOf } from "./frame";
import type { Candidate, Mark, Scene } from "./overlays";
import type { Point } from "./point";
import { type Color, colorAt } from "./position";

const SHAPES = {
  circle: <circle r="24" />,
  triangle: <path d="M0-28L25 16H-25z" />,
  square: <rect x="-21" y="-21" width="42" height="42" />,
  cross: <path d="M-19-19L19 19M19-19L-19 19" />,
  dot: <circle class="solid" r="12" />,
  eye: (
    <>
      <path d="M-32 0Q0-36 32 0Q0 36-32 0z" />
      <circle class="solid" r="9" />
    </>
  ),
};

interface LayerProps {
  frame: Frame;
  scene: Scene;
}

/** The marks that other overlays imply, where no explicit one takes the point. */
export function marksOf(scene: Scene): Mark[] {
  const { ghosts = [], unsure = [], marks = [], dead = [], territory, position } = scene;
  const owned = new Set([...(territory?.black ?? []), ...(territory?.white ?? [])]);
  const all: Mark[] = [
    ...dead.filter((at) => !owned.has(at)).map((at) => ({ at, shape: "cross" as const })),
    ...unsure.filter((at) => colorAt(position, at)).map((at) => ({ at, text: "?" })),
    ...marks,
    ...ghosts.flatMap(({ at, text }) => (text ? [{ at, text }] : [])),
  ];
  return [...new Map(all.map((mark) => [mark.at, mark])).values()];
}

export function Marks({ frame, scene, marks }: LayerProps & { marks: Mark[] }) {
  const { position, lastMove, ghosts, dead, dimmed, territory } = scene;
  // A faint stone is neither dark nor light, and a square of either color may lie under a mark.
  const mixed = new Set([dead, dimmed, territory?.black, territory?.white].flat());
  const under = (point: Point): Color | "wood" | "mixed" =>
    mixed.has(point)
      ? "mixed"
      : (ghosts?.find(({ at }) => at === point)?.color ?? colorAt(position, point) ?? "wood");
  const showsLast =
    lastMove &&
    colorAt(position, lastMove) &&
    !dead?.includes(lastMove) &&
    !marks.some(({ at }) => at === lastMove);
  return (
    <>
      {showsLast && (
        <At frame={frame} point={lastMove} class={`board-mark board-last on-${under(lastMove)}`}>
          <circle r="19" />
        </At>
      )}
      {marks.map((mark) => (
        <At key={mark.at} frame={frame} point={mark.at} class={`board-mark on-${under(mark.at)}`}>
          {"text" in mark ? <Caption text={mark.text} /> : SHAPES[mark.shape]}
        </At>
      ))}
    </>
  );
}

export function Highlights({ frame, scene: { highlights = [], ghosts, position } }: LayerProps) {
  const radius = (point: Point) =>
    colorAt(position, point) || ghosts?.some(({ at }) => at === point) ? 45 : 33;
  return (
    <>
      {highlights.flatMap(({ points, tone = "accent" }, i) =>
        points.map((point) => (
          <At key={`${i} ${point}`} frame={frame} point={point} class={`board-ring ${tone}`}>
            <circle class="halo" r={radius(point)} />
            <circle r={radius(point)} pathLength={80} />
          </At>
        )),
      )}
    </>
  );
}

export function Liberties({ frame, scene: { liberties = [], marks = [] } }: LayerProps) {
  // A dot would show through a letter.
  const unlettered = liberties.filter(
    (at) => !marks.some((mark) => "text" in mark && mark.at === at),
  );
  return (
    <>
      {unlettered.map((point) => (
        <At key={point} frame={frame} point={point} class="board-liberty">
          <circle r="16" />
        </At>
      ))}
    </>
  );
}

export function Ataris({ frame, scene: { position, atari } }: LayerProps) {
  const threatened = atari ? position.groups?.filter((group) => group.liberties.length === 1) : [];
  return (
    <>
      {threatened
        ?.flatMap(({ stones }) => stones)
        .map((point) => (
          <At key={point} frame={frame} point={point} class="board-atari">
            <circle cx="29" cy="-29" r="18" />
            <path d="M29-38v10m0 8v.1" />
          </At>
        ))}
    </>
  );
}

export function Candidates({
  frame,
  candidates,
}: {
  frame: Frame;
  candidates: readonly Candidate[];
}) {
  return (
    <>
      {candidates.map(({ at, text, detail, best, weight = 1 }) => (
        <At
          key={at}
          frame={frame}
          point={at}
          class={best ? "board-candidate best" : "board-candidate"}
        >
          <circle r={text ? 45 : 34} opacity={0.55 + 0.45 * weight} />
          {text && <Caption text={text} y={detail ? -10 : 0} size={text.length > 4 ? 27 : 33} />}
          {detail && <Caption text={detail} y={21} size={22} />}
        </At>
      ))}
    </>
  );
}

export function Lines({ frame, scene: { lines = [] } }: LayerProps) {
  return (
    <>
      {lines.map(({ from, to, arrow }, i) => {
        const [start, end] = [placeOf(frame, from), placeOf(frame, to)];
        if (!start || !end) return null;
        const length = Math.hypot(end.x - start.x, end.y - start.y);
        const angle = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
        return (
          <path
            key={i}
            class="board-line"
            transform={`translate(${start.x} ${start.y}) rotate(${angle})`}
            d={`M0 0H${length}${arrow ? "m-28-20l28 20-28 20" : ""}`}
          />
        );
      })}
    </>
  );
}
