import { useState } from "preact/hooks";
import { errorMessage } from "../../api/client";
import type { RecordList } from "../../api/generated/RecordList";
import type { SetReceipt } from "../../api/generated/SetReceipt";
import { useApi } from "../../api/useApi";
import { Diagram } from "../../board/Diagram";
import { fromRows } from "../../board/position";
import { navigate } from "../../shell/router";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { Dialog } from "../../ui/Dialog";
import { Failure } from "../../ui/Failure";
import { Field } from "../../ui/Field";
import { Page } from "../../ui/Page";
import { DropZone } from "../../records/DropZone";
import { type Found, nameOf } from "../../records/files";
import { add } from "./adding";
import { Receipt } from "./Added";
import { setPage } from "./paths";
import { lastReceipt } from "./receipt";

interface NamingProps {
  found: Found[];
  sets: RecordList["records"];
  onDone: (receipt: SetReceipt) => void;
  onClose: () => void;
}

function Naming({ found, sets, onDone, onClose }: NamingProps) {
  const [name, setName] = useState(nameOf(found) || t("sets-untitled"));
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  const into = sets.find((set) => set.name === name.trim())?.id;
  const submit = (event: Event) => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    add(found, into ? { into } : { name }).then(onDone, (failure: unknown) => {
      setError(errorMessage(failure));
      setBusy(false);
    });
  };
  return (
    <Dialog title={t("sets-new")} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <Field label={t("sets-name")} hint={into && t("sets-name-taken")} error={error}>
          {(control) => (
            <input
              {...control}
              autofocus
              maxLength={200}
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
            />
          )}
        </Field>
        <div class="row dialog-actions">
          <Button kind="primary" type="submit" disabled={busy}>
            {t(busy ? "sets-reading" : into ? "sets-add" : "sets-make")}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

export default function Sets() {
  const { data, error, reload } = useApi<RecordList>("/api/sets");
  const [found, setFound] = useState<Found[]>([]);
  const [refused, setRefused] = useState<SetReceipt>();
  const sets = data?.records ?? [];
  const done = (receipt: SetReceipt) => {
    setFound([]);
    setRefused(receipt.id === null ? receipt : undefined);
    lastReceipt.value = receipt;
    if (receipt.id !== null) navigate(setPage(receipt.id));
  };
  return (
    <Page title={t("sets-title")} lead={t("sets-lead")}>
      <DropZone primary onFound={setFound} />
      {refused && <Receipt receipt={refused} />}
      {error !== undefined && <Failure error={error} retry={reload} />}
      <div class="cards">
        {sets.map(({ id, name, preview: { games, set } }) => (
          <Card
            key={id}
            href={setPage(id)}
            title={name}
            picture={set && <Diagram position={fromRows(set.rows)} crop={set.crop ?? undefined} />}
          >
            {t("sets-count", { count: games })}
          </Card>
        ))}
      </div>
      {found.length > 0 && (
        <Naming found={found} sets={sets} onDone={done} onClose={() => setFound([])} />
      )}
    </Page>
  );
}
