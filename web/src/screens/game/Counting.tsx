import type { Count } from "../../api/generated/Count";
import type { Loose } from "../../api/generated/Loose";
import { colorAt, opposite } from "../../board/position";
import type { GameProps } from "../../game/LiveGame";
import { useOverlay } from "../../game/useOverlay";
import { winnerOf } from "../../game/words";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Notice";
import { Prompt } from "../../ui/Prompt";
import { describeLooseEnds, hasLooseEnds, highlightLooseEnds } from "./computer/looseEnds";
import { useAnswer } from "./computer/useAnswer";
import { sceneAt } from "../../game/countSteps";
import { CountTable } from "../../game/CountTable";
import { Explained } from "./Explained";
import { Judge } from "./friend/Judge";
import { Resign } from "./Resign";
import { Status } from "./Status";

function standing({ result }: Count): string {
  const color = winnerOf(result);
  return color
    ? t("game-count-lead", { color, count: Number(result.slice(2)) })
    : t("game-count-level");
}

function Marking({ live, game, count }: GameProps & { count: Count }) {
  const seated = live.mayAct;
  const mark = (at: string) => colorAt(game, at) && live.act({ type: "mark", at });
  const { data } = useAnswer<Loose>({ live, game }, seated && "loose-ends");
  // Unsettled stones already carry their question marks.
  const borders = data && { ...data, unsettled: [] };
  const objects = game.objections.length > 0;
  useOverlay(live, {
    highlights: objects
      ? [{ points: game.objections, tone: "bad" }]
      : borders && highlightLooseEnds(borders),
    ...sceneAt(game, count),
    unsure: game.unsure,
    pointLiberties: false,
    onPoint: seated && game.can_mark ? mark : undefined,
  });
  const { own } = live;
  const accepted = own !== undefined && game.accepted[own];

  return (
    <>
      <Status>{objects ? t("game-count-objected") : standing(count)}</Status>
      {objects && (
        <Prompt tone="bad" text={t("game-count-objection", { count: game.objections.length })} />
      )}
      {seated && !objects && (
        <p class="muted">{t(game.can_mark ? "game-count-mark" : "game-count-all-alive")}</p>
      )}
      {game.unsure.length > 0 && <Notice>{t("game-count-unsure")}</Notice>}
      {hasLooseEnds(borders) && !objects && (
        <Prompt
          text={`${describeLooseEnds(borders)} ${t("game-count-close", { count: borders.open.length })}`}
        />
      )}
      {seated && (
        <div class="game-actions game-agreeing">
          <Button
            kind="primary"
            icon="check"
            disabled={accepted || objects}
            onClick={() => live.act({ type: "accept" })}
          >
            {t("game-count-accept")}
          </Button>
          <Button onClick={() => live.act({ type: "resume" })}>
            {t(game.judge?.on_dispute ? "friend-judge-ask" : "game-count-resume")}
          </Button>
          <Resign
            live={live}
            game={game}
            atOneScreen={opposite(winnerOf(count.result) ?? game.turn)}
          />
        </div>
      )}
      {game.judge && <Judge judge={game.judge} />}
      <div class="game-live" role="status">
        {accepted && <Notice>{t("game-count-you-accepted")}</Notice>}
        {own && game.accepted[opposite(own)] && (
          <Notice tone="good">{t("game-count-they-accepted")}</Notice>
        )}
      </div>
      <CountTable count={count} />
      {count.neutral.length > 0 && (
        <p class="muted small">◇ {t("count-neutral", { count: count.neutral.length })}</p>
      )}
    </>
  );
}

/** After two passes: the players agree on the dead stones, or go back to settle them. */
export function Counting({ live, game }: GameProps) {
  return (
    <Explained live={live} game={game}>
      {game.count && <Marking live={live} game={game} count={game.count} />}
    </Explained>
  );
}
