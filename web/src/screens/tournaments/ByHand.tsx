import { useState } from "preact/hooks";
import type { HandPair } from "../../api/generated/HandPair";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Select";
import { toastError } from "../../ui/toast";
import type { Desk } from "./Loaded";
import { describePlayer } from "./words";

interface ByHandProps {
  desk: Desk;
  pairs: HandPair[];
  onChange: (pairs: HandPair[]) => void;
}

function Listed({ text, onRemove }: { text: string; onRemove: () => unknown }) {
  return (
    <div class="row">
      <span>{text}</span>
      <Button
        kind="quiet"
        icon="close"
        label={t("tournaments-drop", { pair: text })}
        onClick={onRemove}
      />
    </div>
  );
}

/** Pairs that the next round must have, and pairs that no round should. */
export function ByHand({ desk: { view, players, send }, pairs, onChange }: ByHandProps) {
  const [black, setBlack] = useState("");
  const [white, setWhite] = useState("");
  const [handicap, setHandicap] = useState(0);
  const apart = view.organiser?.apart ?? [];
  const name = (id: string) => describePlayer(players.get(id));
  const choices = {
    values: ["", ...view.players.filter((it) => !it.withdrawn).map(({ id }) => id)],
    name,
  };
  const isPair = black !== "" && white !== "" && black !== white;
  const setApart = (apart: string[][]) => send("PATCH", "", { apart }).catch(toastError);
  const clear = () => [setBlack, setWhite].forEach((set) => set(""));
  const fix = () => {
    onChange([...pairs, { black, white, handicap }]);
    clear();
  };
  return (
    <details class="no-print">
      <summary>{t("tournaments-by-hand")}</summary>
      <div class="stack">
        <div class="tournaments-fields">
          <Select label={t("black")} value={black} onChange={setBlack} {...choices} />
          <Select label={t("white")} value={white} onChange={setWhite} {...choices} />
          <Select
            label={t("tournaments-handicap")}
            value={handicap}
            values={[...Array(10).keys()]}
            onChange={setHandicap}
          />
        </div>
        <div class="row">
          <Button disabled={!isPair} onClick={fix}>
            {t("tournaments-fix")}
          </Button>
          <Button
            disabled={!isPair}
            onClick={() => setApart([...apart, [black, white]]).then(clear)}
          >
            {t("tournaments-part")}
          </Button>
        </div>
        {pairs.map((pair, index) => (
          <Listed
            key={index}
            text={t("tournaments-fixed", { black: name(pair.black), white: name(pair.white) })}
            onRemove={() => onChange(pairs.filter((it) => it !== pair))}
          />
        ))}
        {apart.map((pair, index) => (
          <Listed
            key={index}
            text={t("tournaments-parted", { first: name(pair[0]), second: name(pair[1]) })}
            onRemove={() => setApart(apart.filter((it) => it !== pair))}
          />
        ))}
      </div>
    </details>
  );
}
