import "./board.css";
import "./paper.css";
import type { ComponentChildren } from "preact";
import { useId, useMemo } from "preact/hooks";
import { type Frame, STEP } from "./frame";
import { Coordinates, Grid } from "./Grid";
import { Ataris, Candidates, Highlights, Liberties, Lines, Marks, marksOf } from "./Marks";
import type { Scene } from "./overlays";
import { Owners } from "./Owners";
import { Bases, DotShapes, Squares } from "./Paper";
import { colorAt, prisonersOf, type Stone, stonesOf } from "./position";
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

/** The wood, or the paper, with all that is on it. It neither listens nor speaks: `Board` and `Diagram` do. */
export function Picture({ frame, scene, captured = [], children }: PictureProps) {
  const id = useId();
  const { position, dead, dimmed, ghosts = [], candidates = [] } = scene;
  const { x, y, width, height } = frame.view;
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
        shadows={!position.dots}
      />
    );
  }, [frame, id, position, dead, dimmed]);

  return (
    <div
      class="board"
      data-paper={position.dots && true}
      style={{ "--ratio": width / height, "--steps": width / STEP }}
    >
      <svg viewBox={`${x} ${y} ${width} ${height}`} aria-hidden="true">
        {position.dots ? (
          <>
            <DotShapes id={id} />
            <Squares frame={frame} />
            <Bases frame={frame} id={id} bases={position.dots.bases} />
          </>
        ) : (
          <>
            <StoneShapes id={id} />
            <Wood frame={frame} />
            <Grid frame={frame} cleared={cleared} id={id} />
          </>
        )}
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
