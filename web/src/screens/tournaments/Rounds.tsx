import { useState } from "preact/hooks";
import type { HandPair } from "../../api/generated/HandPair";
import type { TournamentGame } from "../../api/generated/TournamentGame";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Select } from "../../ui/Select";
import { toastError } from "../../ui/toast";
import { Boards } from "./Boards";
import { ByHand } from "./ByHand";
import { Form } from "../../ui/Form";
import type { Desk } from "./Loaded";

function NextRound({ desk, onPaired }: { desk: Desk; onPaired: () => void }) {
  const [pairs, setPairs] = useState<HandPair[]>([]);
  const number = desk.view.rounds.length + 1;
  const pair = () => desk.send("POST", "/rounds", { number, pairs }).then(onPaired);
  return (
    <div class="sheet no-print">
      <Form action={t("tournaments-pair", { round: number })} onSubmit={pair}>
        {desk.view.system !== "round-robin" && (
          <ByHand desk={desk} pairs={pairs} onChange={setPairs} />
        )}
      </Form>
    </div>
  );
}

export function Rounds({ desk }: { desk: Desk }) {
  const { view, players, send } = desk;
  const [chosen, choose] = useState<number>();
  const [undoing, setUndoing] = useState<number>();
  const last = view.rounds.at(-1);
  const round = view.rounds.find(({ number }) => number === chosen) ?? last;
  const isSettled = view.rounds.every(({ games }) => games.every(({ result }) => result !== null));
  const setResult = (game: TournamentGame, result: string | null) =>
    void send("PUT", `/games/${game.id}`, { result }).catch(toastError);
  return (
    <>
      {!round && !view.organiser && <p class="muted">{t("tournaments-no-rounds")}</p>}
      {round && (
        <>
          <div class="tournaments-round">
            <h2>{t("tournaments-round", { round: round.number })}</h2>
            {view.rounds.length > 1 && (
              <div class="no-print">
                <Select
                  label={t("tournaments-show")}
                  value={round.number}
                  values={view.rounds.map(({ number }) => number)}
                  name={(round) => t("tournaments-round", { round })}
                  onChange={choose}
                />
              </div>
            )}
          </div>
          {view.organiser && <p class="muted small no-print">{t("tournaments-how-to-score")}</p>}
          <Boards
            round={round}
            players={players}
            onResult={view.organiser ? setResult : undefined}
          />
        </>
      )}
      {view.organiser && isSettled && !view.over && (
        <NextRound key={view.rounds.length} desk={desk} onPaired={() => choose(undefined)} />
      )}
      {view.organiser && round && round === last && (
        <div class="row no-print">
          <Button kind="quiet" icon="undo" onClick={() => setUndoing(round.number)}>
            {t("tournaments-undo", { round: round.number })}
          </Button>
        </div>
      )}
      {undoing !== undefined && (
        <Confirm
          title={t("tournaments-round", { round: undoing })}
          action={t("tournaments-undo", { round: undoing })}
          onConfirm={() => send("DELETE", `/rounds/${undoing}`).catch(toastError)}
          onClose={() => setUndoing(undefined)}
        >
          <p>{t("tournaments-undo-text")}</p>
        </Confirm>
      )}
    </>
  );
}
