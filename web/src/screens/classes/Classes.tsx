import "./classes.css";
import { useState } from "preact/hooks";
import { api, requestKey } from "../../api/client";
import type { ClassEntry } from "../../api/generated/ClassEntry";
import type { ClassReport } from "../../api/generated/ClassReport";
import { useApi } from "../../api/useApi";
import { navigate } from "../../shell/router";
import { site } from "../../shell/site";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { Failure } from "../../ui/Failure";
import { Field } from "../../ui/Field";
import { Icon } from "../../ui/Icon";
import { Page, Section } from "../../ui/Page";
import { NamesField, namesIn } from "./NamesField";
import { classPage } from "./room";

function NewClass() {
  const [[name, setName], [names, setNames]] = [useState(""), useState("")];
  const [error, setError] = useState<unknown>();
  const [key] = useState(requestKey);
  const start = (event: Event) => {
    event.preventDefault();
    const body = { name, pupils: namesIn(names), key };
    api<ClassReport>("/api/classes", { body, repeatable: true }).then(
      ({ id }) => navigate(classPage(id)),
      setError,
    );
  };
  return (
    <Section title={t("class-new")}>
      <form class="stack" onSubmit={start}>
        <Field label={t("class-name")}>
          {(control) => (
            <input
              {...control}
              required
              maxLength={40}
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
            />
          )}
        </Field>
        <NamesField value={names} onChange={setNames} />
        {error !== undefined && <Failure error={error} />}
        <div class="row">
          <Button kind="primary" type="submit">
            {t("class-create")}
          </Button>
          <Button kind="quiet" icon="book" href="/classes/guide">
            {t("class-guide-title")}
          </Button>
        </div>
      </form>
    </Section>
  );
}

export default function Classes() {
  const { data = [], error, reload } = useApi<ClassEntry[]>("/api/classes");
  const isPupil = site.value?.guest === true || data.some(({ teaches }) => !teaches);
  const sorted = [...data].sort(
    (a, b) => Number(a.archived) - Number(b.archived) || a.name.localeCompare(b.name),
  );
  return (
    <Page
      title={t("classes-nav")}
      narrow
      actions={<Button href="/enter">{t("class-have-code")}</Button>}
    >
      {error !== undefined && <Failure error={error} retry={reload} />}
      {sorted.map(({ id, name, teaches, archived }) => (
        <Card key={id} href={classPage(id)} title={name} picture={<Icon name="people" />}>
          {t(archived ? "class-archived" : teaches ? "class-you-teach" : "class-you-attend")}
        </Card>
      ))}
      {!isPupil && <NewClass />}
    </Page>
  );
}
