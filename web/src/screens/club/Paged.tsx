import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

import type { ClubPage } from "../../api/generated/ClubPage";
import { useApi } from "../../api/useApi";
import { useEvery } from "../../api/useEvery";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Failure } from "../../ui/Failure";
import { Loading } from "../../ui/Loading";

interface TurnerProps {
  offset: number;
  next: number | null;
  onTurn: (offset: number) => void;
}

export function Turner({ offset, next, onTurn }: TurnerProps) {
  if (offset === 0 && next === null) return null;
  return (
    <div class="row">
      {offset > 0 && <Button onClick={() => onTurn(0)}>{t("club-first-page")}</Button>}
      {next !== null && <Button onClick={() => onTurn(next)}>{t("club-next-page")}</Button>}
    </div>
  );
}

interface PagedProps<Item> {
  /** Under `/api/club/`, ending in `?` or `&`. */
  list: string;
  token?: string;
  empty: string;
  children: (item: Item, place: number) => ComponentChildren;
}

/** A list of the club that keeps itself fresh. */
export function Paged<Item>({ list, token, empty, children }: PagedProps<Item>) {
  const [turned, setTurned] = useState({ list, offset: 0 });
  const offset = turned.list === list ? turned.offset : 0;
  const { latest, error, reload, poll } = useApi<ClubPage<Item>>(
    `/api/club/${list}offset=${offset}`,
    { token },
  );
  useEvery(4_000, () => document.hidden || error !== undefined || poll());
  if (error !== undefined) return <Failure error={error} retry={reload} />;
  if (!latest) return <Loading />;
  return (
    <>
      {latest.items.length === 0 ? (
        <p class="muted">{empty}</p>
      ) : (
        <ul class="club-list">{latest.items.map((item, i) => children(item, offset + i + 1))}</ul>
      )}
      <Turner offset={offset} next={latest.next} onTurn={(to) => setTurned({ list, offset: to })} />
    </>
  );
}
