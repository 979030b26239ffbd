import type { GuessVerdict } from "../../api/generated/GuessVerdict";
import type { GuessView } from "../../api/generated/GuessView";
import { useApi } from "../../api/useApi";
import { Board } from "../../board/Board";
import type { Scene } from "../../board/overlays";
import { t } from "../../text/language";
import { BoardLayout } from "../../ui/BoardLayout";
import { Button } from "../../ui/Button";
import { Failure } from "../../ui/Failure";
import { Loading } from "../../ui/Loading";
import { Page } from "../../ui/Page";
import { Prompt } from "../../ui/Prompt";
import { type Round, round } from "./round";

const BEST = 3;
const SKIP = 20;

function describe({ played, gain, score }: GuessVerdict): string {
  if (score === BEST) return t("guess-same", { played });
  const kind = score < 2 ? "worse" : gain >= 1 ? "better" : "equal";
  return t(`guess-${kind}`, { played, count: Math.round(Math.abs(gain)) });
}

function sceneOf({ position, verdict }: GuessView, guess: string | undefined): Partial<Scene> {
  const color = position.turn;
  if (!verdict || guess === undefined)
    return { ghosts: guess === undefined ? [] : [{ at: guess, color }] };
  const missed = guess === verdict.played ? [] : [{ at: guess, text: "?" }];
  return { candidates: [{ at: verdict.played, text: "!", best: true }, ...missed] };
}

function Guessing({ now }: { now: Round }) {
  const { sgf, side, after, scores, guess } = now;
  const query = new URLSearchParams({
    after: `${after}`,
    ...(side !== "both" && { color: side }),
    ...(guess !== undefined && { at: guess }),
  });
  const { data, latest, error, reload } = useApi<GuessView>(`/api/study/guess?${query}`, {
    text: sgf,
  });
  const failure = error !== undefined && <Failure error={error} retry={reload} />;
  const back = (
    <Button kind="quiet" href={now.from}>
      {t("guess-to-record")}
    </Button>
  );
  if (!latest)
    return (
      <Page title={t("guess-title")} narrow>
        {failure ? [failure, back] : <Loading />}
      </Page>
    );

  const { number, total, position } = latest;
  const verdict = data?.verdict;
  const all = verdict ? [...scores, verdict.score] : scores;
  const goTo = (moves: number) =>
    (round.value = { ...now, after: moves, scores: all, guess: undefined });
  const mayGuess = data && number !== null && guess === undefined;
  const board = (
    <Board
      position={position}
      lastMove={latest.last_move}
      onPlay={mayGuess ? (at) => (round.value = { ...now, guess: at }) : undefined}
      {...sceneOf(data ?? { ...latest, verdict: null }, guess)}
    />
  );
  return (
    <BoardLayout title={t("guess-title")} hideTitle board={board}>
      {failure}
      {verdict && number !== null ? (
        <Prompt
          tone={verdict.score >= 2 ? "good" : "info"}
          text={`+${verdict.score}. ${describe(verdict)}`}
        >
          <Button kind="primary" icon="forward" onClick={() => goTo(number)}>
            {t("guess-next")}
          </Button>
        </Prompt>
      ) : (
        <p role="status">
          {number === null
            ? t("guess-over")
            : guess === undefined
              ? t("guess-ask", { color: position.turn, number, total })
              : t("review-thinking")}
        </p>
      )}
      {all.length > 0 && (
        <p class="muted">
          {t("guess-score", {
            score: all.reduce((sum, score) => sum + score),
            most: BEST * all.length,
            same: all.filter((score) => score === BEST).length,
            count: all.length,
          })}
        </p>
      )}
      <div class="row">
        {number !== null && number + SKIP <= total && (
          <Button size="small" onClick={() => goTo(number + SKIP - 1)}>
            {t("guess-skip", { count: SKIP })}
          </Button>
        )}
        <Button
          size="small"
          onClick={() => (round.value = { sgf, from: now.from, after: 0, scores: [] })}
        >
          {t("guess-again")}
        </Button>
        {back}
      </div>
    </BoardLayout>
  );
}

export default function Guess() {
  const now = round.value;
  if (now?.side) return <Guessing now={now} />;
  return (
    <Page title={t("guess-title")} lead={t(now ? "guess-lead" : "guess-no-record")} narrow>
      <div class="row">
        {now ? (
          (["black", "white", "both"] as const).map((side) => (
            <Button
              key={side}
              kind={side === "black" ? "primary" : "plain"}
              onClick={() => (round.value = { ...now, side })}
            >
              {t(`guess-${side}`)}
            </Button>
          ))
        ) : (
          <Button kind="primary" href="/library">
            {t("study-to-library")}
          </Button>
        )}
      </div>
    </Page>
  );
}
