import type { ClassReport } from "../../api/generated/ClassReport";
import type { PupilReport } from "../../api/generated/PupilReport";
import { useApi } from "../../api/useApi";
import { describeRank } from "../../characters/words";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Failure } from "../../ui/Failure";
import { Page } from "../../ui/Page";
import { download } from "../../ui/saveFile";
import { describeDone, describeDue } from "./homework/words";
import { classPath, type TeacherProps } from "./room";

function figures(pupil: PupilReport, { tasks }: ClassReport): [string, string | number][] {
  return [
    [t("class-lessons"), pupil.lessons_done],
    [t("problems-title"), pupil.problems_solved],
    [t("class-tab-games"), pupil.games_played],
    [t("class-rank"), pupil.rank === null ? "—" : describeRank(pupil.rank)],
    ...tasks.map((task, i): [string, string] => [
      `${task.title}, ${describeDue(task.due)}`,
      describeDone(pupil.homework[i], task.parts),
    ]),
  ];
}

/** One table on the screen, and a page for each child on paper. */
function Sheets({ report }: { report: ClassReport }) {
  const pupils = report.pupils.filter(({ archived }) => !archived);
  const rows = pupils.map((pupil) => ({ pupil, cells: figures(pupil, report) }));
  return (
    <>
      <div
        class="class-table sheet no-print"
        tabIndex={0}
        role="region"
        aria-label={t("class-tab-progress")}
      >
        <table>
          <thead>
            <tr>
              <th scope="col">{t("class-pupil-name")}</th>
              {rows[0]?.cells.map(([heading], i) => (
                <th key={i} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ pupil, cells }) => (
              <tr key={pupil.id}>
                <th scope="row">{pupil.name}</th>
                {cells.map(([, value], i) => (
                  <td key={i}>{value}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {rows.map(({ pupil, cells }) => (
        <section key={pupil.id} class="class-sheet class-table">
          <h2>
            {pupil.name} · {report.name}
          </h2>
          <table>
            <tbody>
              {cells.map(([heading, value], i) => (
                <tr key={i}>
                  <th scope="row">{heading}</th>
                  <td>{value}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      ))}
    </>
  );
}

export function Progress({ room }: TeacherProps) {
  const { data, error, reload } = useApi<ClassReport>(classPath(room.id));
  const actions = (
    <div class="row no-print">
      <Button icon="download" onClick={() => download(classPath(room.id, "/csv"))}>
        {t("class-csv")}
      </Button>
      <Button icon="print" onClick={() => window.print()}>
        {t("class-print-pages")}
      </Button>
    </div>
  );
  return (
    <Page title={room.name} actions={actions}>
      {error !== undefined && <Failure error={error} retry={reload} />}
      {data && <Sheets report={data} />}
    </Page>
  );
}
