import "../classes.css";
import { useState } from "preact/hooks";
import { player } from "../../../api/acting";
import { api, ApiError, errorMessage } from "../../../api/client";
import type { Doorway } from "../../../api/generated/Doorway";
import type { Me } from "../../../api/generated/Me";
import { useApi } from "../../../api/useApi";
import { navigate, useFragment } from "../../../shell/router";
import { inClass, loadSite } from "../../../shell/site";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Failure } from "../../../ui/Failure";
import { Field } from "../../../ui/Field";
import { Loading } from "../../../ui/Loading";
import { Notice } from "../../../ui/Notice";
import { Page } from "../../../ui/Page";
import { classPage, classPath } from "../room";
import { useEvery } from "../../../api/useEvery";

interface AskingProps {
  id: string;
  code: string;
  pupil: Doorway["pupils"][number];
  onClose: () => void;
}

function Asking({ id, code, pupil, onClose }: AskingProps) {
  const [error, setError] = useState<unknown>();
  const waits = error instanceof ApiError && error.code === "name_taken";
  const join = async () => {
    const me = await api<Me>(classPath(id, "/join"), {
      body: { code, pupil: pupil.id },
      repeatable: true,
    });
    // On a teacher's laptop this phone has just stopped being a guest.
    await loadSite();
    inClass.value = true;
    navigate(classPage(id), { replace: true });
    player.value = me;
  };
  useEvery(2_000, () => waits && void join().catch(setError));
  const yes = (
    <Button kind="primary" onClick={() => join().catch(setError)}>
      {t("class-its-me")}
    </Button>
  );
  return (
    <Dialog
      title={t("class-is-it-you", { name: pupil.name })}
      onClose={onClose}
      actions={!waits && yes}
    >
      <div role="status">{waits && <Notice>{errorMessage(error)}</Notice>}</div>
      {error !== undefined && !waits && <Failure error={error} />}
    </Dialog>
  );
}

function Names({ door, code }: { door: Doorway; code: string }) {
  const [pupil, setPupil] = useState<Doorway["pupils"][number]>();
  const sorted = [...door.pupils].sort((a, b) => a.name.localeCompare(b.name));
  return (
    <Page title={door.name} lead={t("class-tap-name")} narrow>
      <div class="class-names">
        {sorted.map((one) => (
          <Button key={one.id} onClick={() => setPupil(one)}>
            {one.name}
          </Button>
        ))}
      </div>
      {pupil && (
        <Asking id={door.id} code={code} pupil={pupil} onClose={() => setPupil(undefined)} />
      )}
    </Page>
  );
}

/** Where the class's QR code leads, and where its code is typed. */
export default function Enter() {
  const code = useFragment();
  const [typed, setTyped] = useState(code);
  const { data, error, reload } = useApi<Doorway>(code ? "/api/classes/find" : null, {
    body: { code },
  });
  if (data) return <Names door={data} code={code} />;
  if (code && error === undefined) return <Loading />;
  const submit = (event: Event) => {
    event.preventDefault();
    const digits = typed.replace(/\D/g, "") || "0";
    if (digits === code) reload();
    else navigate(`/enter#${digits}`, { replace: true });
  };
  return (
    <Page title={t("class-enter-title")} narrow>
      <form class="stack" onSubmit={submit}>
        <Field
          label={t("class-code")}
          hint={t("class-code-hint")}
          error={error === undefined ? undefined : errorMessage(error)}
        >
          {(control) => (
            <input
              {...control}
              required
              inputMode="numeric"
              autocomplete="off"
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          )}
        </Field>
        <Button kind="primary" type="submit">
          {t("class-enter")}
        </Button>
      </form>
    </Page>
  );
}
