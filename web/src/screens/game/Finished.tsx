import { sideOf } from "../../board/position";
import { StoneIcon } from "../../board/StoneIcon";
import { Speech } from "../../characters/Speech";
import type { GameProps } from "../../game/LiveGame";
import { linkToReplay } from "../../game/paths";
import { useOverlay } from "../../game/useOverlay";
import { describeResult, isFullGo, winnerOf } from "../../game/words";
import { Slot } from "../../shell/Slot";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { NextGame } from "./computer/NextGame";
import { Rematch } from "./friend/Rematch";
import { sceneAt } from "../../game/countSteps";
import { CountTable } from "../../game/CountTable";
import { Cheer } from "./Cheer";
import { Explained } from "./Explained";
import { Status } from "./Status";
import { showUngrounded } from "./ungrounded";

function Again({ live, game }: GameProps) {
  if (game.opponent === "friend") return <Rematch live={live} game={game} />;
  if (!live.seat.value) return null;
  if (game.opponent === "computer" && isFullGo(game)) return <NextGame game={game} />;
  return (
    <Button icon="redo" href={linkToReplay(game)}>
      {t("game-again")}
    </Button>
  );
}

function Result({ live, game }: GameProps) {
  const { count, result } = game;
  useOverlay(live, count ? { ...sceneAt(game, count), pointLiberties: false } : undefined);
  useOverlay(live, game.grounded ? showUngrounded(game) : undefined);
  const winner = winnerOf(result);
  const won = winner !== undefined && winner === live.own;
  return (
    <>
      <div class="game-result" data-won={won}>
        {won && <Cheer />}
        {winner && <StoneIcon color={sideOf(game, winner)} />}
        <div>
          <Status>{t(won ? "game-you-won" : "game-over")}</Status>
          <p>{describeResult(game, game.moves.at(-1))}</p>
        </div>
      </div>
      {game.grounded && (
        <p>{t("dots-grounded", { color: game.grounded, count: game.ungrounded.length })}</p>
      )}
      <div class="game-offers">
        <Slot name="game-result" props={{ game }} />
        <Again live={live} game={game} />
      </div>
      {game.character && live.own && winner && (
        <Speech character={game.character}>
          {t(won ? `beaten-${game.character}` : "character-won")}
        </Speech>
      )}
      {count && <CountTable count={count} />}
    </>
  );
}

export function Finished(props: GameProps) {
  return (
    <Explained {...props}>
      <Result {...props} />
    </Explained>
  );
}
