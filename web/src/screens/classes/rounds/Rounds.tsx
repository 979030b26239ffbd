import { useState } from "preact/hooks";
import type { ClassBoards } from "../../../api/generated/ClassBoards";
import type { ClassRound } from "../../../api/generated/ClassRound";
import { useApi } from "../../../api/useApi";
import { Diagram } from "../../../board/Diagram";
import { sideOf } from "../../../board/position";
import { StoneIcon } from "../../../board/StoneIcon";
import { gamePage } from "../../../game/paths";
import { describeResult } from "../../../game/words";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { Page } from "../../../ui/Page";
import { classPath, send, type TeacherProps } from "../room";
import { useEvery } from "../../../api/useEvery";
import { ChangePair } from "./ChangePair";
import { flagOf } from "./flags";
import { NewRound } from "./NewRound";
import { Table } from "./Table";

function Boards({ room, desk, round }: TeacherProps & { round: ClassRound }) {
  const { data, poll } = useApi<ClassBoards>(classPath(room.id, "/boards"));
  useEvery(1_000, poll);
  const [open, setOpen] = useState<string>();
  const nameOf = (id: string) =>
    desk.pupils.find((pupil) => pupil.id === id)?.name ?? t(`class-${id}`);
  const opened = round.games.find(({ id }) => id === open);
  return (
    <div class="class-boards">
      {round.games.map((pair) => {
        const game = data?.games.find(({ id }) => id === pair.id);
        if (!data || !game) return null;
        const flag = flagOf(game, pair, data, round.paused);
        return (
          <button
            key={pair.id}
            type="button"
            class="class-board"
            data-flag={flag?.kind}
            onClick={() => setOpen(pair.id)}
          >
            <Diagram position={game} lastMove={game.last_move} />
            {(["black", "white"] as const).map((color) => (
              <span key={color}>
                <StoneIcon color={sideOf(game, color)} /> {nameOf(pair[color])}
              </span>
            ))}
            {flag ? (
              <strong class="small">
                <Icon name="warning" />{" "}
                {t(`class-flag-${flag.kind}`, {
                  name: "color" in flag ? nameOf(pair[flag.color]) : "",
                })}
              </strong>
            ) : (
              <span class="muted small">
                {game.result === null
                  ? t("class-moves", { count: game.move_count })
                  : describeResult(game)}
              </span>
            )}
          </button>
        );
      })}
      {opened && (
        <Table
          id={room.id}
          game={opened.id}
          title={`${nameOf(opened.black)} — ${nameOf(opened.white)}`}
          onClose={() => setOpen(undefined)}
        />
      )}
    </div>
  );
}

export function Rounds(props: TeacherProps) {
  const {
    room,
    desk: { round },
  } = props;
  const [dialog, setDialog] = useState<"round" | "pair">();
  const close = () => setDialog(undefined);
  if (room.tournament !== null || !round)
    return (
      <Page title={room.name} narrow>
        {room.tournament !== null && (
          <Button kind="primary" href={`/tournaments/${room.tournament}`}>
            {t("class-open-tournament")}
          </Button>
        )}
        <div class="sheet">
          <NewRound {...props} />
        </div>
      </Page>
    );
  const pause = () =>
    send(room.id, "/pause", { method: "PUT", body: { paused: !round.paused }, repeatable: true });
  const actions = (
    <div class="row">
      {room.game !== null && <Button href={gamePage(room.game)}>{t("class-your-game")}</Button>}
      <Button kind={round.paused ? "primary" : "plain"} onClick={pause}>
        {t(round.paused ? "class-go-on" : "class-pause")}
      </Button>
      <Button onClick={() => setDialog("pair")}>{t("class-change-pair")}</Button>
      <Button kind={round.paused ? "plain" : "primary"} onClick={() => setDialog("round")}>
        {t("class-new-round")}
      </Button>
    </div>
  );
  return (
    <Page title={t("class-round", { number: round.number })} actions={actions}>
      <Boards {...props} round={round} />
      {dialog === "round" && (
        <Dialog title={t("class-new-round")} onClose={close}>
          <NewRound {...props} onStarted={close} />
        </Dialog>
      )}
      {dialog === "pair" && <ChangePair {...props} onClose={close} />}
    </Page>
  );
}
