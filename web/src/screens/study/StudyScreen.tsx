import "./study.css";
import { useEffect } from "preact/hooks";
import { useLoaded } from "../../api/useApi";
import type { RouteProps } from "../../shell/screen";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Failure } from "../../ui/Failure";
import { Loading } from "../../ui/Loading";
import { Page } from "../../ui/Page";
import { GameList } from "./GameList";
import { useDropAndPaste } from "./opening";
import { goToStart } from "./place";
import { Study } from "./record/Study";
import { StudyBoard } from "./StudyBoard";

/** `?game=N` picks a game of a collection, and `?move=N` a move of its main line. */
export default function StudyScreen({ params: { source = "", id = "" }, query }: RouteProps) {
  const { data: study, error } = useLoaded(["study", source, id], () => Study.open(source, id), {
    once: true,
  });
  useDropAndPaste();
  useEffect(() => {
    const warn = (event: Event) => study?.isAtRisk && event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [study]);

  if (!study) return <Waiting error={error} />;
  const number = query.get("game");
  if (number === null && study.games().length > 1) return <GameList study={study} />;
  return <OneGame study={study} index={Number(number ?? 1) - 1} move={query.get("move")} />;
}

function OneGame({ study, index, move }: { study: Study; index: number; move: string | null }) {
  const load = async () => {
    const game = await study.game(index);
    goToStart(game, `${study.key} ${index}`, move);
    return game;
  };
  const { data: game, error } = useLoaded(["study game", study.key, index, move], load, {
    once: true,
  });
  if (!game) return <Waiting error={error} />;
  return <StudyBoard key={index} study={study} game={game} index={index} />;
}

function Waiting({ error }: { error: unknown }) {
  if (error === undefined) return <Loading />;
  return (
    <Page title={t("study-cannot-open")} narrow>
      <Failure error={error} />
      <div class="row">
        <Button kind="primary" href="/library">
          {t("study-to-library")}
        </Button>
      </div>
    </Page>
  );
}
