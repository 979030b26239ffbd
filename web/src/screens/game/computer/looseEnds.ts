import type { Loose } from "../../../api/generated/Loose";
import type { Highlight } from "../../../board/overlays";
import { t } from "../../../text/language";

export function hasLooseEnds(loose: Loose | undefined): loose is Loose {
  return (
    loose !== undefined &&
    (loose.far_from_over === true || loose.open.length + loose.unsettled.length > 0)
  );
}

export function highlightLooseEnds({ open, unsettled }: Loose): Highlight[] {
  return [{ points: open }, { points: unsettled, tone: "bad" }];
}

export function describeLooseEnds({ open, unsettled, far_from_over }: Loose): string {
  if (far_from_over) return t("computer-far-from-over");
  const borders = open.length > 0 ? [t("computer-open")] : [];
  return [...borders, ...(unsettled.length > 0 ? [t("computer-unsettled")] : [])].join(" ");
}
