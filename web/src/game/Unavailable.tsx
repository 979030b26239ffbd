import { ApiError } from "../api/client";
import { t } from "../text/language";
import { Failure } from "../ui/Failure";
import { Loading } from "../ui/Loading";
import { Page } from "../ui/Page";

/** Stands in for a game that is on its way, is gone, or could not be fetched. */
export function Unavailable({ error }: { error: unknown }) {
  if (error === undefined) return <Loading />;
  if (error instanceof ApiError && error.status === 404) {
    return <Page title={t("game-missing-title")} lead={t("game-missing-text")} narrow />;
  }
  return (
    <Page title={t("error-title")} narrow>
      <Failure error={error} retry={() => location.reload()} />
    </Page>
  );
}
