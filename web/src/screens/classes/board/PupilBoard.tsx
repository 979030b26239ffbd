import type { ComponentChildren } from "preact";
import type { ClassRoom } from "../../../api/generated/ClassRoom";
import type { StageView } from "../../../api/generated/StageView";
import { t } from "../../../text/language";
import { Turn } from "../../../tutor/Turn";
import { BoardLayout } from "../../../ui/BoardLayout";
import { Answers, StageBoard } from "./StageBoard";

function statusOf({ asking, answer, holds, holder }: StageView): string {
  if (asking) return answer === null ? t("class-ask") : t("class-answered", { at: answer });
  if (holds) return t("class-you-hold");
  return holder === null ? t("class-watch") : t("class-holder", { name: holder });
}

export function PupilBoard({
  room,
  stage,
  children,
}: {
  room: ClassRoom;
  stage: StageView;
  children: ComponentChildren;
}) {
  const active = stage.asking || stage.holds;
  return (
    <BoardLayout
      title={room.name}
      hideTitle
      top={
        <h2 class="class-status" aria-live="polite">
          {statusOf(stage)}
        </h2>
      }
      board={<StageBoard id={room.id} stage={stage} active={active} />}
    >
      {active && <Turn position={stage.position} />}
      {stage.text && <p>{stage.text}</p>}
      <Answers stage={stage} />
      {children}
    </BoardLayout>
  );
}
