import "./tutor.css";
import { Board, type BoardProps } from "../board/Board";
import type { Scene } from "../board/overlays";
import type { Point } from "../board/point";
import { t } from "../text/language";
import type { Attempt } from "./useAttempt";

interface AttemptBoardProps {
  attempt: Attempt;
  scene: Scene;
  /** What choosing a point does, if anything. */
  input: "move" | "tap" | "none";
}

/**
 * The board of a task, or its two boards if it compares Dots with Go. While a mistake is shown,
 * touching a board takes the mistake back.
 */
export function AttemptBoard({ attempt, scene, input }: AttemptBoardProps) {
  const send = (at: Point) => attempt.send({ at });
  const moving = attempt.ready && input === "move";
  const tapping = attempt.ready && input === "tap";
  const shownInFull = attempt.refuted && attempt.played >= attempt.line.length;
  const board = (shown: BoardProps) => (
    <Board
      {...shown}
      onPlay={moving ? send : undefined}
      onIllegal={({ at }) => send(at)}
      onPoint={tapping ? send : shownInFull ? attempt.retry : undefined}
      // Counting liberties is what is being practised.
      pointLiberties={false}
    />
  );
  const { beside } = attempt.frame;
  if (!beside) return <div data-ready={attempt.ready}>{board(scene)}</div>;
  const { lastMove, highlights } = scene;
  return (
    <div class="tutor-pair" data-ready={attempt.ready}>
      <figure>
        <figcaption>{t("game-dots")}</figcaption>
        {board({ position: beside, lastMove, highlights, coordinates: false })}
      </figure>
      <figure>
        <figcaption>{t("tutor-go")}</figcaption>
        {board({ ...scene, coordinates: false, quiet: true })}
      </figure>
    </div>
  );
}
