import { useState } from "preact/hooks";
import { opposite } from "../../board/position";
import type { GameProps } from "../../game/LiveGame";
import { useOverlay } from "../../game/useOverlay";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Prompt } from "../../ui/Prompt";
import { mayMove, Playing } from "./Playing";
import { showUngrounded } from "./ungrounded";

export function PlayingDots(props: GameProps) {
  const { live, game } = props;
  const [askedAt, setAskedAt] = useState<number>();
  const asking = askedAt === game.moves.length;
  useOverlay(live, asking ? showUngrounded(game) : undefined);
  const score = game.if_grounded ?? game.captures;
  const [own, other] = [score[game.turn], score[opposite(game.turn)]];
  const wins = own > other && mayMove(props);
  const goal = t("game-dots-goal", { count: game.capture_goal ?? 0 });
  const start = game.moves.length < 2 && live.plays(game.turn) ? `${t("dots-first-move")} ` : "";
  const cost = t("dots-ground-text", { count: game.ungrounded.length });
  const result = t("dots-ground-score", { own, other, lead: Math.sign(own - other) });

  return (
    <Playing
      {...props}
      remark={wins ? t("dots-ground-wins") : start + goal}
      instead={
        <Button
          icon="ground"
          kind={wins ? "primary" : "plain"}
          disabled={!mayMove(props)}
          onClick={() => setAskedAt(game.moves.length)}
        >
          {t("dots-ground")}
        </Button>
      }
      question={
        asking && (
          <Prompt text={`${cost} ${result}`}>
            <Button size="small" onClick={() => setAskedAt(undefined)}>
              {t("computer-play-on")}
            </Button>
            <Button kind="danger" size="small" onClick={() => live.act({ type: "ground" })}>
              {t("dots-ground-confirm")}
            </Button>
          </Prompt>
        )
      }
    />
  );
}
