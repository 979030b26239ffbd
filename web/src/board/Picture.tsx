import "./board.css";
import "./paper.css";
import type { ComponentChildren } from "preact";
import { useId, useMemo } from "preact/hooks";
import { type Frame, STEP } from "./frame";
import { Coordinates, Grid } from "./Grid";
import { kindOf } from "./kind";
import { Ataris, Candidates, Highlights, Liberties, Lines, Marks, marksOf } from "./Marks";
import type { Scene } from "./overlays";
import { Owners } from "./Owners";
import { Bases, DotShapes, Squares } from "./Paper";
import type { Point } from "./point";
import { colorAt, type Position, prisonersOf, type Stone, stonesOf } from "./position";
import { Stones, StoneShapes } from "./Stones";
import { Wood } from "./Wood";

interface PictureProps {
  frame: Frame;
  scene: Scene;
  /** Stones that have just been captured, and now fade. */
  captured?: readonly Stone[];
  /** What lies over the wood. */
  children?: ComponentChildren;
}

interface SurfaceProps {
  frame: Frame;
  id: string;
  position: Position;
  /** Where the lines make room for a label. */
  cleared: Point[];
}

function Wooden({ frame, id, cleared }: SurfaceProps) {
  return (
    <>
      <StoneShapes id={id} />
      <Wood frame={frame} />
      <Grid frame={frame} cleared={cleared} id={id} />
    </>
  );
}

function Paper({ frame, id, position }: SurfaceProps) {
  return (
    <>
      <DotShapes id={id} />
      <Squares frame={frame} />
      <Bases frame={frame} id={id} bases={position.dots?.bases ?? []} />
    </>
  );
}

const SURFACES = { go: Wooden, dots: Paper };

/** The wood, or the paper, with all that is on it. It neither listens nor speaks: `Board` and `Diagram` do. */
export function Picture({ frame, scene, captured = [], children }: PictureProps) {
  const id = useId();
  const { position, dead, dimmed, ghosts = [], candidates = [] } = scene;
  const { x, y, width, height } = frame.view;
  const Surface = SURFACES[kindOf(position).name];
  const marks = marksOf(scene);
  const cleared = marks
    .filter((mark) => "text" in mark || mark.shape === "eye")
    .map(({ at }) => at)
    .filter((at) => !colorAt(position, at));
  // The same element is not compared again, so a moving pointer does not redraw every stone.
  const stones = useMemo(() => {
    const faint = new Set([...(dead ?? []), ...(dimmed ?? []), ...prisonersOf(position)]);
    const all = stonesOf(position);
    return (
      <Stones
        frame={frame}
        id={id}
        stones={all}
        class="board-stones"
        faint={faint}
        shadows={Surface === Wooden}
      />
    );
  }, [frame, id, position, dead, dimmed, Surface]);

  return (
    <div
      class="board"
      data-paper={Surface === Paper || undefined}
      style={{ "--ratio": width / height, "--steps": width / STEP }}
    >
      <svg viewBox={`${x} ${y} ${width} ${height}`} aria-hidden="true">
        <Surface frame={frame} id={id} position={position} cleared={cleared} />
        <Coordinates frame={frame} />
        {stones}
        <Stones frame={frame} id={id} stones={captured} class="board-captured" />
        <Owners frame={frame} scene={scene} />
        <Liberties frame={frame} scene={scene} />
        <Candidates frame={frame} candidates={candidates} />
        <Stones frame={frame} id={id} stones={ghosts} class="board-ghosts" />
        <Highlights frame={frame} scene={scene} />
        <Marks frame={frame} scene={scene} marks={marks} />
        <Lines frame={frame} scene={scene} />
        <Ataris frame={frame} scene={scene} />
      </svg>
      {children}
    </div>
  );
}
