import { api } from "../../api/client";
import type { Moment } from "../../api/generated/Moment";
import type { Review } from "../../api/generated/Review";
import { site } from "../../shell/site";

/** Puts a moment in the learner's queue of problems. One that is there gets these answers. */
export async function remember({ rows, color, good, problem }: Moment): Promise<void> {
  if (!problem || site.peek()?.guest) return;
  const body = { rows, turn: color, goal: "best", answers: good };
  await api("/api/problems", { body, repeatable: true });
}

/** The same for each of the learner's own mistakes. */
export async function rememberOwn(findings: Review["findings"]): Promise<void> {
  await Promise.all(
    findings?.moments.filter(({ color }) => color === findings.own).map(remember) ?? [],
  );
}
