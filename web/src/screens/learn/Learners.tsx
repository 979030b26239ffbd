import "./learn.css";
import { useRef, useState } from "preact/hooks";
import { api, type RequestOptions } from "../../api/client";
import type { LearnerList } from "../../api/generated/LearnerList";
import type { LearnerSummary } from "../../api/generated/LearnerSummary";
import { useApi } from "../../api/useApi";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Failure } from "../../ui/Failure";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { download } from "../../ui/saveFile";
import { toast, toastError } from "../../ui/toast";
import { NameDialog } from "./NameDialog";

type Send = (path: string, options: RequestOptions) => Promise<unknown>;

function Learner({ learner, send }: { learner: LearnerSummary; send: Send }) {
  const [dialog, setDialog] = useState<"rename" | "delete">();
  const close = () => setDialog(undefined);
  const name = learner.name || t("learners-unnamed");
  const path = `/api/learners/${learner.id}`;
  const change = (body: object) => send(path, { method: "PATCH", body });
  return (
    <li class="sheet learners-one">
      <div class="learners-who">
        <h2>{name}</h2>
        <p class="muted small">
          {t("learners-progress", {
            lessons: learner.lessons_done,
            problems: learner.problems_solved,
          })}
        </p>
      </div>
      <div class="row">
        {learner.current ? (
          <span class="learn-done">
            <Icon name="check" /> {t("learners-current")}
          </span>
        ) : (
          <Button onClick={() => change({ current: true }).catch(toastError)}>
            {t("learners-choose")}
          </Button>
        )}
        <Button
          kind="quiet"
          icon="edit"
          label={t("learners-rename", { name })}
          onClick={() => setDialog("rename")}
        />
        <Button
          kind="quiet"
          icon="download"
          label={t("learners-export", { name })}
          onClick={() => download(`${path}/export`)}
        />
        <Button
          kind="quiet"
          icon="trash"
          label={t("learners-delete", { name })}
          onClick={() => setDialog("delete")}
        />
      </div>
      {dialog === "rename" && (
        <NameDialog
          title={t("learners-rename", { name })}
          name={learner.name}
          onSave={(typed) => change({ name: typed })}
          onClose={close}
        />
      )}
      {dialog === "delete" && (
        <Confirm
          title={t("learners-delete", { name })}
          action={t("learners-delete-action")}
          onConfirm={() => send(path, { method: "DELETE" }).catch(toastError)}
          onClose={close}
        >
          <p>{t("learners-delete-text")}</p>
        </Confirm>
      )}
    </li>
  );
}

export default function Learners() {
  const { data, error, reload } = useApi<LearnerList>("/api/learners");
  const [adding, setAdding] = useState(false);
  const [refusal, setRefusal] = useState<unknown>();
  const picker = useRef<HTMLInputElement>(null);
  const send: Send = (path, options) => api(path, options).then(reload);

  const read = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    setRefusal(undefined);
    if (!file) return;
    void send("/api/learners/import", { body: file })
      .then(() => toast(t("learners-imported")), setRefusal)
      .finally(() => (input.value = ""));
  };

  return (
    <Page title={t("learners-title")} lead={t("learners-lead")} narrow>
      {error !== undefined && <Failure error={error} retry={reload} />}
      {data?.learners.length === 0 ? (
        <p>{t("learners-none")}</p>
      ) : (
        <ul class="stack learners-list">
          {data?.learners.map((learner) => (
            <Learner key={learner.id} learner={learner} send={send} />
          ))}
        </ul>
      )}
      {refusal !== undefined && <Failure error={refusal} />}
      <div class="row">
        <Button kind="primary" href="/learn">
          {t("learn-back")}
        </Button>
        <Button icon="plus" onClick={() => setAdding(true)}>
          {t("learners-add")}
        </Button>
        <Button icon="upload" onClick={() => picker.current?.click()}>
          {t("learners-import")}
        </Button>
        <input type="file" hidden ref={picker} onChange={(event) => read(event.currentTarget)} />
      </div>
      {adding && (
        <NameDialog
          title={t("learners-add")}
          name=""
          onSave={(name) => send("/api/learners", { body: { name } })}
          onClose={() => setAdding(false)}
        />
      )}
    </Page>
  );
}
