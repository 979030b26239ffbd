import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Placed } from "../../api/generated/Placed";
import type { Placing } from "../../api/generated/Placing";
import type { ProblemView } from "../../api/generated/ProblemView";
import { useLoaded } from "../../api/useApi";
import { Speech } from "../../characters/Speech";
import { describeRank, RANKS } from "../../characters/words";
import { t } from "../../text/language";
import { useAttempt } from "../../tutor/useAttempt";
import { Button } from "../../ui/Button";
import { Failure } from "../../ui/Failure";
import { Loading } from "../../ui/Loading";
import { Notice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { Select } from "../../ui/Select";
import { problemPage, search } from "./paths";
import { Task } from "./Task";

interface QuestionProps {
  problem: ProblemView;
  status: string;
  onAnswer: (solved: boolean) => void;
}

function Question({ problem, status, onAnswer }: QuestionProps) {
  const { id, variant, start } = problem;
  const path = (action: string) =>
    `/api${problemPage(undefined, id)}/${action}${search({ variant })}`;
  const attempt = useAttempt({ start, path });
  const { reply, solved } = attempt;
  const isOver = solved || reply?.verdict === "wrong";
  return (
    <Task
      problem={problem}
      attempt={{ ...attempt, retry: () => undefined }}
      title={t("placement-title")}
      status={status}
    >
      <div class="row">
        <Button kind={isOver ? "primary" : "plain"} onClick={() => onAnswer(solved)}>
          {t(isOver ? "learn-next" : "placement-unsure")}
        </Button>
      </div>
      {reply && <Notice tone={solved ? "good" : "info"}>{reply.text}</Notice>}
    </Task>
  );
}

function Choice({ onChoose }: { onChoose: (placing: Placing) => void }) {
  const [rank, setRank] = useState("15k");
  const seed = () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
  return (
    <Page title={t("placement-title")} narrow>
      <Speech>{t("placement-lead")}</Speech>
      <Button kind="primary" size="large" onClick={() => onChoose({ seed: seed(), solved: [] })}>
        {t("placement-start")}
      </Button>
      <div class="sheet stack">
        <Select
          label={t("placement-known")}
          value={rank}
          values={RANKS}
          name={describeRank}
          onChange={setRank}
        />
        <Button onClick={() => onChoose({ seed: 0, solved: [], rank })}>
          {t("placement-use")}
        </Button>
      </div>
    </Page>
  );
}

/** Finds the rank of somebody who already plays. Nothing is kept until the last answer. */
export default function Placement() {
  const [placing, setPlacing] = useState<Placing>();
  const { data, error, reload } = useLoaded(
    placing ? ["placement", placing] : null,
    (signal) => api<Placed>("/api/placement", { body: placing, signal, repeatable: true }),
    { once: true },
  );
  if (!placing) return <Choice onChoose={setPlacing} />;
  if (data?.problem) {
    const { solved } = placing;
    return (
      <Question
        key={solved.length}
        problem={data.problem}
        status={t("problems-place", { number: solved.length + 1, count: data.count })}
        onAnswer={(right) => setPlacing({ ...placing, solved: [...solved, right] })}
      />
    );
  }
  return (
    <Page title={t("placement-title")} narrow>
      {!data && (error ? <Failure error={error} retry={reload} /> : <Loading />)}
      {data?.rank && (
        <>
          <Speech>{t("placement-result", { rank: describeRank(data.rank) })}</Speech>
          <Button kind="primary" size="large" href="/">
            {t("placement-onward")}
          </Button>
        </>
      )}
    </Page>
  );
}
