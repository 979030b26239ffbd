import { useState } from "preact/hooks";
import { StoneIcon } from "../../board/StoneIcon";
import type { GameProps } from "../../game/LiveGame";
import { useOverlay } from "../../game/useOverlay";
import { describeResult, winnerOf } from "../../game/words";
import { site } from "../../shell/site";
import { Slot } from "../../shell/Slot";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Rematch } from "../friend/Rematch";
import { linkToReplay } from "../new-game/choices";
import { sceneAt } from "./countSteps";
import { CountTable } from "./CountTable";
import { CountWalk } from "./CountWalk";
import { Status } from "./Status";

function Result({ live, game, onWalk }: GameProps & { onWalk: () => void }) {
  const { count, result } = game;
  useOverlay(live, count ? { ...sceneAt(game, count), pointLiberties: false } : undefined);
  const winner = winnerOf(result);
  const won = winner !== undefined && winner === live.own;
  return (
    <>
      <div class="game-result" data-won={won}>
        {winner && <StoneIcon color={winner} />}
        <div>
          <Status>{t(won ? "game-you-won" : "game-over")}</Status>
          <p>{describeResult(result ?? "")}</p>
        </div>
      </div>
      <div class="game-offers">
        <Slot name="game-result" props={{ gameId: game.id }} />
        {game.opponent === "friend" ? (
          <Rematch live={live} game={game} />
        ) : (
          !site.value?.guest && (
            <Button icon="redo" href={linkToReplay(game)}>
              {t("game-again")}
            </Button>
          )
        )}
      </div>
      {count && (
        <>
          <CountTable count={count} />
          <div class="game-links">
            <Button kind="quiet" size="small" icon="territory" onClick={onWalk}>
              {t("game-count-walk")}
            </Button>
          </div>
        </>
      )}
    </>
  );
}

export function Finished({ live, game }: GameProps) {
  const [walking, setWalking] = useState(false);
  return walking && game.count ? (
    <CountWalk live={live} game={game} count={game.count} onClose={() => setWalking(false)} />
  ) : (
    <Result live={live} game={game} onWalk={() => setWalking(true)} />
  );
}
