import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { AboutRecord } from "../../api/generated/AboutRecord";
import { factsOf, titleOf } from "../../records/titles";
import { formatMoment } from "../../text/format";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Card } from "../../ui/Card";
import { Confirm } from "../../ui/Dialog";
import { toastError } from "../../ui/toast";

interface EntryProps {
  href: string;
  name: string;
  /** The first game, and how many there are. */
  about: AboutRecord;
  games: number;
  /** How many of them a search finds. */
  found?: number;
  updated: number;
  picture: ComponentChildren;
  /** The name of the button that removes it, and what is then lost. */
  removal: { action: string; warning: string; run: () => Promise<void> };
}

/** A record in a list. */
export function Entry(props: EntryProps) {
  const { href, name, about, games, found = games, updated, picture, removal } = props;
  const [asking, setAsking] = useState(false);
  const title = games > 1 ? name || t("record-collection") : titleOf(about, name);
  return (
    <li class="library-entry">
      <Card href={href} title={title} picture={picture}>
        <p>{games > 1 ? t("records-games", { count: games }) : factsOf(about)}</p>
        {found < games && <p>{t("library-found", { count: found })}</p>}
        <p>{formatMoment(new Date(updated))}</p>
      </Card>
      <Button
        kind="quiet"
        icon="trash"
        label={`${removal.action}: ${title}`}
        onClick={() => setAsking(true)}
      />
      {asking && (
        <Confirm
          title={title}
          action={removal.action}
          onConfirm={() => removal.run().catch(toastError)}
          onClose={() => setAsking(false)}
        >
          <p>{removal.warning}</p>
        </Confirm>
      )}
    </li>
  );
}
