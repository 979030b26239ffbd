import { api } from "../../api/client";
import type { RecordList } from "../../api/generated/RecordList";
import { fromRows } from "../../board/position";
import { Thumbnail } from "../../board/Thumbnail";
import { useFound } from "../../records/useFound";
import { t } from "../../text/language";
import { Entry } from "./Entry";

export function SavedRecords() {
  const { pages, text, reload, listProps, field, end } = useFound<RecordList>("/api/records");
  const records = pages?.flatMap((page) => page.records);
  const isEmpty = records?.length === 0;
  const remove = async (id: string) => {
    await api(`/api/records/${id}`, { method: "DELETE" });
    reload();
  };

  return (
    <section class="stack">
      <h2>{t("library-saved")}</h2>
      {records && !(isEmpty && text === "") && field}
      {isEmpty && <p class="muted">{t(text ? "records-nothing-found" : "library-empty")}</p>}
      <ul class="cards library-list" {...listProps}>
        {records?.map(({ id, name, updated, found, preview: { about, games, rows, dots } }) => (
          <Entry
            key={id}
            href={`/study/record/${id}${found < games ? `?find=${encodeURIComponent(text)}` : ""}`}
            {...{ name, about, games, found, updated }}
            picture={<Thumbnail position={{ ...fromRows(rows), dots }} />}
            removal={{
              action: t("library-delete"),
              warning: t("library-delete-warning"),
              run: () => remove(id),
            }}
          />
        ))}
      </ul>
      {end}
    </section>
  );
}
