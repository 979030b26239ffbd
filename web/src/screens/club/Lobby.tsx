import { api } from "../../api/client";
import type { ClubGame } from "../../api/generated/ClubGame";
import type { ClubHome } from "../../api/generated/ClubHome";
import type { Ladder } from "../../api/generated/Ladder";
import type { OfferLine } from "../../api/generated/OfferLine";
import { useApi } from "../../api/useApi";
import { fittingPage } from "../../characters/words";
import { gamePage } from "../../game/paths";
import { here, navigate } from "../../shell/router";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Section } from "../../ui/Page";
import { toastError } from "../../ui/toast";
import { awaitsViewer, GameLine } from "./GameLine";
import { ask, isLive } from "./home";
import { Paged } from "./Paged";
import { Seek } from "./Seek";
import { describeMember, describeTerms } from "./words";

const withdraw = ({ id }: OfferLine) =>
  ask(`/offers/${id}`, { method: "DELETE" }).catch(toastError);

/** The offer that is being accepted, so that a double tap is one request. */
let accepting: string | undefined;

function accept({ id }: OfferLine): void {
  if (accepting === id) return;
  accepting = id;
  const from = here().href;
  api<ClubGame>(`/api/club/offers/${id}/accept`, { method: "POST" })
    .then((game) => here().href === from && navigate(gamePage(game.id)))
    .finally(() => (accepting = undefined))
    .catch(toastError);
}

function Challenge({ offer }: { offer: OfferLine }) {
  return (
    <li>
      <span>
        <strong>{describeMember(offer.by)}</strong>
        <span class="muted small">{describeTerms(offer.terms)}</span>
      </span>
      <Button onClick={() => accept(offer)}>{t("club-accept")}</Button>
      {offer.to !== null && (
        <Button
          kind="quiet"
          icon="close"
          label={t("club-decline")}
          onClick={() => withdraw(offer)}
        />
      )}
    </li>
  );
}

function Meanwhile({ alone }: { alone: boolean }) {
  const { data } = useApi<Ladder>("/api/rank");
  return (
    <>
      <p role="status">{t(alone ? "club-nobody" : "club-meanwhile")}</p>
      <div class="row">
        <Button icon="hint" href="/problems">
          {t("club-practise")}
        </Button>
        <Button icon="computer" href={data ? fittingPage(data.next) : "/new?opponent=computer"}>
          {t("club-computer")}
        </Button>
      </div>
    </>
  );
}

export function Lobby({ home }: { home: ClubHome }) {
  const games = [...home.games].sort((a, b) => Number(awaitsViewer(b)) - Number(awaitsViewer(a)));
  const live = home.offers.filter(({ terms }) => isLive(terms));
  return (
    <>
      {games.length > 0 && (
        <Section title={t("club-your-games")}>
          <ul class="club-list">
            {games.map((game) => (
              <GameLine key={game.id} game={game} />
            ))}
          </ul>
        </Section>
      )}
      {home.challenges.length > 0 && (
        <Section title={t("club-challenged")}>
          <ul class="club-list">
            {home.challenges.map((offer) => (
              <Challenge key={offer.id} offer={offer} />
            ))}
          </ul>
        </Section>
      )}
      {home.offers.length > 0 && (
        <Section title={t("club-waiting")}>
          <ul class="club-list">
            {home.offers.map((offer) => (
              <li key={offer.id}>
                <span>
                  <strong>
                    {offer.to ?? t(offer.quick ? "club-for-near" : "club-for-anybody")}
                  </strong>
                  <span class="muted small">{describeTerms(offer.terms)}</span>
                </span>
                <Button onClick={() => withdraw(offer)}>{t("cancel")}</Button>
              </li>
            ))}
          </ul>
          {live.length > 0 ? (
            <Meanwhile alone={!home.others_waiting && live.some(({ to }) => to === null)} />
          ) : (
            <p class="muted small">{t("club-slow-hint")}</p>
          )}
        </Section>
      )}
      <Section title={t("club-find")}>
        <Seek onOffered={() => scrollTo(0, 0)} />
      </Section>
      <Section title={t("club-open")}>
        <Paged<OfferLine> list="offers?" empty={t("club-open-none")}>
          {(offer) => <Challenge key={offer.id} offer={offer} />}
        </Paged>
      </Section>
    </>
  );
}
