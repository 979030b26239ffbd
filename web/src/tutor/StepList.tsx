import "./tutor.css";
import { Link } from "wouter-preact";
import { t } from "../text/language";

interface StepListProps {
  steps: { page: string; done: boolean }[];
  /** From 0. */
  current: number;
  /** The page that lists the lessons. */
  all: string;
}

export function StepList({ steps, current, all }: StepListProps) {
  return (
    <nav class="tutor-steps" aria-label={t("learn-step-list")}>
      {steps.map(({ page, done }, i) => (
        <Link
          key={page}
          href={page}
          aria-current={i === current ? "step" : undefined}
          aria-label={t(done ? "learn-step-done" : "learn-step", { number: i + 1 })}
          data-done={done}
        />
      ))}
      <Link class="tutor-all small" href={all}>
        {t("learn-all")}
      </Link>
    </nav>
  );
}
