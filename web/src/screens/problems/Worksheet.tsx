import "./problems.css";
import type { ProblemThemes } from "../../api/generated/ProblemThemes";
import type { Worksheet as Sheet } from "../../api/generated/Worksheet";
import type { WorksheetProblem } from "../../api/generated/WorksheetProblem";
import { useApi } from "../../api/useApi";
import { Diagram } from "../../board/Diagram";
import type { Scene } from "../../board/overlays";
import { range } from "../../board/point";
import { colorAt, fromRows } from "../../board/position";
import { navigate } from "../../shell/router";
import type { RouteProps } from "../../shell/screen";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Failure } from "../../ui/Failure";
import { Loading } from "../../ui/Loading";
import { Page } from "../../ui/Page";
import { Select } from "../../ui/Select";
import { bookDiagram } from "./bookDiagram";
import { search, setPage } from "./paths";

/** On a diagram 53 mm high, this makes the coordinates 8 points. */
const LETTERING = 58;

function question({ rows, marked, crop }: WorksheetProblem): Scene {
  return { position: fromRows(rows), crop, marks: marked.map((at) => ({ at, shape: "triangle" })) };
}

function Answer({ problem }: { problem: WorksheetProblem }) {
  const { number, solution, answers } = problem;
  const { position, marks, repeats } = bookDiagram(fromRows(problem.rows), problem.turn, solution);
  const others = answers.filter((at) => at !== solution[0]);
  const circles = others.filter((at) => !colorAt(position, at));
  return (
    <figure>
      <Diagram
        position={position}
        crop={problem.crop}
        marks={[...marks, ...circles.map((at) => ({ at, shape: "circle" as const }))]}
        coordinates
        lettering={LETTERING}
        label={t("worksheet-answer", { number, moves: solution.join(", ") })}
      />
      <figcaption>
        <strong>{number}.</strong> {solution[0] ?? t("worksheet-no-answer")}
        {others.length > 0 && ` ${t("worksheet-or", { points: others.join(", ") })}`}
        {repeats.map(({ move, at }) =>
          at === "pass"
            ? `; ${t("worksheet-pass", { move })}`
            : `; ${t("worksheet-at", { move, at })}`,
        )}
      </figcaption>
    </figure>
  );
}

function Pages({ sheet }: { sheet: Sheet }) {
  const allBlack = sheet.problems.every(({ turn }) => turn === "black");
  return (
    <>
      <section class="sheet worksheet-page">
        <div class="worksheet-head">
          <h2>{sheet.title}</h2>
          <p class="worksheet-name">{t("worksheet-name")}</p>
        </div>
        <p>{allBlack ? t("worksheet-task", { task: sheet.text }) : sheet.text}</p>
        <div class="worksheet-grid">
          {sheet.problems.map((problem) => (
            <figure key={problem.number}>
              <Diagram
                {...question(problem)}
                coordinates
                lettering={LETTERING}
                label={t("worksheet-problem", { number: problem.number })}
              />
              <figcaption>
                <strong>{problem.number}.</strong>{" "}
                {[!allBlack && t("tutor-turn", { color: problem.turn }), problem.task]
                  .filter(Boolean)
                  .join(" · ")}
              </figcaption>
            </figure>
          ))}
        </div>
      </section>
      <section class="sheet worksheet-page">
        <h2>{t("worksheet-answers", { title: sheet.title })}</h2>
        <div class="worksheet-grid">
          {sheet.problems.map((problem) => (
            <Answer key={problem.number} problem={problem} />
          ))}
        </div>
      </section>
    </>
  );
}

export default function Worksheet({ query }: RouteProps) {
  const [theme, number] = [query.get("theme") ?? "capture", query.get("sheet") ?? "1"];
  const themes = useApi<ProblemThemes>("/api/problems").data?.themes ?? [];
  const set = query.get("set");
  const path = set
    ? `/api${setPage(set)}/worksheet${search({ sheet: number })}`
    : `/api/worksheet${search({ theme, sheet: number })}`;
  const { data: sheet, error, reload } = useApi<Sheet>(path);
  const open = (parts: Record<string, string>) =>
    navigate(`/worksheet${search(parts)}`, { replace: true });

  return (
    <div class="worksheet">
      <Page title={t("worksheet-title")} lead={t("worksheet-lead")}>
        <div class="row no-print worksheet-controls">
          {!set && (
            <Select
              label={t("worksheet-theme")}
              value={theme}
              values={themes.map(({ id }) => id).filter((id) => id !== "own-game")}
              name={(chosen) => themes.find(({ id }) => id === chosen)?.title ?? chosen}
              onChange={(chosen) => open({ theme: chosen })}
            />
          )}
          <Select
            label={t("worksheet-sheet")}
            value={number}
            values={range(1, sheet?.sheets ?? 1).map(String)}
            onChange={(chosen) => open({ ...(set ? { set } : { theme }), sheet: chosen })}
          />
          <Button kind="primary" icon="print" disabled={!sheet} onClick={() => print()}>
            {t("worksheet-print")}
          </Button>
        </div>
        {sheet && <Pages sheet={sheet} />}
        {!sheet && (error ? <Failure error={error} retry={reload} /> : <Loading />)}
      </Page>
    </div>
  );
}
