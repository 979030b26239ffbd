import "./review.css";
import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Analysis as Answer } from "../../api/generated/Analysis";
import type { ReviewId } from "../../api/generated/ReviewId";
import { useApi } from "../../api/useApi";
import type { Scene } from "../../board/overlays";
import { opposite } from "../../board/position";
import { navigate } from "../../shell/router";
import type { SlotProps } from "../../shell/screen";
import { formatNumber } from "../../text/format";
import { earlierNetwork } from "../../shell/earlierNetwork";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Failure } from "../../ui/Failure";
import { Switch } from "../../ui/Switch";
import { toastError } from "../../ui/toast";
import { describeLead } from "./lead";

const LINE = 8;

/** The lead as the player to move sees it. */
function gain({ turn }: Answer, lead: number): string {
  return formatNumber(turn === "black" ? lead : -lead, {
    maximumFractionDigits: 1,
    signDisplay: "exceptZero",
  });
}

function sceneOf(analysis: Answer, pointed: string | undefined): Omit<Scene, "position"> {
  const { candidates, ownership, turn } = analysis;
  const line = candidates.find(({ at }) => at === pointed)?.line.slice(0, LINE);
  if (line) {
    const ghosts = line.map((at, step) => ({
      at,
      color: step % 2 ? opposite(turn) : turn,
      text: `${step + 1}`,
    }));
    return { ghosts: ghosts.filter(({ at }, step) => at !== "pass" && line.indexOf(at) === step) };
  }
  const most = Math.max(...candidates.map(({ visits }) => visits));
  const marks = candidates.map(({ at, lead, visits }, rank) => ({
    at,
    text: gain(analysis, lead),
    best: rank === 0,
    weight: Math.sqrt(visits / most),
  }));
  return { ownership, candidates: marks.filter(({ at }) => at !== "pass") };
}

/** Live analysis beside the study board, and the way to a review of the whole game. */
export default function Analysis({ line, record, onOverlay, onPlay }: SlotProps["study-panel"]) {
  const [on, setOn] = useState(false);
  const [pointed, setPointed] = useState<string>();
  const using = earlierNetwork.value && `?network=${encodeURIComponent(earlierNetwork.value)}`;
  const {
    data: analysis,
    error,
    reload,
  } = useApi<Answer>(on && line ? `/api/analysis${using}` : null, { text: line, lines: true });
  useEffect(
    () => onOverlay(analysis ? sceneOf(analysis, pointed) : {}),
    [analysis, pointed, onOverlay],
  );
  useEffect(() => setPointed(undefined), [line]);
  const review = async () => {
    const { id } = await api<ReviewId>("/api/reviews", { body: await record() });
    navigate(`/review/${id}`);
  };
  const name = (at: string) => (at === "pass" ? t("pass") : at);
  return (
    <div class="review-analysis">
      <div class="review-buttons">
        <Switch label={t("review-analysis")} checked={on} onChange={setOn} />
        <Button size="small" icon="hint" onClick={() => review().catch(toastError)}>
          {t("review-offer")}
        </Button>
      </div>
      {error !== undefined && <Failure error={error} retry={reload} />}
      {on && !error && <p>{analysis ? describeLead(analysis.lead) : t("review-thinking")}</p>}
      {on && (
        <ol class="review-candidates" aria-label={t("review-candidates")}>
          {analysis?.candidates.slice(0, 4).map(({ at, lead, line: moves }) => (
            <li key={at}>
              <button
                type="button"
                onClick={() => onPlay(moves.slice(0, LINE))}
                onPointerEnter={() => setPointed(at)}
                onPointerLeave={() => setPointed(undefined)}
                onFocus={() => setPointed(at)}
                onBlur={() => setPointed(undefined)}
              >
                <strong>{name(at)}</strong> <span>{gain(analysis, lead)}</span>{" "}
                <span class="muted">{moves.slice(1, LINE).map(name).join(" ")}</span>
              </button>
            </li>
          ))}
        </ol>
      )}
    </div>
  );
}
