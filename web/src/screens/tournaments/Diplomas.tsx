import { useState } from "preact/hooks";
import type { RouteProps } from "../../shell/screen";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Logo } from "../../ui/Logo";
import { Page } from "../../ui/Page";
import { Switch } from "../../ui/Switch";
import { type Desk, Loaded } from "./Loaded";

const PRIZES = 3;

function Sheets({ desk: { view, page } }: { desk: Desk }) {
  const [forAll, setForAll] = useState(false);
  const played = new Set(
    view.rounds.flatMap(({ games }) => games.flatMap(({ black, white }) => [black, white])),
  );
  const lines = view.standings.filter(
    ({ player, place }) => played.has(player) && (forAll || place <= PRIZES),
  );
  const actions = (
    <>
      <Button kind="primary" icon="print" onClick={() => print()}>
        {t("tournaments-print")}
      </Button>
      <Button href={page}>{t("tournaments-open")}</Button>
    </>
  );
  return (
    <div class="tournaments-diplomas">
      <Page title={t("tournaments-diplomas")} actions={actions} narrow>
        <div class="no-print">
          <Switch label={t("tournaments-for-all")} checked={forAll} onChange={setForAll} />
        </div>
        {lines.map(({ player, name, place }) => (
          <article key={player} class="tournaments-diploma">
            <Logo />
            <h2>{t("tournaments-diploma")}</h2>
            <p class="tournaments-winner">{name}</p>
            <p>
              {place <= PRIZES
                ? t("tournaments-for-place", { place })
                : t("tournaments-for-playing")}
            </p>
            <p>
              <strong>{view.name}</strong>
            </p>
            <p class="small">
              {[view.place, view.dates.replace(",", " – ")].filter(Boolean).join(" · ")}
            </p>
            <p class="tournaments-signature small">{t("tournaments-organiser")}</p>
          </article>
        ))}
      </Page>
    </div>
  );
}

export default function Diplomas({ params }: RouteProps) {
  return <Loaded id={params.id}>{(desk) => <Sheets desk={desk} />}</Loaded>;
}
