import { api } from "../../api/client";
import type { DraftSummary } from "../../api/generated/DraftSummary";
import { useLoaded } from "../../api/useApi";
import { takeOverDrafts } from "../../records/takeOver";
import { t } from "../../text/language";
import { Icon } from "../../ui/Icon";
import { Entry } from "./Entry";

/** The records with changes that the library lacks. */
export function Drafts() {
  const { data: drafts, reload } = useLoaded(["drafts"], async (signal) => {
    await takeOverDrafts();
    return api<DraftSummary[]>("/api/drafts", { signal });
  });
  const discard = async (id: string) => {
    await api(`/api/drafts/${id}`, { method: "DELETE" });
    reload();
  };

  if (!drafts?.length) return null;
  return (
    <section class="stack">
      <h2>{t("library-drafts")}</h2>
      <ul class="cards library-list">
        {drafts.map(({ id, name, updated, preview }) => (
          <Entry
            key={id}
            href={`/study/file/${id}`}
            {...{ name, updated, ...preview }}
            picture={<Icon name="edit" />}
            removal={{
              action: t("library-discard"),
              warning: t("library-discard-warning"),
              run: () => discard(id),
            }}
          />
        ))}
      </ul>
    </section>
  );
}
