import type { LessonView } from "../../api/generated/LessonView";
import { useApi } from "../../api/useApi";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Failure } from "../../ui/Failure";
import { Loading } from "../../ui/Loading";
import { Page } from "../../ui/Page";
import { Entry } from "./Entry";

export default function Rules() {
  const { data, error, reload } = useApi<LessonView>("/api/reference/rules");
  const actions = (
    <>
      <Button icon="book" href="/glossary">
        {t("reference-glossary")}
      </Button>
      <Button kind="quiet" icon="print" onClick={() => print()}>
        {t("reference-print")}
      </Button>
    </>
  );
  return (
    <Page title={t("reference-rules")} lead={t("reference-aim")} actions={actions}>
      {!data && (error ? <Failure error={error} retry={reload} /> : <Loading />)}
      <div class="reference-entries">
        {data?.steps.map((step) => (
          <Entry key={step.id} step={step} />
        ))}
      </div>
    </Page>
  );
}
