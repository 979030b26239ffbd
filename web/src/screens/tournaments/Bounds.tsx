import { describeRank, RANKS } from "../../characters/words";
import { t } from "../../text/language";
import { Select } from "../../ui/Select";

interface Ranks {
  /** Empty leaves it to the field. */
  bar?: string;
  floor?: string;
}

/** McMahon's bar and floor. */
export function Bounds({
  bar = "",
  floor = "30k",
  onChange,
}: Ranks & { onChange: (change: Ranks) => void }) {
  return (
    <div class="tournaments-fields">
      <Select
        label={t("tournaments-bar")}
        hint={t("tournaments-bar-hint")}
        value={bar}
        values={["", ...RANKS]}
        name={(rank) => (rank ? describeRank(rank) : t("tournaments-automatic"))}
        onChange={(bar) => onChange({ bar })}
      />
      <Select
        label={t("tournaments-floor")}
        hint={t("tournaments-floor-hint")}
        value={floor}
        values={RANKS}
        name={describeRank}
        onChange={(floor) => onChange({ floor })}
      />
    </div>
  );
}
