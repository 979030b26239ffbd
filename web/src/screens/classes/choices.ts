/** What a teacher chooses from. */
import type { CourseOutline } from "../../api/generated/CourseOutline";
import type { LessonOutline } from "../../api/generated/LessonOutline";
import type { ProblemTheme } from "../../api/generated/ProblemTheme";
import type { ProblemThemes } from "../../api/generated/ProblemThemes";
import { useApi } from "../../api/useApi";

export function useLessons(): LessonOutline[] {
  return (
    useApi<CourseOutline>("/api/course").data?.chapters.flatMap(({ lessons }) => lessons) ?? []
  );
}

export function useThemes(): ProblemTheme[] {
  const themes = useApi<ProblemThemes>("/api/problems").data?.themes ?? [];
  return themes.filter(({ id }) => id !== "own-game");
}
