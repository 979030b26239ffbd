import type { CourseOutline } from "../api/generated/CourseOutline";

export const DOTS_LESSONS = ["dots-rules", "dots-bridge"];

export function lessonPage(lesson: string, step?: string): string {
  const page = DOTS_LESSONS.includes(lesson)
    ? `/${lesson.replace("-", "/")}`
    : `/learn/${encodeURIComponent(lesson)}`;
  return step ? `${page}?step=${encodeURIComponent(step)}` : page;
}

/** The page that lists a lesson among the others. */
export function coursePage(lesson: string): string {
  return DOTS_LESSONS.includes(lesson) ? "/dots" : "/learn";
}

export function stepPath(lesson: string, step: string, action: string): string {
  return `/api/lessons/${encodeURIComponent(lesson)}/${encodeURIComponent(step)}/${action}`;
}

/** Where the learner should go on: the next step, or the problems once the course is done. */
export function nextPage({ next }: CourseOutline): string {
  return next ? lessonPage(next.lesson, next.step) : "/problems/next";
}

/** Whether the learner has done a step, or has been placed past the first lesson. */
export function hasBegun({ chapters, next }: CourseOutline): boolean {
  const lessons = chapters.flatMap((chapter) => chapter.lessons);
  return next?.lesson !== lessons[0]?.id || lessons.some(({ done }) => done > 0);
}
