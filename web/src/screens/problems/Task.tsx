import "./problems.css";
import type { ComponentChildren } from "preact";
import type { ProblemView } from "../../api/generated/ProblemView";
import { AttemptBoard } from "../../tutor/AttemptBoard";
import { attemptScene, triangles } from "../../tutor/scene";
import { Turn } from "../../tutor/Turn";
import type { Attempt } from "../../tutor/useAttempt";
import { BoardLayout } from "../../ui/BoardLayout";

interface TaskProps {
  problem: ProblemView;
  attempt: Attempt;
  title: string;
  /** A line above the task. */
  status: ComponentChildren;
  children: ComponentChildren;
}

/** A problem's task and its board, cropped to the fight. */
export function Task({ problem, attempt, title, status, children }: TaskProps) {
  const { start, marked, crop } = problem;
  const { position, labels = [] } = attempt.frame;
  const scene = attemptScene(attempt, triangles(marked, start.position, position), labels);
  const top = (
    <>
      <p class="muted small">{status}</p>
      <p class="tutor-prompt">{problem.text}</p>
      <Turn position={start.position} />
    </>
  );
  const board = (
    <div class="problems-board">
      <AttemptBoard attempt={attempt} scene={{ ...scene, crop }} input="move" />
    </div>
  );
  return (
    <BoardLayout title={title} top={top} board={board}>
      {children}
    </BoardLayout>
  );
}
