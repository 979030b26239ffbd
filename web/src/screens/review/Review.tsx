import "./review.css";
import { useEffect, useState } from "preact/hooks";
import { api, ApiError, apiFile, apiLines, isUnanswered } from "../../api/client";
import type { Moment } from "../../api/generated/Moment";
import type { Position } from "../../api/generated/Position";
import type { Retried } from "../../api/generated/Retried";
import type { Review as Answer } from "../../api/generated/Review";
import { useApi, useLoaded } from "../../api/useApi";
import { Board } from "../../board/Board";
import { navigate } from "../../shell/router";
import type { RouteProps } from "../../shell/screen";
import { t } from "../../text/language";
import { BoardLayout } from "../../ui/BoardLayout";
import { Button } from "../../ui/Button";
import { Failure } from "../../ui/Failure";
import { Loading } from "../../ui/Loading";
import { Notice } from "../../ui/Notice";
import { Page } from "../../ui/Page";
import { saveFile } from "../../ui/saveFile";
import { Segmented } from "../../ui/Segmented";
import { toastError } from "../../ui/toast";
import { Graph } from "./Graph";
import { remember, rememberOwn } from "./remember";
import { Slips } from "./Slips";
import { StopCard } from "./StopCard";
import { marksOf, placeOf, type View } from "./tour";

function progress({ place, moves, total }: Answer): string {
  if (place !== null) return t("review-queued", { place });
  return t(moves.length < total ? "review-reading" : "review-proving");
}

/** The review as it fills in. Asking again is safe: it is the same review, and is stored once. */
function useReview(path: string) {
  return useLoaded<Answer>([path], async (signal, show) => {
    const last = await apiLines(path, { signal }, show);
    if (!last.findings) throw new Error("the review was cut off");
    return last;
  });
}

function Tour({
  path,
  review,
  onSide,
}: {
  path: string;
  review: Answer;
  onSide: (side: string) => void;
}) {
  const { findings, moves, total } = review;
  const stops = [...(findings?.moments ?? []), ...(findings?.praise ?? [])];
  const [chosen, setView] = useState<View>();
  const view: View =
    chosen ?? (stops[0] ? { is: "stop", stop: stops[0] } : { is: "move", number: total });
  const place = placeOf(view);
  const { latest: position, error, reload } = useApi<Position>(`${path}/position`, { body: place });
  const side = findings?.color ?? "both";

  useEffect(() => void rememberOwn(findings).catch(toastError), [findings]);

  const onTry = async (stop: Moment, at: string) => {
    const { mistake } = await api<Retried>(`${path}/retry`, {
      body: { number: stop.number, at },
      repeatable: true,
    });
    if (stop.color !== findings?.own) remember(stop).catch(toastError);
    setView({ is: "retry", stop, tried: { at, mistake } });
  };
  const attempt = (stop: Moment, at: string) => onTry(stop, at).catch(toastError);
  const save = async () => saveFile("review.html", await apiFile(`${path}/page?color=${side}`));

  const board = position && (
    <Board
      position={position}
      lastMove={place.line.at(-1) ?? moves[place.after - 1]?.at}
      onPlay={view.is === "retry" && !view.tried ? (at) => attempt(view.stop, at) : undefined}
      {...marksOf(view)}
    />
  );
  return (
    <BoardLayout title={t("review-title")} board={board ?? <Loading />}>
      {error !== undefined && <Failure error={error} retry={reload} />}
      {!findings && (
        <div class="review-waiting">
          <p role="status">{progress(review)}</p>
          <Button size="small" onClick={() => history.back()}>
            {t("review-cancel")}
          </Button>
        </div>
      )}
      {findings?.all_clear && <Notice>{findings.all_clear}</Notice>}
      {findings?.notes.map((note) => (
        <Notice key={note}>{note}</Notice>
      ))}
      {stops.length > 0 && (
        <ol class="review-stops">
          {stops.map((stop) => (
            <StopCard key={stop.number} stop={stop} view={view} onView={setView} onTry={attempt} />
          ))}
        </ol>
      )}
      {findings?.departures.map((exit) => (
        <Button
          key={exit.number}
          kind="quiet"
          icon="book"
          class="review-book"
          onClick={() => {
            setView({ is: "book", exit });
            scrollTo(0, 0);
          }}
        >
          {exit.text}
        </Button>
      ))}
      {view.is === "book" && <p class="muted small">{t("review-book-hint")}</p>}
      <Graph
        review={review}
        current={place.after}
        onChoose={(number) => setView({ is: "move", number })}
      />
      {findings && (
        <>
          <p class="muted small">{findings.heading}</p>
          <Slips review={review} onChoose={(number) => setView({ is: "move", number })} />
          <Segmented
            label={t("review-whose")}
            value={side}
            options={["black", "white", "both"].map((color) => ({
              value: color,
              label: t("review-side", { color }),
            }))}
            onChange={onSide}
          />
          <Button kind="quiet" icon="download" onClick={() => save().catch(toastError)}>
            {t("review-save")}
          </Button>
        </>
      )}
    </BoardLayout>
  );
}

export default function Review({ params: { id = "" }, query }: RouteProps) {
  const path = `/api/reviews/${encodeURIComponent(id)}`;
  const side = query.get("color");
  const {
    data: line,
    error,
    reload,
  } = useReview(side ? `${path}?color=${encodeURIComponent(side)}` : path);
  if (!line || error) {
    const refused = error instanceof ApiError && !isUnanswered(error);
    const cause = line && !line.findings && !refused ? t("review-cut-off") : error;
    return (
      <Page title={t("review-title")}>
        {error ? <Failure error={cause} retry={reload} /> : <Loading />}
      </Page>
    );
  }
  const onSide = (color: string) => navigate(`/review/${id}?color=${color}`, { replace: true });
  return <Tour path={path} review={line} onSide={onSide} />;
}
