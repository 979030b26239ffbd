import { useCallback, useEffect, useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { api } from "../../api/client";
import type { SetView } from "../../api/generated/SetView";
import { useApi } from "../../api/useApi";
import { navigate } from "../../shell/router";
import type { RouteProps } from "../../shell/screen";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Failure } from "../../ui/Failure";
import { Icon } from "../../ui/Icon";
import { Loading } from "../../ui/Loading";
import { Page } from "../../ui/Page";
import { toastError } from "../../ui/toast";
import { DropZone } from "../../records/DropZone";
import { type Found } from "../../records/files";
import { add } from "./adding";
import { Receipt } from "./Added";
import { problemPage, search, setPage } from "./paths";
import { lastReceipt } from "./receipt";

function Tiles({ set, problems }: { set: string; problems: SetView["problems"] }) {
  return (
    <ol class="sets-tiles">
      {problems.map(({ id, name, solved, missed }, index) => {
        const state = solved ? "solved" : missed ? "missed" : "new";
        return (
          <li key={id}>
            <Link
              href={problemPage(set, id)}
              title={name}
              data-state={state}
              aria-label={t("sets-tile", { number: String(index + 1), state })}
            >
              {index + 1}
              {state !== "new" && <Icon name={solved ? "check" : "redo"} />}
            </Link>
          </li>
        );
      })}
    </ol>
  );
}

export default function SetPage({ params: { set = "" } }: RouteProps) {
  const { data, error, reload } = useApi<SetView>(`/api${setPage(set)}`);
  const [deleting, setDeleting] = useState(false);
  const receipt = lastReceipt.value?.id === set ? lastReceipt.value : undefined;
  useEffect(() => () => void (lastReceipt.value = undefined), []);
  const addMore = useCallback(
    (found: Found[]) => {
      add(found, { into: set }).then((added) => {
        lastReceipt.value = { ...added, id: set };
        reload();
        scrollTo(0, 0);
      }, toastError);
    },
    [set, reload],
  );
  if (!data) {
    return error === undefined ? (
      <Loading />
    ) : (
      <Page title={t("sets-title")} narrow>
        <Failure error={error} retry={reload} />
        <div class="row">
          <Button href="/sets">{t("sets-title")}</Button>
        </div>
      </Page>
    );
  }

  const { name, problems } = data;
  const solved = problems.filter((problem) => problem.solved).length;
  const record = `/api/records/${encodeURIComponent(set)}`;
  const remove = () =>
    api(record, { method: "DELETE" }).then(() => navigate("/sets", { replace: true }), toastError);
  const actions = (
    <>
      <Button kind="primary" href={problemPage(set, "next")}>
        {t("problems-start")}
      </Button>
      <Button kind="quiet" icon="print" href={`/worksheet${search({ set })}`}>
        {t("problems-print")}
      </Button>
    </>
  );
  return (
    <Page
      title={name}
      lead={t("problems-solved", { solved, count: problems.length })}
      actions={actions}
    >
      {receipt && <Receipt receipt={receipt} />}
      <Tiles set={set} problems={problems} />
      <DropZone onFound={addMore} />
      <div class="row">
        <Button kind="quiet" icon="edit" href={`/study/record/${encodeURIComponent(set)}`}>
          {t("sets-edit")}
        </Button>
        <Button kind="quiet" icon="trash" onClick={() => setDeleting(true)}>
          {t("sets-delete")}
        </Button>
      </div>
      {deleting && (
        <Confirm
          title={name}
          action={t("sets-delete")}
          onConfirm={remove}
          onClose={() => setDeleting(false)}
        >
          <p>{t("sets-delete-warning")}</p>
        </Confirm>
      )}
    </Page>
  );
}
