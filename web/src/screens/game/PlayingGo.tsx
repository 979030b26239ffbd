import { describeAtari } from "../../board/speech";
import type { GameProps } from "../../game/LiveGame";
import { preferences } from "../../shell/preferences";
import { Slot } from "../../shell/Slot";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { PassNotice } from "./computer/PassNotice";
import { useAdvice } from "./computer/useAdvice";
import { usePassing } from "./computer/usePassing";
import { moverOf, trailingPasses } from "./moves";
import { mayMove, Playing } from "./Playing";

/** The one thing most worth saying about the position, if there is any. */
function remark({ live, game }: GameProps): string | undefined {
  const { moves, groups, turn, capture_goal } = game;
  if (moves.at(-1) === "pass") {
    const passed = t("board-passed", { color: moverOf(game, moves.length) });
    if (capture_goal !== null) return `${passed} ${t("game-capture-passes")}`;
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

export function PlayingGo(props: GameProps) {
  const { live, game } = props;
  const passing = usePassing(props);
  const advice = useAdvice(props);
  return (
    <Playing
      {...props}
      remark={remark(props)}
      answer={advice.answer}
      instead={
        <Button
          icon="pass"
          disabled={!mayMove(props) || game.stones_to_place > 0}
          kind={passing.due ? "primary" : "plain"}
          aria-busy={passing.asked && !passing.looseEnds}
          onClick={passing.ask}
        >
          {t("game-pass")}
        </Button>
      }
      above={
        <>
          {game.opponent === "computer" && live.own && advice.buttons}
          <PassNotice live={live} passing={passing} />
        </>
      }
      below={<Slot name="game-panel" props={{ live }} />}
    />
  );
}
