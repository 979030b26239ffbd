import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { kindOf } from "../../board/kind";
import { colorAt, groupAt, type Illegal, sideOf } from "../../board/position";
import { explainIllegal } from "../../board/speech";
import type { GameProps } from "../../game/LiveGame";
import { useOverlay } from "../../game/useOverlay";
import { isComputer } from "../../game/words";
import { preferences } from "../../shell/preferences";
import { Slot } from "../../shell/Slot";
import { t } from "../../text/language";
import { announce } from "../../ui/announce";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Notice";
import { hasMoved } from "./moves";
import { Resign } from "./Resign";
import { Status } from "./Status";

function status({ live, game }: GameProps): string {
  if (game.stones_to_place > 0) return t("game-place-handicap", { count: game.stones_to_place });
  if (isComputer(game, game.turn)) return t("game-thinking");
  if (!live.own) return t("game-to-play", { color: sideOf(game, game.turn) });
  return t(live.own === game.turn ? "game-your-move" : "game-their-move");
}

function Refusal({ game, illegal }: Pick<GameProps, "game"> & { illegal: Illegal }) {
  const notice = useRef<HTMLDivElement>(null);
  const group = groupAt(game, illegal.at);
  const isTaken = colorAt(game, illegal.at) !== undefined;
  useEffect(() => {
    announce(explainIllegal(illegal));
    // A tap on a stone is a question more often than a mistake, and must not move the board.
    if (!isTaken) notice.current?.scrollIntoView({ block: "nearest" });
  }, [illegal, isTaken]);
  return (
    <div class="prompt" ref={notice}>
      <Notice tone={isTaken ? "info" : "bad"}>
        {explainIllegal(illegal)}{" "}
        {group
          ? t("game-liberties", { count: group.liberties.length })
          : kindOf(game).hasGroups && <Slot name="illegal-move" props={{ code: illegal.code }} />}
      </Notice>
    </div>
  );
}

/** The move that is on its way to the server. */
function sentMove({ live }: GameProps): string | undefined {
  return live.pending.value.find(({ type }) => type === "move")?.at;
}

/** At one screen a quick second move waits its turn; elsewhere it would be out of turn. */
export function mayMove({ live, game }: GameProps): boolean {
  return live.plays(game.turn) && (!live.own || sentMove({ live, game }) === undefined);
}

interface PlayingProps extends GameProps {
  /** The button for what this game lets a player do instead of moving. */
  instead: ComponentChildren;
  /** A sentence on the position. A refused move takes its place. */
  remark: string | undefined;
  /** The answer to what the player asked. It takes the heading's place, to be seen with the board. */
  answer?: string | undefined;
  /** A question about the board, with its buttons. It takes that place too. */
  question?: ComponentChildren;
  above?: ComponentChildren;
  below?: ComponentChildren;
}

/** The panel of a game in play, as far as Go and Dots share it. */
export function Playing(props: PlayingProps) {
  const { live, game, instead, remark, answer, question, above, below } = props;
  const [refused, setRefused] = useState<Illegal>();
  useEffect(() => setRefused(undefined), [game.moves.length]);
  const sending = sentMove({ live, game });
  const unplaced = sending !== undefined && !colorAt(game, sending);
  useOverlay(live, {
    atari: preferences.atari.value,
    ghosts: unplaced ? [{ at: sending, color: game.turn }] : undefined,
    onPlay: mayMove({ live, game }) ? (at) => live.act({ type: "move", at }) : undefined,
    onIllegal: setRefused,
  });

  return (
    <>
      <div class="game-lead" hidden={Boolean(question) || Boolean(live.own && game.message?.code)}>
        <div class={answer ? "visually-hidden" : undefined}>
          <Status>{status({ live, game })}</Status>
        </div>
        <p class="game-answer" role="status">
          {answer}
        </p>
      </div>
      {question}
      {live.mayAct && (
        <div class="game-actions game-turn">
          {instead}
          {!game.message && (
            <Button
              icon="undo"
              disabled={!hasMoved(game, live.own) || game.undo_request !== null}
              onClick={() => live.act({ type: "undo" })}
            >
              {t("game-undo")}
            </Button>
          )}
          <Resign live={live} game={game} atOneScreen={game.turn} />
        </div>
      )}
      <div class="game-remarks">
        {above}
        {refused ? (
          <Refusal game={game} illegal={refused} />
        ) : (
          remark && <p class="muted">{remark}</p>
        )}
        {below}
      </div>
    </>
  );
}
