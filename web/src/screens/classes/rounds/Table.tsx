import { apiFile } from "../../../api/client";
import type { Game } from "../../../api/generated/Game";
import type { Ruling } from "../../../api/generated/Ruling";
import { useApi } from "../../../api/useApi";
import { Board } from "../../../board/Board";
import { gamePage, gamePath } from "../../../game/paths";
import { describeResult } from "../../../game/words";
import { navigate } from "../../../shell/router";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Failure } from "../../../ui/Failure";
import { toastError } from "../../../ui/toast";
import { classPage, send } from "../room";
import { useEvery } from "../../../api/useEvery";

interface TableProps {
  id: string;
  game: string;
  title: string;
  onClose: () => void;
}

/** One board of the round, with what a teacher can do there. */
export function Table({ id, game: gameId, title, onClose }: TableProps) {
  const { data: game, error, reload } = useApi<Game>(gamePath(gameId));
  useEvery(1_000, reload);
  const rule = (ruling: Ruling) =>
    send(id, `/games/${gameId}`, { body: { ...ruling, version: game?.version } }).then(reload);
  const review = async () => {
    const body = { sgf: await (await apiFile(`${gamePath(gameId)}/sgf`)).text() };
    if (await send(id, "/board", { method: "PUT", body, repeatable: true }))
      navigate(`${classPage(id)}?tab=board`);
  };
  const counting = game?.phase === "counting";
  return (
    <Dialog title={title} onClose={onClose}>
      {error !== undefined && <Failure error={error} />}
      {game && (
        <div class="stack">
          <div class="class-one-board">
            <Board
              position={game}
              lastMove={game.moves.at(-1) ?? null}
              dead={game.dead}
              quiet
              {...(game.count && { territory: game.count.territory })}
              {...(counting && { onPoint: (at: string) => rule({ type: "mark", at }) })}
            />
          </div>
          {counting && (
            <p>
              {t("class-settle-hint", {
                result: describeResult({ result: game.count?.result ?? null }),
              })}
            </p>
          )}
          <div class="row">
            {counting && (
              <Button kind="primary" onClick={() => rule({ type: "settle" })}>
                {t("class-settle")}
              </Button>
            )}
            {counting && (
              <Button onClick={() => rule({ type: "resume" })}>{t("class-resume")}</Button>
            )}
            {game.phase === "playing" && (
              <Button
                icon="undo"
                disabled={game.moves.length === 0}
                onClick={() => rule({ type: "take_back" })}
              >
                {t("class-take-back")}
              </Button>
            )}
            <Button icon="eye" href={gamePage(gameId)}>
              {t("class-project")}
            </Button>
            {!game.dots && (
              <Button icon="people" onClick={() => review().catch(toastError)}>
                {t("class-review")}
              </Button>
            )}
          </div>
        </div>
      )}
    </Dialog>
  );
}
