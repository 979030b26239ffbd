import { useState } from "preact/hooks";
import { api, errorMessage } from "../../api/client";
import type { RecordList } from "../../api/generated/RecordList";
import type { SetReceipt } from "../../api/generated/SetReceipt";
import { useApi } from "../../api/useApi";
import type { SlotProps } from "../../shell/screen";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/Field";
import { Loading } from "../../ui/Loading";
import { Notice } from "../../ui/Notice";
import { Select } from "../../ui/Select";
import { toast } from "../../ui/toast";
import { search } from "./paths";

interface FormProps {
  line: string;
  sets: RecordList["records"];
  onClose: () => void;
}

function Form({ line, sets, onClose }: FormProps) {
  const [into, setInto] = useState(sets[0]?.id ?? "");
  const [name, setName] = useState(t("sets-untitled"));
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const nameOf = (id: string) => sets.find((set) => set.id === id)?.name ?? t("sets-new");
  const save = async () => {
    const path = `/api/sets${search({ into, name, position: "true" })}`;
    const { added, reasons } = await api<SetReceipt>(path, { body: new Blob([line]) });
    setRefusal(reasons[0]?.reason);
    if (added === 0) return;
    toast(t("sets-saved", { name: into ? nameOf(into) : name }), "good");
    onClose();
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    void save()
      .catch((error: unknown) => setRefusal(errorMessage(error)))
      .finally(() => setBusy(false));
  };
  return (
    <form class="stack" onSubmit={submit}>
      <p class="muted small">{t("sets-save-lead")}</p>
      {sets.length > 0 && (
        <Select
          label={t("sets-which")}
          value={into}
          values={[...sets.map(({ id }) => id), ""]}
          name={nameOf}
          onChange={setInto}
        />
      )}
      {!into && (
        <Field label={t("sets-name")}>
          {(control) => (
            <input
              {...control}
              maxLength={200}
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
            />
          )}
        </Field>
      )}
      <div role="alert">{refusal && <Notice tone="bad">{refusal}</Notice>}</div>
      <div class="row dialog-actions">
        <Button kind="primary" type="submit" disabled={busy}>
          {t("sets-add")}
        </Button>
      </div>
    </form>
  );
}

/** Saves the study board's position as a problem. */
export default function SaveToSet({ line }: SlotProps["study-action"]) {
  const [open, setOpen] = useState(false);
  const { data, error } = useApi<RecordList>(open ? "/api/sets" : null);
  const close = () => setOpen(false);
  return (
    <>
      <Button size="small" disabled={line === undefined} onClick={() => setOpen(true)}>
        {t("sets-save")}
      </Button>
      {open && (
        <Dialog title={t("sets-save")} onClose={close}>
          {error !== undefined && <Notice tone="bad">{errorMessage(error)}</Notice>}
          {data && line ? (
            <Form line={line} sets={data.records} onClose={close} />
          ) : (
            error === undefined && <Loading />
          )}
        </Dialog>
      )}
    </>
  );
}
