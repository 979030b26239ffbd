import { Link } from "wouter-preact";
import type { TournamentList } from "../../api/generated/TournamentList";
import { hasServer } from "../../api/host";
import { useApi } from "../../api/useApi";
import type { RouteProps } from "../../shell/screen";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Failure } from "../../ui/Failure";
import { Loading } from "../../ui/Loading";
import { Page } from "../../ui/Page";
import { NeedsServer } from "./Loaded";
import { describeProgress } from "./words";

export default function Tournaments({ query }: RouteProps) {
  const offset = Math.max(0, parseInt(query.get("from") ?? "", 10) || 0);
  const path = hasServer ? `/api/tournaments?offset=${offset}` : null;
  const { data, error, reload } = useApi<TournamentList>(path);
  if (!hasServer) return <NeedsServer />;
  const create = (
    <Button kind="primary" icon="plus" href="/tournaments/new">
      {t("tournaments-new")}
    </Button>
  );
  return (
    <Page title={t("tournaments-title")} lead={t("tournaments-lead")} actions={create} narrow>
      {error !== undefined ? <Failure error={error} retry={reload} /> : !data && <Loading />}
      {data?.tournaments.length === 0 && <p class="muted">{t("tournaments-none")}</p>}
      {data?.tournaments.map((tournament) => (
        <Link key={tournament.id} class="card" href={`/tournaments/${tournament.id}`}>
          <div class="card-text">
            <strong>{tournament.name}</strong>
            <p class="muted small">{describeProgress(tournament)}</p>
          </div>
        </Link>
      ))}
      {data?.next != null && (
        <Button href={`/tournaments?from=${data.next}`}>{t("tournaments-older")}</Button>
      )}
    </Page>
  );
}
