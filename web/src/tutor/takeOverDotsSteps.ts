import { api } from "../api/client";
import type { LessonView } from "../api/generated/LessonView";
import { stored } from "../shell/stored";
import { DOTS_LESSONS, stepPath } from "./paths";

/** The ids of the steps on Dots that release 0.1.0 noted as done, in the browser alone. */
const noted = stored<string[]>("dots-steps", []);

/** Moves those steps into the player's progress. What cannot be sent now is kept for next time. */
export async function takeOverDotsSteps(): Promise<void> {
  if (noted.peek().length === 0) return;
  for (const lesson of DOTS_LESSONS) {
    const { steps } = await api<LessonView>(`/api/lessons/${lesson}`);
    for (const { id } of steps.filter((step) => noted.peek().includes(step.id))) {
      await api(stepPath(lesson, id, "done"), { method: "POST", repeatable: true });
    }
  }
  noted.value = [];
}
