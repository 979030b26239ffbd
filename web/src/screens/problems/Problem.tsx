import "./problems.css";
import { useEffect } from "preact/hooks";
import { Link } from "wouter-preact";
import type { ProblemView } from "../../api/generated/ProblemView";
import { useApi } from "../../api/useApi";
import { navigate } from "../../shell/router";
import type { RouteProps } from "../../shell/screen";
import { t } from "../../text/language";
import { AttemptBoard } from "../../tutor/AttemptBoard";
import { Feedback, HintButton } from "../../tutor/Feedback";
import { lessonPage } from "../../tutor/paths";
import { attemptScene, triangles } from "../../tutor/scene";
import { Turn } from "../../tutor/Turn";
import { useAttempt } from "../../tutor/useAttempt";
import { BoardLayout } from "../../ui/BoardLayout";
import { Button } from "../../ui/Button";
import { Failure } from "../../ui/Failure";
import { Loading } from "../../ui/Loading";
import { Page } from "../../ui/Page";
import { toastError } from "../../ui/toast";
import { useResult } from "./useResult";

/** The parts of a query that have a value, with the question mark. */
function search(parts: Record<string, string | number | null | undefined>): string {
  const given = Object.entries(parts).flatMap(([name, value]) =>
    value ? [[name, String(value)]] : [],
  );
  return given.length > 0 ? `?${new URLSearchParams(given).toString()}` : "";
}

function Solve({ problem, query }: { problem: ProblemView; query: URLSearchParams }) {
  const { id, variant, start } = problem;
  const path = `/api/problems/${encodeURIComponent(id)}`;
  const round = query.get("round");
  const record = useResult(path, round && /^\d{1,9}$/.test(round) ? Number(round) : undefined);
  const attempt = useAttempt({
    start,
    path: (action) => `${path}/${action}${search({ variant })}`,
    onVerdict: (verdict) =>
      (verdict === "solved" || verdict === "wrong") &&
      record(verdict === "solved").catch(toastError),
    onRevealed: () => record(false).catch(toastError),
  });
  const next = () =>
    record(false).then(
      () => navigate(`/problems/next${search({ theme: query.get("theme") })}`),
      toastError,
    );

  const marks = triangles(problem.marked, start.position, attempt.frame.position);
  const top = (
    <>
      <p class="muted small">
        {t(query.has("again") ? "problems-again" : "problems-difficulty", {
          difficulty: problem.difficulty,
        })}
      </p>
      <p class="tutor-prompt">{problem.text}</p>
      <Turn position={start.position} />
    </>
  );
  const board = (
    <AttemptBoard attempt={attempt} scene={attemptScene(attempt, marks)} input="move" />
  );
  const onward = (
    <Button kind="primary" onClick={next}>
      {t("problems-next")}
    </Button>
  );
  return (
    <BoardLayout title={problem.title} top={top} board={board}>
      <Feedback attempt={attempt} onward={onward}>
        <HintButton attempt={attempt} />
        <Button kind="quiet" onClick={next}>
          {t("tutor-skip")}
        </Button>
      </Feedback>
      <p class="row small problems-links">
        {problem.lesson && <Link href={lessonPage(problem.lesson)}>{t("problems-lesson")}</Link>}
        <Link href="/problems">{t("problems-all")}</Link>
      </p>
    </BoardLayout>
  );
}

/** One problem. The id `next` asks which is due, and leads to that one's own address. */
export default function Problem({ params, query }: RouteProps) {
  const { id = "" } = params;
  const theme = query.get("theme");
  const choice = id === "next" ? { theme } : { variant: query.get("variant") };
  const path = `/api/problems/${encodeURIComponent(id)}${search(choice)}`;
  const { data: problem, error, reload } = useApi<ProblemView>(path);

  useEffect(() => {
    if (id !== "next" || !problem) return;
    const parts = {
      theme,
      variant: problem.variant,
      again: Number(problem.review),
      round: problem.round?.toString(),
    };
    navigate(`/problems/${encodeURIComponent(problem.id)}${search(parts)}`, { replace: true });
  }, [id, problem, theme]);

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
  if (!problem || id === "next") return <Loading />;
  return <Solve key={problem.variant} problem={problem} query={query} />;
}
