import type { LiveGame } from "../../../game/LiveGame";
import { useOverlay } from "../../../game/useOverlay";
import { t } from "../../../text/language";
import { Button } from "../../../ui/Button";
import { Prompt } from "../../../ui/Prompt";
import { describeLooseEnds, highlightLooseEnds } from "./looseEnds";
import type { Passing } from "./usePassing";

/** Says that it is time to pass, or shows why it is too early. */
export function PassNotice({ live, passing }: { live: LiveGame; passing: Passing }) {
  const { looseEnds, due } = passing;
  useOverlay(live, looseEnds && { highlights: highlightLooseEnds(looseEnds) });
  if (!looseEnds) return due ? <Prompt tone="good" text={t("computer-time-to-pass")} /> : null;
  return (
    <Prompt text={describeLooseEnds(looseEnds)}>
      <Button kind="primary" size="small" onClick={passing.withdraw}>
        {t("computer-play-on")}
      </Button>
      <Button size="small" onClick={passing.ask}>
        {t("computer-pass-anyway")}
      </Button>
    </Prompt>
  );
}
