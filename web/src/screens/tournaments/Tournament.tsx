import { useState } from "preact/hooks";
import { navigate } from "../../shell/router";
import type { RouteProps } from "../../shell/screen";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { download } from "../../ui/saveFile";
import { Segmented } from "../../ui/Segmented";
import { Entrants } from "./Entrants";
import { type Desk, Loaded } from "./Loaded";
import { Rounds } from "./Rounds";
import { Settings } from "./Settings";
import { Standings } from "./Standings";
import { describeProgress } from "./words";

const TABS = ["players", "rounds", "standings"] as const;

function Tabs({ desk, asked }: { desk: Desk; asked: string | null }) {
  const { view, page } = desk;
  // Chosen once, so that the last result does not pull the page from under its typist.
  const [first] = useState(view.over ? TABS[2] : view.rounds.length > 0 ? TABS[1] : TABS[0]);
  const [editing, setEditing] = useState(false);
  const tab = TABS.find((name) => name === asked) ?? first;
  const actions = (
    <>
      <Button icon="eye" href={`${page}/wall`}>
        {t("tournaments-wall")}
      </Button>
      <Button icon="print" label={t("tournaments-print")} onClick={() => print()} />
      {view.organiser && (
        <Button
          icon="settings"
          label={t("tournaments-settings")}
          onClick={() => setEditing(true)}
        />
      )}
    </>
  );
  return (
    <Page title={view.name} lead={describeProgress(view)} actions={actions}>
      <div class="no-print">
        <Segmented
          label={t("tournaments-show")}
          hideLabel
          value={tab}
          options={TABS.map((value) => ({ value, label: t(`tournaments-tab-${value}`) }))}
          onChange={(name) => navigate(`${page}?tab=${name}`, { replace: true })}
        />
      </div>
      {tab === "players" && <Entrants desk={desk} />}
      {tab === "rounds" && <Rounds desk={desk} />}
      {tab === "standings" && (
        <>
          <Standings view={view} players={desk.players} />
          <p class="muted small">{t("tournaments-legend")}</p>
          <div class="row no-print">
            {view.over && <Button href={`${page}/diplomas`}>{t("tournaments-diplomas")}</Button>}
            <Button icon="download" onClick={() => download(`/api${page}/egd`)}>
              {t("tournaments-egd")}
            </Button>
          </div>
        </>
      )}
      {editing && <Settings desk={desk} onClose={() => setEditing(false)} />}
    </Page>
  );
}

export default function Tournament({ params, query }: RouteProps) {
  return <Loaded id={params.id}>{(desk) => <Tabs desk={desk} asked={query.get("tab")} />}</Loaded>;
}
