import type { ProblemThemes } from "../../api/generated/ProblemThemes";
import { useApi } from "../../api/useApi";
import { Diagram } from "../../board/Diagram";
import { fromRows } from "../../board/position";
import { t } from "../../text/language";
import { Meter } from "../../tutor/Meter";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { Failure } from "../../ui/Failure";
import { Loading } from "../../ui/Loading";
import { Notice } from "../../ui/Notice";
import { Page } from "../../ui/Page";

export default function Themes() {
  const { data, error, reload } = useApi<ProblemThemes>("/api/problems");
  const actions = (
    <>
      <Button kind="primary" href="/problems/next">
        {t("problems-start")}
      </Button>
      <Button href="/problems/run">{t("run-title")}</Button>
    </>
  );
  const lead = data && t("problems-lead", { kyu: data.kyu });
  return (
    <Page title={t("problems-title")} lead={lead} actions={actions}>
      {!data && (error ? <Failure error={error} retry={reload} /> : <Loading />)}
      {data && data.due > 0 && <Notice>{t("problems-due", { count: data.due })}</Notice>}
      <div class="cards">
        {data?.themes.map(({ id, title, rows, crop, count, solved }) => (
          <Card
            key={id}
            href={`/problems/next?theme=${id}`}
            title={title}
            picture={<Diagram position={fromRows(rows)} crop={crop} />}
          >
            {t("problems-solved", { solved, count })}
            <Meter done={solved} of={count} />
          </Card>
        ))}
      </div>
      <div class="row">
        <Button kind="quiet" icon="book" href="/sets">
          {t("sets-title")}
        </Button>
        <Button kind="quiet" icon="print" href="/worksheet">
          {t("problems-print")}
        </Button>
      </div>
    </Page>
  );
}
