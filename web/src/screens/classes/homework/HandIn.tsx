import "../classes.css";
import { useEffect, useState } from "preact/hooks";
import { api } from "../../../api/client";
import type { Handed } from "../../../api/generated/Handed";
import { useFragment } from "../../../shell/router";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { Failure } from "../../../ui/Failure";
import { Field } from "../../../ui/Field";
import { Notice } from "../../../ui/Notice";
import { Page } from "../../../ui/Page";
import { FileButton } from "../FileButton";

/** Takes results from home: by their link, pasted, or as a file. */
export default function HandIn() {
  const fragment = useFragment();
  const [typed, setTyped] = useState("");
  const [outcome, setOutcome] = useState<{ code: string; handed?: Handed; error?: unknown }>();
  const take = (code: string, pupil?: string) =>
    api<Handed>("/api/classes/results", { body: { code, pupil }, repeatable: true }).then(
      (handed) => {
        setOutcome({ code, handed });
        setTyped("");
      },
      (error: unknown) => setOutcome({ code, error }),
    );
  useEffect(() => void (fragment && take(fragment)), [fragment]);
  const { code = "", handed, error } = outcome ?? {};
  return (
    <Page title={t("class-take-result")} narrow>
      <div role="status" class="stack">
        {error !== undefined && <Failure error={error} />}
        {handed && !handed.whose && (
          <Notice tone="good">{t("class-taken", { name: handed.name })}</Notice>
        )}
        {handed?.whose && (
          <Notice>
            {t(handed.name ? "class-whose" : "class-whose-unnamed", { name: handed.name })}
          </Notice>
        )}
      </div>
      <div class="class-names">
        {handed?.whose?.pupils.map(({ id, name }) => (
          <Button key={id} onClick={() => take(code, id)}>
            {name}
          </Button>
        ))}
      </div>
      <Field label={t("class-result-link")}>
        {(control) => (
          <textarea
            {...control}
            rows={3}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        )}
      </Field>
      <div class="row">
        <Button kind="primary" disabled={!typed.trim()} onClick={() => take(typed)}>
          {t("class-take")}
        </Button>
        <FileButton label={t("class-open-file")} onFile={async (file) => take(await file.text())} />
        <Button kind="quiet" href="/classes">
          {t("classes-nav")}
        </Button>
      </div>
    </Page>
  );
}
