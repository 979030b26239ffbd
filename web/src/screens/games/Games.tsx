import "./games.css";
import { useState } from "preact/hooks";
import { Link } from "wouter-preact";
import { api } from "../../api/client";
import type { GameList } from "../../api/generated/GameList";
import type { GameSummary } from "../../api/generated/GameSummary";
import { useApi } from "../../api/useApi";
import { kindOf } from "../../board/kind";
import { gameListPath, gamePage, gamePath } from "../../game/paths";
import { describeOpponent, describeSize, isFullGo } from "../../game/words";
import type { RouteProps } from "../../shell/screen";
import { formatMoment } from "../../text/format";
import { Thumbnail } from "../../board/Thumbnail";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { Failure } from "../../ui/Failure";
import { Loading } from "../../ui/Loading";
import { Page } from "../../ui/Page";
import { download } from "../../ui/saveFile";
import { toastError } from "../../ui/toast";
import { OwnColor, standing } from "./summary";

interface SectionProps {
  title: string;
  games: GameSummary[];
  onDelete: (game: GameSummary) => void;
}

function Section({ title, games, onDelete }: SectionProps) {
  if (games.length === 0) return null;
  return (
    <section class="stack">
      <h2>{title}</h2>
      <ul class="games-list">
        {games.map((game) => (
          <li key={game.id} class="card">
            <div class="card-picture">
              <Thumbnail position={game} />
            </div>
            <div class="card-text">
              <Link href={gamePage(game.id)} id={`game-${game.id}`}>
                <strong>{describeOpponent(game)}</strong>
              </Link>
              <OwnColor game={game} />
              <p class="small">{standing(game)}</p>
              <p class="muted small">
                {!isFullGo(game) && `${t("games-kind", { game: kindOf(game).name })} · `}
                {describeSize(game)} · {formatMoment(new Date(game.updated))}
              </p>
            </div>
            <div class="games-tools">
              <Button
                kind="quiet"
                icon="download"
                label={t("game-download")}
                aria-describedby={`game-${game.id}`}
                onClick={() => download(`${gamePath(game.id)}/sgf`)}
              />
              <Button
                kind="quiet"
                icon="trash"
                label={t("games-delete")}
                aria-describedby={`game-${game.id}`}
                onClick={() => onDelete(game)}
              />
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

export default function Games({ query }: RouteProps) {
  const offset = Math.max(0, parseInt(query.get("from") ?? "", 10) || 0);
  const { data, error, reload } = useApi<GameList>(gameListPath(offset));
  const [doomed, setDoomed] = useState<GameSummary>();
  const games = data?.games ?? [];
  const newGame = (
    <Button kind="primary" icon="plus" href="/new">
      {t("new-title")}
    </Button>
  );

  return (
    <Page title={t("games-title")} actions={newGame}>
      {error !== undefined ? <Failure error={error} retry={reload} /> : !data && <Loading />}
      {data && games.length === 0 && offset === 0 && <p class="muted">{t("games-none")}</p>}
      <Section
        title={t("games-unfinished")}
        games={games.filter(({ result }) => !result)}
        onDelete={setDoomed}
      />
      <Section
        title={t("games-finished")}
        games={games.filter(({ result }) => result)}
        onDelete={setDoomed}
      />
      <div class="row">
        {offset > 0 && (
          <Button icon="first" href="/games">
            {t("games-latest")}
          </Button>
        )}
        {data?.next != null && (
          <Button href={`/games?from=${data.next}`} onClick={() => scrollTo(0, 0)}>
            {t("games-older")}
          </Button>
        )}
      </div>
      {doomed && (
        <Confirm
          title={t("games-delete-title")}
          action={t("games-delete")}
          onConfirm={() => api(gamePath(doomed.id), { method: "DELETE" }).then(reload, toastError)}
          onClose={() => setDoomed(undefined)}
        >
          <p>
            {t(doomed.opponent === "friend" ? "games-delete-text-friend" : "games-delete-text")}
          </p>
        </Confirm>
      )}
    </Page>
  );
}
