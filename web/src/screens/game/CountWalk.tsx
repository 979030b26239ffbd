import { useState } from "preact/hooks";
import type { Count } from "../../api/generated/Count";
import type { GameProps } from "../../game/LiveGame";
import { useOverlay } from "../../game/useOverlay";
import { describeResult } from "../../game/words";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Switch } from "../../ui/Switch";
import { sceneAt, type Step, stepsOf } from "../../game/countSteps";
import { CountTable } from "../../game/CountTable";
import { Status } from "./Status";

function explain({ dead, neutral, lines, method, result }: Count, step: Step): string {
  switch (step) {
    case "dead":
      return t("game-step-dead", { count: dead.length });
    case "neutral":
      return t("game-step-neutral", { count: neutral.length });
    case "komi":
      return t("game-step-komi", { count: lines.white.komi });
    case "total":
      return describeResult({ result });
    default:
      return t(`game-step-${step}`, { method });
  }
}

const lead = ({ lines }: Count) => lines.black.total - lines.white.total;

interface CountWalkProps extends GameProps {
  count: Count;
  onClose: () => void;
}

/** Goes through a count step by step, by the game's own method or by the other one. */
export function CountWalk({ live, game, count: own, onClose }: CountWalkProps) {
  const [index, setIndex] = useState(0);
  const [switched, setSwitched] = useState(false);
  const other = game.other_count;
  const count = switched && other ? other : own;
  const steps = stepsOf(count);
  const at = Math.min(index, steps.length - 1);
  const step = steps[at] ?? "total";
  useOverlay(live, {
    ...sceneAt(game, count, step),
    lastMove: null,
    pointLiberties: false,
    quiet: true,
  });

  return (
    <>
      <div class="game-walk-head">
        <Status>{t("game-step", { number: at + 1, total: steps.length })}</Status>
        <Button kind="quiet" icon="close" label={t("close")} onClick={onClose} />
      </div>
      <p class="game-walk-text" aria-live="polite">
        {explain(count, step)}
      </p>
      <div class="game-actions">
        <Button icon="back" disabled={at === 0} onClick={() => setIndex(at - 1)}>
          {t("game-step-back")}
        </Button>
        <Button kind="primary" onClick={() => (step === "total" ? onClose() : setIndex(at + 1))}>
          {t(step === "total" ? "game-step-done" : "game-step-next")}
        </Button>
      </div>
      <CountTable count={count} upTo={step} />
      {other && (
        <Switch
          label={t(`game-count-by-${other.method}`)}
          checked={switched}
          onChange={(on) => {
            setSwitched(on);
            if (step === "total") setIndex(Infinity);
          }}
        />
      )}
      {other && switched && (
        <p class="muted small">
          {t("game-methods-agree")}{" "}
          {t("game-methods-differ", { count: Math.abs(lead(own) - lead(other)) })}
        </p>
      )}
    </>
  );
}
