import "./study.css";
import { useEffect } from "preact/hooks";
import { isUnanswered } from "../../api/client";
import { useLoaded } from "../../api/useApi";
import { useDropAndPaste } from "../../records/opening";
import type { RouteProps } from "../../shell/screen";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Failure } from "../../ui/Failure";
import { Loading } from "../../ui/Loading";
import { Page } from "../../ui/Page";
import type { Game } from "./Game";
import { GameList } from "./GameList";
import { goToStart } from "./place";
import { Study } from "./Study";
import { StudyBoard } from "./StudyBoard";

/** `?game=N` picks a game of a collection, and `?move=N` a move of its main line. */
export default function StudyScreen({ params: { source = "", id = "" }, query }: RouteProps) {
  const opened = useLoaded(["study", source, id], () => Study.open(source, id), { once: true });
  const study = opened.data;
  useDropAndPaste();
  if (!study) return <Waiting {...opened} />;
  const number = query.get("game");
  if (number === null && study.summary.value.preview.games > 1) return <GameList study={study} />;
  const index = Math.max(0, Math.floor(Number(number)) - 1) || 0;
  return <OneGame key={index} study={study} index={index} move={query.get("move")} />;
}

function OneGame({ study, index, move }: { study: Study; index: number; move: string | null }) {
  const load = async () => {
    const game = await study.game(index);
    goToStart(game, move);
    scrollTo(0, 0);
    return game;
  };
  const opened = useLoaded(["study game", study.path, index, move], load, { once: true });
  useOtherTabs(study, opened.data);
  if (!opened.data) return <Waiting {...opened} />;
  return <StudyBoard study={study} game={opened.data} index={index} />;
}

/** Catches up on coming back to this tab, and hands over what is typed on leaving it. */
function useOtherTabs(study: Study, game: Game | undefined): void {
  // The remarks are sentences, which come anew in another language.
  useLoaded(game ? ["study remarks", game.path] : null, async () => {
    await game?.refresh();
    return null;
  });
  useEffect(() => {
    if (!game) return undefined;
    const abort = new AbortController();
    const { signal } = abort;
    const sync = () => {
      game.comments.sendSoon(0);
      // A failure is told when it stops an edit.
      if (!document.hidden) void Promise.allSettled([game.refresh(), study.refresh()]);
    };
    addEventListener("focus", sync, { signal });
    addEventListener("online", sync, { signal });
    document.addEventListener("visibilitychange", sync, { signal });
    const warn = (event: Event) => game.comments.failure.peek() && event.preventDefault();
    addEventListener("beforeunload", warn, { signal });
    return () => {
      abort.abort();
      game.comments.sendSoon(0);
    };
  }, [study, game]);
}

function Waiting({ error, reload }: { error: unknown; reload: () => void }) {
  if (error === undefined) return <Loading />;
  return (
    <Page title={t("study-cannot-open")} narrow>
      <Failure error={error} retry={isUnanswered(error) ? reload : undefined} />
      <div class="row">
        <Button kind="primary" href="/library">
          {t("study-to-library")}
        </Button>
      </div>
    </Page>
  );
}
