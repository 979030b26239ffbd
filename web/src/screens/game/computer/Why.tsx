import { useState } from "preact/hooks";
import type { GroupEyes } from "../../../api/generated/GroupEyes";
import { useApi } from "../../../api/useApi";
import type { Point } from "../../../board/point";
import { colorAt } from "../../../board/position";
import type { GameProps } from "../../../game/LiveGame";
import { useOverlay } from "../../../game/useOverlay";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { Failure } from "../../../ui/Failure";
import { Prompt } from "../../../ui/Prompt";
import { Status } from "../Status";
import { Rescue } from "./Rescue";

/** Says only what is on the board: the marks are the players', so "alive" may be their mistake. */
function describeEyes({ eyes, shared }: GroupEyes): string {
  if (eyes.length > 1) return t("computer-eyes", { count: eyes.length });
  if (shared.length > 0) return t("computer-eyes-shared");
  const room = eyes[0]?.length ?? 0;
  return room > 0 ? t("computer-eyes-one", { count: room }) : t("computer-eyes-none");
}

/** A living group shows its eyes, and a dead one opens a side board to try saving it on. */
export function Why({ live, game, onClose }: GameProps & { onClose: () => void }) {
  const [asked, setAsked] = useState<Point>();
  const isDead = asked !== undefined && game.dead.includes(asked);
  const [rescuing, setRescuing] = useState<Point>();
  const {
    data: group,
    error,
    reload,
  } = useApi<GroupEyes>(asked === undefined || isDead ? null : `${live.path}/eyes`, {
    body: { at: asked },
  });
  const markSpace = (space: Point[]) =>
    space.map((at) => ({ at, shape: space.length < 3 ? ("eye" as const) : ("dot" as const) }));
  useOverlay(live, {
    dead: game.dead,
    lastMove: null,
    pointLiberties: false,
    highlights: group && [{ points: group.stones, tone: "good" }, { points: group.shared }],
    marks: group?.eyes.flatMap(markSpace),
    onPoint: (at) => {
      setAsked(colorAt(game, at) ? at : undefined);
      if (game.dead.includes(at)) setRescuing(at);
    },
  });

  return (
    <>
      <div class="game-walk-head">
        <Status>{t("computer-why-title")}</Status>
        <Button kind="quiet" icon="close" label={t("close")} onClick={onClose} />
      </div>
      <p class="muted">{t("computer-why-text")}</p>
      {error !== undefined && <Failure error={error} retry={reload} />}
      {group && <Prompt text={describeEyes(group)} />}
      {group && group.eyes.length < 2 && (
        <Button onClick={() => setRescuing(asked)}>{t("computer-why-test")}</Button>
      )}
      {rescuing !== undefined && (
        <Rescue live={live} game={game} at={rescuing} onClose={() => setRescuing(undefined)} />
      )}
    </>
  );
}
