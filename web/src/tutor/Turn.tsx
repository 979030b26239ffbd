import type { Position } from "../api/generated/Position";
import { sideOf } from "../board/position";
import { StoneIcon } from "../board/StoneIcon";
import { t } from "../text/language";

/** Says which stones or dots the learner is placing. */
export function Turn({ position }: { position: Position }) {
  const side = sideOf(position, position.turn);
  return (
    <p class="muted small">
      <StoneIcon color={side} /> {t("tutor-turn", { color: side })}
    </p>
  );
}
