import "../library.css";

import { useState } from "preact/hooks";

import { player } from "../../../api/acting";
import { api } from "../../../api/client";
import type { LibraryGames } from "../../../api/generated/LibraryGames";
import type { OwnGames } from "../../../api/generated/OwnGames";
import { useApi } from "../../../api/useApi";
import { loadPlayer } from "../../../shell/player";
import type { RouteProps } from "../../../shell/screen";
import { unreviewed } from "../../../shell/site";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Dialog";
import { Failure } from "../../../ui/Failure";
import { TextField } from "../../../ui/Form";
import { Loading } from "../../../ui/Loading";
import { Page } from "../../../ui/Page";
import { Select } from "../../../ui/Select";
import { toast, toastError } from "../../../ui/toast";
import { ask, offsetIn } from "./asked";
import { GameLinks } from "./GameLinks";

const TYPING_MS = 150;
const FURTHER = ["event", "from", "to", "size", "result", "collection"];

async function reviewAsOwn(query: URLSearchParams): Promise<void> {
  const { reviews } = await api<OwnGames>(`/api/library/mine?${query}`, {
    method: "POST",
    repeatable: true,
  });
  await loadPlayer();
  const whose = player.peek()?.id ?? "";
  unreviewed.value = {
    ...unreviewed.peek(),
    [whose]: [...new Set([...reviews, ...(unreviewed.peek()[whose] ?? [])])],
  };
  toast(t("many-mine-started", { count: reviews.length }));
}

function Filters({ query, collections }: { query: URLSearchParams; collections: string[] }) {
  const bound = (name: string) => ({
    label: t(`many-by-${name}`),
    value: query.get(name) ?? "",
    onChange: (value: string) => ask({ [name]: value }),
  });
  const [isOpen] = useState(FURTHER.some((name) => query.has(name)));
  const results = ["", "black", "white", ...(query.has("player") ? ["won", "lost"] : [])];
  return (
    <div class="sheet stack">
      <TextField {...bound("player")} />
      <details open={isOpen}>
        <summary>{t("many-filters")}</summary>
        <div class="library-filters">
          <TextField {...bound("from")} hint={t("many-date-hint")} />
          <TextField {...bound("to")} />
          <Select
            {...bound("size")}
            values={["", "9", "13", "19"]}
            name={(size) => (size ? `${size}×${size}` : t("many-any"))}
          />
          <Select
            {...bound("result")}
            values={results}
            name={(result) => t(result ? `many-result-${result}` : "many-any")}
          />
          <TextField {...bound("event")} />
          <Select
            {...bound("collection")}
            values={["", ...collections]}
            name={(name) => name || t("many-any")}
          />
        </div>
      </details>
    </div>
  );
}

export default function AllGames({ query }: RouteProps) {
  const {
    latest: list,
    error,
    reload,
  } = useApi<LibraryGames>(`/api/library?${query}`, { settle: TYPING_MS });
  const [deleting, setDeleting] = useState(false);
  const collection = query.get("collection") ?? "";
  const records = new Map(Object.entries(list?.collections ?? {})).get(collection);
  const remove = async () => {
    for (const id of records ?? []) await api(`/api/records/${id}`, { method: "DELETE" });
    ask({ collection: "" });
  };
  const add = (
    <Button kind={list?.total === 0 ? "primary" : "plain"} icon="plus" href="/library/add">
      {t("many-title")}
    </Button>
  );
  return (
    <Page title={t("many-games")} actions={add} narrow>
      {list?.total === 0 ? (
        <p class="muted">{t("many-none")}</p>
      ) : (
        list && <Filters query={query} collections={Object.keys(list.collections)} />
      )}
      {error !== undefined ? <Failure error={error} retry={reload} /> : !list && <Loading />}
      {list && list.total > 0 && (
        <>
          <div class="row">
            <p role="status">{t("many-found", { count: list.found, total: list.total })}</p>
            {query.has("player") && list.found > 0 && (
              <Button icon="person" onClick={() => reviewAsOwn(query).catch(toastError)}>
                {t("many-mine")}
              </Button>
            )}
            {records && (
              <Button kind="quiet" icon="trash" onClick={() => setDeleting(true)}>
                {t("many-delete")}
              </Button>
            )}
          </div>
          {!query.has("player") && <p class="muted small">{t("many-mine-hint")}</p>}
          <GameLinks
            list={list}
            offset={offsetIn(query)}
            onTurn={(offset) => {
              ask({ offset: `${offset}` });
              scrollTo(0, 0);
            }}
          />
        </>
      )}
      {deleting && (
        <Confirm
          title={collection}
          action={t("library-delete")}
          onConfirm={() => remove().catch(toastError)}
          onClose={() => setDeleting(false)}
        >
          <p>{t("many-delete-warning")}</p>
        </Confirm>
      )}
    </Page>
  );
}
