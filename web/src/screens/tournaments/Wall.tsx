import { useEffect, useState } from "preact/hooks";
import type { RouteProps } from "../../shell/screen";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { Boards } from "./Boards";
import { type Desk, Loaded } from "./Loaded";
import { Standings } from "./Standings";
import { describeProgress } from "./words";

/** Nobody scrolls a projector, so long lists turn their pages. These fill a screen of 16 by 9. */
const [BOARDS, LINES] = [6, 12];
const TURN_MS = 8000;

function WallList({ desk: { view, page, players } }: { desk: Desk }) {
  const [turn, setTurn] = useState(0);
  const [turning, setTurning] = useState(true);
  useEffect(() => {
    if (!turning) return;
    const timer = setInterval(() => setTurn((turn) => turn + 1), TURN_MS);
    return () => clearInterval(timer);
  }, [turning]);
  const range = (count: number, size: number): [number, number] => {
    const first = (turn % Math.max(1, Math.ceil(count / size))) * size;
    return [first, first + size];
  };
  const round = view.over ? undefined : view.rounds.at(-1);
  const actions = (
    <>
      {view.standings.length > LINES && (
        <Button aria-pressed={!turning} onClick={() => setTurning(!turning)}>
          {t("tournaments-hold")}
        </Button>
      )}
      <Button icon="close" label={t("close")} href={page} />
    </>
  );
  return (
    <div class="tournaments-wall">
      <Page title={view.name} lead={describeProgress(view)} actions={actions}>
        <div class="tournaments-columns no-print">
          {round && (
            <div class="stack">
              <Boards round={round} players={players} range={range(round.games.length, BOARDS)} />
            </div>
          )}
          <Standings
            view={view}
            players={players}
            brief={view.standings.slice(...range(view.standings.length, LINES))}
          />
        </div>
        <div class="tournaments-paper">
          <Standings view={view} players={players} />
        </div>
      </Page>
    </div>
  );
}

export default function Wall({ params }: RouteProps) {
  return <Loaded id={params.id}>{(desk) => <WallList desk={desk} />}</Loaded>;
}
