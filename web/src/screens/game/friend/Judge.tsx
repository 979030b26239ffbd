import { useMemo, useState } from "preact/hooks";

import type { JudgeView } from "../../../api/generated/JudgeView";
import { useEvery } from "../../../api/useEvery";
import { t } from "../../../text/language";
import { formatTime } from "../clockFace";

/** Says when the judge will end a count between strangers. */
export function Judge({ judge }: { judge: JudgeView }) {
  const due = useMemo(() => Date.now() + judge.within, [judge]);
  const [, setTick] = useState(0);
  useEvery(1_000, () => setTick((tick) => tick + 1));
  return (
    <p class="muted small">
      {t("friend-judge-within", { time: formatTime(Math.max(0, due - Date.now())) })}
    </p>
  );
}
