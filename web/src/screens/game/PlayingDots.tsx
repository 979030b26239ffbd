import { useState } from "preact/hooks";
import { opposite } from "../../board/position";
import type { GameProps } from "../../game/LiveGame";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { mayMove, Playing } from "./Playing";

export function PlayingDots(props: GameProps) {
  const { live, game } = props;
  const [asking, setAsking] = useState(false);
  const score = game.if_grounded ?? game.captures;
  const [own, other] = [score[game.turn], score[opposite(game.turn)]];
  const wins = own > other && mayMove(props);
  const goal = t("game-dots-goal", { count: game.capture_goal ?? 0 });
  const start = game.moves.length < 2 && live.plays(game.turn) ? `${t("dots-first-move")} ` : "";

  return (
    <Playing
      {...props}
      remark={wins ? t("dots-ground-wins") : start + goal}
      instead={
        <Button
          icon="ground"
          kind={wins ? "primary" : "plain"}
          disabled={!mayMove(props)}
          onClick={() => setAsking(true)}
        >
          {t("dots-ground")}
        </Button>
      }
      below={
        asking && (
          <Confirm
            title={t("dots-ground-title")}
            action={t("dots-ground")}
            onConfirm={() => live.act({ type: "ground" })}
            onClose={() => setAsking(false)}
          >
            <p>{t("dots-ground-text")}</p>
            <p>
              <strong>
                {t("dots-ground-score", { own, other, lead: Math.sign(own - other) })}
              </strong>
            </p>
          </Confirm>
        )
      }
    />
  );
}
