import { useState } from "preact/hooks";
import { Link, useLocation } from "wouter-preact";
import type { DraftGames } from "../../api/generated/DraftGames";
import { factsOf, titleOf } from "../../records/titles";
import { useFound } from "../../records/useFound";
import { t } from "../../text/language";
import { Page } from "../../ui/Page";
import { SaveButton } from "./panels/SaveButton";
import type { Study } from "./Study";

/** A shorter list needs no search. */
const SEARCH_FROM = 10;

/** The games of a collection. */
export function GameList({ study }: { study: Study }) {
  const [path] = useLocation();
  const { name, preview } = study.summary.value;
  const found = useFound<DraftGames>(`${study.path}/games`);
  const games = found.pages?.flatMap((page) => page.games);
  const [isSearchable] = useState(preview.games >= SEARCH_FROM || found.text !== "");
  return (
    <Page
      title={name || t("record-collection")}
      lead={t("records-games", { count: preview.games })}
      actions={<SaveButton study={study} />}
      narrow
    >
      {isSearchable && found.field}
      {games?.length === 0 && <p class="muted">{t("records-nothing-found")}</p>}
      <ul class="study-games" {...found.listProps}>
        {games?.map(({ about, index }) => (
          <li key={index}>
            <Link class="card" href={`${path}?game=${index + 1}`}>
              <span class="muted">{index + 1}</span>
              <span class="card-text">
                <strong>{titleOf(about)}</strong>
                <span class="muted small">{factsOf(about)}</span>
              </span>
            </Link>
          </li>
        ))}
      </ul>
      {found.end}
    </Page>
  );
}
