import { api, isUnanswered, type RequestOptions } from "../../../api/client";
import type { Game } from "../../../api/generated/Game";
import type { Seat } from "../../../api/generated/Seat";
import { useApi } from "../../../api/useApi";
import { gamePath } from "../../../game/paths";
import { Unavailable } from "../../../game/Unavailable";
import { here } from "../../../shell/router";
import type { RouteProps } from "../../../shell/screen";
import { t } from "../../../text/language";
import { Page } from "../../../ui/Page";
import { Offer } from "./Offer";

/** Where a player's private link leads on their other device. */
export default function MoveSeat({ params: { id = "" } }: RouteProps) {
  const { data: game, error } = useApi<Game>(gamePath(id));
  if (!game) return <Unavailable error={error} />;
  // With no token at all the server would look for a seat that this browser already has.
  const token = /[\w-]+/.exec(here().hash)?.[0] ?? "missing";
  const ask = (options: RequestOptions) =>
    api<Seat>(`${gamePath(id)}/seat`, { method: "POST", ...options });
  // The token works once. If the answer is lost, the seat may be this browser's already.
  const move = () =>
    ask({ token }).catch((failure: unknown) => {
      if (!isUnanswered(failure)) throw failure;
      return ask({ repeatable: true }).catch(() => ask({ token }));
    });
  return (
    <Page title={t("friend-seat-title")} lead={t("friend-seat-text")}>
      <Offer game={game} action={t("friend-seat-take")} take={move} />
    </Page>
  );
}
