import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Field } from "../../ui/Field";
import { Page } from "../../ui/Page";
import { SaveButton } from "./panels/SaveButton";
import type { Study } from "./record/Study";
import { factsOf, titleOf } from "./titles";

const PAGE = 100;

/** The games of a collection. */
export function GameList({ study }: { study: Study }) {
  const [text, setText] = useState("");
  const [shown, setShown] = useState(PAGE);
  const games = study.games().map(({ about }, index) => ({ about, number: index + 1 }));
  const wanted = text.trim().toLowerCase();
  const found = games.filter(({ about }) =>
    Object.values(about).join(" ").toLowerCase().includes(wanted),
  );
  return (
    <Page
      title={study.name || t("study-collection")}
      lead={t("study-games", { count: games.length })}
      actions={<SaveButton study={study} />}
      narrow
    >
      {games.length > 10 && (
        <Field label={t("study-search")}>
          {(control) => (
            <input
              {...control}
              type="search"
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          )}
        </Field>
      )}
      {found.length === 0 && <p class="muted">{t("study-nothing-found")}</p>}
      <ol class="study-games">
        {found.slice(0, shown).map(({ about, number }) => (
          <li key={number}>
            <Link class="card" href={`/study/${study.key}?game=${number}`}>
              <span class="muted">{number}</span>
              <span class="card-text">
                <strong>{titleOf(about, t("study-game-number", { number }))}</strong>
                <span class="muted small">{factsOf(about)}</span>
              </span>
            </Link>
          </li>
        ))}
      </ol>
      {found.length > shown && (
        <Button onClick={() => setShown(shown + PAGE)}>{t("study-more")}</Button>
      )}
    </Page>
  );
}
