import { useEffect, useState } from "preact/hooks";
import { t } from "../../text/language";
import { Icon } from "../../ui/Icon";
// eslint-disable-next-line no-restricted-imports
import { allDrafts, type Draft, dropDraft } from "../study/record/drafts";
import { Entry } from "./Entry";

/** The records with changes that only this browser has. */
export function Drafts() {
  const [drafts, setDrafts] = useState<Draft[]>([]);
  useEffect(() => {
    void allDrafts().then((all) => setDrafts(all.filter(({ changed }) => changed)));
  }, []);
  const discard = async (key: string) => {
    await dropDraft(key);
    setDrafts((all) => all.filter((draft) => draft.key !== key));
  };

  if (drafts.length === 0) return null;
  return (
    <section class="stack">
      <h2>{t("library-drafts")}</h2>
      <ul class="cards library-list">
        {drafts.map(
          ({ key, name, games: [first, ...others], updated }) =>
            first && (
              <Entry
                key={key}
                href={`/study/${key}`}
                name={name}
                about={first.about}
                games={others.length + 1}
                updated={updated}
                picture={<Icon name="edit" />}
                removal={{
                  action: t("library-discard"),
                  warning: t("library-discard-warning"),
                  run: () => discard(key),
                }}
              />
            ),
        )}
      </ul>
    </section>
  );
}
