import { At } from "./At";
import type { Frame } from "./frame";
import type { Scene } from "./overlays";
import { pointAt } from "./point";
import { colorAt } from "./position";

/** An estimate this close to even is not drawn. */
const UNDECIDED = 0.15;

function square(side: number) {
  return <rect x={-side / 2} y={-side / 2} width={side} height={side} rx={side / 7} />;
}

/** Counted territory, and estimated ownership as squares that grow with certainty. */
export function Owners({ frame, scene }: { frame: Frame; scene: Scene }) {
  const { position, territory, ownership = [], unsure } = scene;
  const estimated = ownership.flatMap((value, i) => {
    const at = pointAt({ x: i % frame.width, y: Math.floor(i / frame.width) }, frame);
    const owner = value > 0 ? "black" : "white";
    const certainty = Math.min(1, Math.abs(value));
    return certainty < UNDECIDED || colorAt(position, at) === owner
      ? []
      : [{ at, owner, certainty }];
  });
  return (
    <>
      {estimated.map(({ at, owner, certainty }) => (
        <At key={at} frame={frame} point={at} class={`board-owner ${owner}`}>
          <g opacity={0.3 + 0.55 * certainty}>{square(18 + 36 * certainty)}</g>
        </At>
      ))}
      {(["black", "white"] as const).flatMap((owner) =>
        territory?.[owner]
          .filter((at) => !unsure?.includes(at))
          .map((at) => (
            <At key={`${owner} ${at}`} frame={frame} point={at} class={`board-owner ${owner}`}>
              {square(34)}
            </At>
          )),
      )}
      {territory?.neutral?.map((at) => (
        <At key={`neutral ${at}`} frame={frame} point={at} class="board-neutral">
          <path d="M0-17L17 0 0 17-17 0z" />
        </At>
      ))}
    </>
  );
}
