import { useEffect, useRef, useState } from "preact/hooks";
import { groupAt, type Illegal } from "../../board/position";
import { describeAtari, explainIllegal } from "../../board/speech";
import type { GameProps } from "../../game/LiveGame";
import { useOverlay } from "../../game/useOverlay";
import { isComputer } from "../../game/words";
import { preferences } from "../../shell/preferences";
import { Slot } from "../../shell/Slot";
import { t } from "../../text/language";
import { announce } from "../../ui/announce";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Notice } from "../../ui/Notice";
import { Advice } from "../computer/Advice";
import { PassNotice } from "../computer/PassNotice";
import { usePassing } from "../computer/usePassing";
import { hasMoved, moverOf, trailingPasses } from "./moves";
import { Status } from "./Status";

function status({ live, game }: GameProps): string {
  if (game.stones_to_place > 0) return t("game-place-handicap", { count: game.stones_to_place });
  if (isComputer(game, game.turn)) return t("game-thinking");
  if (!live.own) return t("game-to-play", { color: game.turn });
  return t(live.own === game.turn ? "game-your-move" : "game-their-move");
}

/** The one thing most worth saying about the position, if there is any. */
function remark({ live, game }: GameProps): string | undefined {
  const { moves, groups, turn, capture_goal } = game;
  if (moves.at(-1) === "pass") {
    const passed = t("board-passed", { color: moverOf(game, moves.length) });
    if (game.rules === "aga") return `${passed} ${t("game-pass-white-last")}`;
    // An even run of passes means that the players have come back from counting.
    if (trailingPasses(game) % 2 === 1) return `${passed} ${t("game-pass-ends")}`;
  }
  const ataris = preferences.atari.value
    ? groups.filter((group) => group.liberties.length === 1)
    : [];
  const atari = ataris.find(({ color }) => color === (live.own ?? turn)) ?? ataris[0];
  if (atari) return describeAtari(atari);
  if (capture_goal !== null) return t("game-capture-goal", { count: capture_goal });
  return moves.length === 0 && live.plays(turn) ? t("game-first-move") : undefined;
}

function Refusal({ game, illegal }: Pick<GameProps, "game"> & { illegal: Illegal }) {
  const notice = useRef<HTMLDivElement>(null);
  const group = groupAt(game, illegal.at);
  useEffect(() => {
    announce(explainIllegal(illegal));
    // A tap on a stone is a question more often than a mistake, and must not move the board.
    if (illegal.code !== "occupied") notice.current?.scrollIntoView({ block: "nearest" });
  }, [illegal]);
  return (
    <div class="prompt" ref={notice}>
      <Notice tone={group ? "info" : "bad"}>
        {explainIllegal(illegal)}{" "}
        {group ? (
          t("game-liberties", { count: group.liberties.length })
        ) : (
          <Slot name="illegal-move" props={{ code: illegal.code }} />
        )}
      </Notice>
    </div>
  );
}

export function Playing({ live, game }: GameProps) {
  const [refused, setRefused] = useState<Illegal>();
  const [resigning, setResigning] = useState(false);
  useEffect(() => setRefused(undefined), [game.moves.length]);
  const sending = live.pending.value.find(({ type }) => type === "move")?.at;
  // At one screen a quick second move waits its turn; elsewhere it would be out of turn.
  const toMove = live.plays(game.turn) && (!live.own || sending === undefined);
  const unplaced = sending !== undefined && !groupAt(game, sending);
  useOverlay(live, {
    atari: preferences.atari.value,
    ghosts: unplaced ? [{ at: sending, color: game.turn }] : undefined,
    onPlay: toMove ? (at) => live.act({ type: "move", at }) : undefined,
    onIllegal: setRefused,
  });
  const passing = usePassing({ live, game });
  const said = remark({ live, game });

  return (
    <>
      <Status>{status({ live, game })}</Status>
      {live.seat.value && (
        <div class="game-actions game-turn">
          <Button
            icon="pass"
            disabled={!toMove || game.stones_to_place > 0}
            kind={passing.due ? "primary" : "plain"}
            aria-busy={passing.asked && !passing.looseEnds}
            onClick={passing.ask}
          >
            {t("game-pass")}
          </Button>
          <Button
            icon="undo"
            disabled={!hasMoved(game, live.own) || game.undo_request !== null}
            onClick={() => live.act({ type: "undo" })}
          >
            {t("game-undo")}
          </Button>
          <Button icon="flag" onClick={() => setResigning(true)}>
            {t("game-resign")}
          </Button>
        </div>
      )}
      <div class="game-remarks">
        {game.opponent === "computer" && live.own && <Advice live={live} game={game} />}
        <PassNotice live={live} passing={passing} />
        {refused ? <Refusal game={game} illegal={refused} /> : said && <p class="muted">{said}</p>}
        <Slot name="game-panel" props={{ live }} />
      </div>
      {resigning && (
        <Confirm
          title={t("game-resign-title", { color: live.own ? "own" : game.turn })}
          action={t("game-resign")}
          onConfirm={() => live.act({ type: "resign", color: live.own ?? game.turn })}
          onClose={() => setResigning(false)}
        >
          <p>{t("game-resign-text", { color: live.own ?? game.turn })}</p>
        </Confirm>
      )}
    </>
  );
}
