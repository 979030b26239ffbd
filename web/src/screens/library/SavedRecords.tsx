import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { RecordList } from "../../api/generated/RecordList";
import { Diagram } from "../../board/Diagram";
import { fromRows } from "../../board/position";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Failure } from "../../ui/Failure";
import { Field } from "../../ui/Field";
import { Loading } from "../../ui/Loading";
import { Entry } from "./Entry";

/** A shorter list needs no search. */
const SEARCH_FROM = 7;

export function SavedRecords() {
  const [wanted, setWanted] = useState({ text: "", offset: 0 });
  const [list, setList] = useState<RecordList>();
  const [error, setError] = useState<unknown>();
  const [searchable, setSearchable] = useState(false);

  useEffect(() => {
    const abort = new AbortController();
    const query = new URLSearchParams({ text: wanted.text, offset: String(wanted.offset) });
    const show = ({ records, next }: RecordList) => {
      setError(undefined);
      setSearchable((already) => already || records.length >= SEARCH_FROM);
      setList((old) => ({
        next,
        records: [...(old?.records.slice(0, wanted.offset) ?? []), ...records],
      }));
    };
    api<RecordList>(`/api/records?${query}`, { signal: abort.signal }).then(
      show,
      (failure: unknown) => abort.signal.aborted || setError(failure),
    );
    return () => abort.abort();
  }, [wanted]);

  const remove = async (id: string) => {
    await api(`/api/records/${id}`, { method: "DELETE" });
    setList((old) => old && { ...old, records: old.records.filter((record) => record.id !== id) });
  };

  return (
    <section class="stack">
      <h2>{t("library-saved")}</h2>
      {searchable && (
        <Field label={t("study-search")}>
          {(control) => (
            <input
              {...control}
              type="search"
              value={wanted.text}
              onInput={(event) => setWanted({ text: event.currentTarget.value, offset: 0 })}
            />
          )}
        </Field>
      )}
      {error !== undefined && <Failure error={error} retry={() => setWanted({ ...wanted })} />}
      {!list && error === undefined && <Loading />}
      {list?.records.length === 0 && (
        <p class="muted">{t(wanted.text ? "study-nothing-found" : "library-empty")}</p>
      )}
      <ul class="cards library-list">
        {list?.records.map(({ id, name, updated, preview: { about, games, rows, dots } }) => (
          <Entry
            key={id}
            href={`/study/record/${id}`}
            {...{ name, about, games, updated }}
            picture={<Diagram position={{ ...fromRows(rows), dots }} />}
            removal={{
              action: t("library-delete"),
              warning: t("library-delete-warning"),
              run: () => remove(id),
            }}
          />
        ))}
      </ul>
      {list?.next != null && (
        <div class="row">
          <Button onClick={() => setWanted({ ...wanted, offset: list.records.length })}>
            {t("study-more")}
          </Button>
        </div>
      )}
    </section>
  );
}
