import { Redirect } from "wouter-preact";
import { useLoaded } from "../../api/useApi";
import type { RouteProps } from "../../shell/screen";
import { DOTS_LESSONS } from "../../tutor/paths";
import { takeOverDotsSteps } from "../../tutor/takeOverDotsSteps";
import { Loading } from "../../ui/Loading";
import Lesson from "./Lesson";

/** A lesson on Dots, at its address under `/dots`. */
export default function DotsLesson({ params, query }: RouteProps) {
  const lesson = `dots-${params.lesson ?? ""}`;
  const takeOver = () => takeOverDotsSteps().then(() => true);
  const { data: isTakenOver, error } = useLoaded(["dots-steps"], takeOver, { once: true });
  if (!DOTS_LESSONS.includes(lesson)) return <Redirect to="/dots" replace />;
  return isTakenOver || error ? <Lesson params={{ lesson }} query={query} /> : <Loading />;
}
