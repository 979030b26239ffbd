import "./tournaments.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { api, type RequestOptions } from "../../api/client";
import type { TournamentPlayer } from "../../api/generated/TournamentPlayer";
import type { TournamentView } from "../../api/generated/TournamentView";
import { hasServer } from "../../api/host";
import { useApi } from "../../api/useApi";
import { t } from "../../text/language";
import { Failure } from "../../ui/Failure";
import { Loading } from "../../ui/Loading";
import { Notice } from "../../ui/Notice";
import { Page } from "../../ui/Page";

const REFRESH_MS = 4000;

/** A tournament, and the means to change it. */
export interface Desk {
  view: TournamentView;
  /** Its page. With `/api` in front, it is its path in the API. */
  page: string;
  players: Map<string, TournamentPlayer>;
  /** Makes a change under the tournament's path, and then shows the tournament anew. */
  send: (method: RequestOptions["method"], tail: string, body?: unknown) => Promise<void>;
}

export function NeedsServer() {
  return (
    <Page title={t("tournaments-title")} narrow>
      <Notice>{t("tournaments-needs-server")}</Notice>
    </Page>
  );
}

/** Loads a tournament, and keeps it fresh while the page is in view. */
export function Loaded(props: { id?: string; children: (desk: Desk) => ComponentChildren }) {
  const page = `/tournaments/${encodeURIComponent(props.id ?? "")}`;
  const { data: view, error, reload } = useApi<TournamentView>(hasServer ? `/api${page}` : null);
  const refresh = useRef(reload);
  refresh.current = reload;
  // Counted from each answer, so that a slow one is never cut off by the next question.
  useEffect(() => {
    if (!view) return;
    const ask = () => {
      if (document.hidden) timer = window.setTimeout(ask, REFRESH_MS);
      else refresh.current();
    };
    let timer = window.setTimeout(ask, REFRESH_MS);
    return () => clearTimeout(timer);
  }, [view, error]);

  if (!hasServer) return <NeedsServer />;
  const failure = error !== undefined && <Failure error={error} retry={reload} />;
  if (!view) return <Page title={t("tournaments-title")}>{failure || <Loading />}</Page>;
  const send: Desk["send"] = (method, tail, body) =>
    api<undefined>(`/api${page}${tail}`, { method, body, repeatable: method !== "DELETE" }).finally(
      reload,
    );
  const players = new Map(view.players.map((player) => [player.id, player]));
  return (
    <>
      {failure}
      {props.children({ view, page, players, send })}
    </>
  );
}
