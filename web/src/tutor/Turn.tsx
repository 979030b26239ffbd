import type { Color } from "../board/position";
import { StoneIcon } from "../board/StoneIcon";
import { t } from "../text/language";

/** Says which stones the learner is placing. */
export function Turn({ color }: { color: Color }) {
  return (
    <p class="muted small">
      <StoneIcon color={color} /> {t("tutor-turn", { color })}
    </p>
  );
}
