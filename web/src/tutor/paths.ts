import type { CourseOutline } from "../api/generated/CourseOutline";

export function lessonPage(lesson: string, step?: string): string {
  return `/learn/${encodeURIComponent(lesson)}${step ? `?step=${encodeURIComponent(step)}` : ""}`;
}

export function stepPath(lesson: string, step: string, action: string): string {
  return `/api/lessons/${encodeURIComponent(lesson)}/${encodeURIComponent(step)}/${action}`;
}

/** Where the learner should go on: the next step, or the problems once the course is done. */
export function nextPage({ next }: CourseOutline): string {
  return next ? lessonPage(next.lesson, next.step) : "/problems/next";
}

export function hasBegun({ chapters }: CourseOutline): boolean {
  return chapters.some(({ lessons }) => lessons.some(({ done }) => done > 0));
}
