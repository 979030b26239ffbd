import { useEffect, useState } from "preact/hooks";
import type { LessonStep } from "../../api/generated/LessonStep";
import type { LessonView } from "../../api/generated/LessonView";
import { useApi } from "../../api/useApi";
import { here } from "../../shell/router";
import { language, t } from "../../text/language";
import { Failure } from "../../ui/Failure";
import { Loading } from "../../ui/Loading";
import { Page } from "../../ui/Page";
import { Entry } from "./Entry";

/** Forgives case, either apostrophe, г typed for ґ, and у or в at the start of a word. */
function plain(text: string): string {
  return text
    .toLowerCase()
    .replaceAll("ґ", "г")
    .replace(/['’ʼ]/g, "")
    .replace(/(?<!\p{L})у(?=\p{L})/gu, "в")
    .trim();
}

export default function Glossary() {
  const { data, error, reload } = useApi<LessonView>("/api/reference/glossary");
  const [wanted, setWanted] = useState("");
  useEffect(() => document.getElementById(here().hash.slice(1))?.scrollIntoView(), [data]);

  const has = (text: string | null) =>
    plain(text ?? "").includes(plain(wanted)) || (text ?? "").includes(wanted);
  const isNamed = ({ title, also }: LessonStep) => has(title) || has(also);
  const terms = data?.steps
    .filter((term) => isNamed(term) || has(term.text))
    .sort(
      (a, b) =>
        Number(isNamed(b)) - Number(isNamed(a)) ||
        (a.title ?? "").localeCompare(b.title ?? "", language.value),
    );
  const search = (
    <input
      type="search"
      aria-label={t("reference-search")}
      placeholder={t("reference-search")}
      value={wanted}
      onInput={(event) => setWanted(event.currentTarget.value)}
    />
  );
  return (
    <Page title={t("reference-glossary")} actions={search}>
      {!data && (error ? <Failure error={error} retry={reload} /> : <Loading />)}
      {terms?.length === 0 && <p role="status">{t("reference-nothing")}</p>}
      <div class="reference-entries">
        {terms?.map((step) => (
          <Entry key={step.id} step={step} />
        ))}
      </div>
    </Page>
  );
}
