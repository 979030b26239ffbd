import { Board } from "../board/Board";
import type { Scene } from "../board/overlays";
import type { Point } from "../board/point";
import type { Attempt } from "./useAttempt";

interface AttemptBoardProps {
  attempt: Attempt;
  scene: Scene;
  /** What choosing a point does, if anything. */
  input: "move" | "tap" | "none";
}

/** The board of a task. While a mistake is shown, touching it takes the mistake back. */
export function AttemptBoard({ attempt, scene, input }: AttemptBoardProps) {
  const send = (at: Point) => attempt.send({ at });
  const moving = attempt.ready && input === "move";
  const tapping = attempt.ready && input === "tap";
  const shownInFull = attempt.refuted && attempt.played >= attempt.line.length;
  return (
    <div data-ready={attempt.ready}>
      <Board
        {...scene}
        onPlay={moving ? send : undefined}
        onIllegal={({ at }) => send(at)}
        onPoint={tapping ? send : shownInFull ? attempt.retry : undefined}
        // Counting liberties is what is being practised.
        pointLiberties={false}
      />
    </div>
  );
}
