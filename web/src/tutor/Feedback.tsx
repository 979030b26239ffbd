import "./tutor.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../text/language";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import { type Attempt, hintText } from "./useAttempt";

const TONES = { continue: "good", solved: "good", wrong: "bad", void: "info" } as const;

interface FeedbackProps {
  attempt: Attempt;
  /** The buttons that lead on, once the task is solved. */
  onward: ComponentChildren;
  /** More buttons for while it is not. */
  children?: ComponentChildren;
}

/** What the tutor said last, and what can be done next. */
export function Feedback({ attempt, onward, children }: FeedbackProps) {
  const { reply, hint, solved, refuted, line } = attempt;
  const box = useRef<HTMLDivElement>(null);
  const fromBoard = useRef(false);
  useEffect(() => {
    if (reply ?? hint) box.current?.scrollIntoView({ block: "nearest", behavior: "smooth" });
    const next = box.current?.querySelector<HTMLElement>('[data-kind="primary"]');
    if (next) {
      fromBoard.current = document.activeElement?.matches(".board-points:focus-visible") ?? false;
      next.focus({ preventScroll: true });
    } else if (fromBoard.current) {
      fromBoard.current = false;
      document.querySelector<HTMLElement>(".board-points")?.focus();
    }
  }, [reply, hint]);

  return (
    <div class="stack tutor-feedback" ref={box} data-verdict={reply?.verdict}>
      {reply && <Notice tone={TONES[reply.verdict]}>{reply.text}</Notice>}
      {hint && !reply && <Notice>{hintText(hint)}</Notice>}
      <div class="row">
        {solved && onward}
        {refuted && (
          <Button kind="primary" icon="undo" onClick={attempt.retry}>
            {t("try-again")}
          </Button>
        )}
        {(refuted || (solved && reply?.frames.length === 0)) && line.length > 1 && (
          <Button kind="quiet" icon="redo" onClick={attempt.replay}>
            {t("tutor-replay")}
          </Button>
        )}
        {!solved && !refuted && children}
      </div>
    </div>
  );
}

export function HintButton({ attempt }: { attempt: Attempt }) {
  const disabled = !attempt.hintsLeft || !attempt.ready;
  return (
    <Button icon="hint" disabled={disabled} onClick={attempt.askHint}>
      {t(attempt.hint ? "tutor-hint-more" : "tutor-hint")}
    </Button>
  );
}
