import { useEffect, useState } from "preact/hooks";
import { Link } from "wouter-preact";
import type { ProblemView } from "../../api/generated/ProblemView";
import { useApi } from "../../api/useApi";
import { navigate } from "../../shell/router";
import type { RouteProps } from "../../shell/screen";
import { homework } from "../../shell/site";
import { t } from "../../text/language";
import { Feedback, HintButton } from "../../tutor/Feedback";
import { lessonPage } from "../../tutor/paths";
import { useAttempt } from "../../tutor/useAttempt";
import { Button } from "../../ui/Button";
import { Failure } from "../../ui/Failure";
import { Loading } from "../../ui/Loading";
import { Page } from "../../ui/Page";
import { toastError } from "../../ui/toast";
import { problemPage, search, setPage } from "./paths";
import { Task } from "./Task";
import { useResult } from "./useResult";

interface SolveProps {
  set: string | undefined;
  problem: ProblemView;
  query: URLSearchParams;
}

function statusOf({ place, kyu }: ProblemView, again: boolean): string {
  const parts = [
    again && t("problems-again"),
    place && t("problems-place", { number: place[0], count: place[1] }),
    kyu !== null && t("problems-rank", { kyu }),
  ];
  return parts.filter(Boolean).join(" · ");
}

function Solve({ set, problem, query }: SolveProps) {
  const { id, variant, start } = problem;
  const path = `/api${problemPage(set, id)}`;
  const [round, theme] = [query.get("round"), query.get("theme")];
  const record = useResult(path, round && /^\d{1,9}$/.test(round) ? Number(round) : undefined);
  // In a mix, the theme would give the answer away.
  const [told, setTold] = useState(!query.has("mixed"));
  const finish = (solved: boolean) => {
    setTold(true);
    record(solved).catch(toastError);
  };
  const attempt = useAttempt({
    start,
    path: (action) => `${path}/${action}${search({ variant })}`,
    onVerdict: (verdict) =>
      (verdict === "solved" || verdict === "wrong") && finish(verdict === "solved"),
    onRevealed: () => finish(false),
  });
  const task = query.has("task") ? homework.value?.path : undefined;
  const next = () =>
    record(false).then(
      () => navigate(task ?? problemPage(set, "next") + search({ theme })),
      toastError,
    );

  const onward = (
    <Button kind="primary" onClick={next}>
      {t("problems-next")}
    </Button>
  );
  const title = told ? problem.title : t("problems-one");
  const status = statusOf(problem, query.has("again"));
  return (
    <Task problem={problem} attempt={attempt} title={title} status={status}>
      <Feedback attempt={attempt} onward={onward}>
        <HintButton attempt={attempt} />
        <Button kind="quiet" onClick={next}>
          {t("tutor-skip")}
        </Button>
      </Feedback>
      <p class="row small problems-links">
        {told && problem.lesson && (
          <Link href={lessonPage(problem.lesson)}>{t("problems-lesson")}</Link>
        )}
        {set === undefined ? (
          <Link href="/problems">{t("problems-all")}</Link>
        ) : (
          <Link href={setPage(set)}>{t("sets-all-problems")}</Link>
        )}
      </p>
    </Task>
  );
}

/** One problem. The id `next` asks which is due, and leads to that one's own address. */
export default function Problem({ params, query }: RouteProps) {
  const { set, id = "" } = params;
  const theme = query.get("theme");
  const choice = id === "next" ? { theme } : { variant: query.get("variant") };
  const path = `/api${problemPage(set, id)}${search(choice)}`;
  const { data: problem, error, reload } = useApi<ProblemView>(path);
  const isPlaced = id !== "next" && (set === undefined || query.has("round"));

  useEffect(() => {
    if (isPlaced || !problem) return;
    const parts = {
      theme,
      mixed: Number(set === undefined && theme === null),
      variant: problem.variant,
      again: Number(problem.review),
      round: problem.round?.toString(),
    };
    navigate(problemPage(set, problem.id) + search(parts), { replace: true });
  }, [isPlaced, set, problem, theme]);

  if (error) {
    return (
      <Page title={t("problems-title")} narrow>
        <Failure error={error} retry={reload} />
        <div class="row">
          <Button href="/problems">{t("problems-all")}</Button>
        </div>
      </Page>
    );
  }
  if (!problem || !isPlaced) return <Loading />;
  return <Solve key={problem.variant} set={set} problem={problem} query={query} />;
}
