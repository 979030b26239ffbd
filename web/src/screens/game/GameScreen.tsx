import "./game.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { errorMessage } from "../../api/errors";
import { kindOf } from "../../board/kind";
import { type GameProps, LiveGame } from "../../game/LiveGame";
import { Unavailable } from "../../game/Unavailable";
import { describeOpponent, describeSize } from "../../game/words";
import type { RouteProps } from "../../shell/screen";
import { t } from "../../text/language";
import { BoardLayout } from "../../ui/BoardLayout";
import { Notice } from "../../ui/Notice";
import { PlayingDots } from "./PlayingDots";
import { Phrases } from "./friend/Phrases";
import { UndoRequest } from "./friend/UndoRequest";
import { WaitingRoom } from "./friend/WaitingRoom";
import { About } from "./About";
import { Counting } from "./Counting";
import { Finished } from "./Finished";
import { GameBoard } from "./GameBoard";
import { Handover } from "./Handover";
import { MoveList, Past } from "./MoveList";
import { Players } from "./Players";
import { PlayingGo } from "./PlayingGo";
import { useNews } from "./useNews";

const PLAYING = { go: PlayingGo, dots: PlayingDots };

function Panel(props: GameProps) {
  if (props.game.phase === "playing") {
    const Playing = PLAYING[kindOf(props.game).name];
    return <Playing {...props} />;
  }
  return props.game.phase === "counting" ? <Counting {...props} /> : <Finished {...props} />;
}

function Table({ live, game }: GameProps) {
  useNews(live, game);
  /** The earlier position that is being looked at, as a number of moves. */
  const [past, setPast] = useState<number>();
  useEffect(() => setPast(undefined), [game.moves.length, game.phase]);
  const show = (moves: number) =>
    setPast(moves < game.moves.length ? Math.max(1, moves) : undefined);
  const props = { live, game };
  const withFriend = game.opponent === "friend";

  return (
    <BoardLayout
      title={`${describeOpponent(game)}, ${describeSize(game)}`}
      hideTitle
      top={<Players {...props} />}
      board={<GameBoard {...props} />}
    >
      <div class="game-live" role="status">
        {!live.connected.value && (
          <Notice tone="bad">{errorMessage(live.trouble ?? t("game-reconnecting"))}</Notice>
        )}
        {game.paused && <Notice>{t("game-paused")}</Notice>}
        {live.unseated.value && <Notice>{t("friend-seat-gone")}</Notice>}
      </div>
      {withFriend && <UndoRequest {...props} />}
      {live.own && game.message?.code && <Handover code={game.message.code} game={game} />}
      {past === undefined ? <Panel {...props} /> : <Past {...props} moves={past} onShow={show} />}

      {live.seat.value === null && !live.unseated.value && <Notice>{t("game-watching")}</Notice>}
      <MoveList game={game} shown={past} onShow={show} />
      {withFriend && live.own && <Phrases live={live} />}
      <About {...props} />
    </BoardLayout>
  );
}

export default function GameScreen({ params: { id = "" } }: RouteProps) {
  const live = useMemo(() => new LiveGame(id), [id]);
  useEffect(() => {
    live.open();
    return () => live.close();
  }, [live]);

  const [game, failure] = [live.game.value, live.failure.value];
  if (!game || failure) return <Unavailable error={failure} />;
  return game.phase === "waiting" ? (
    <WaitingRoom live={live} game={game} />
  ) : (
    <Table live={live} game={game} />
  );
}
