import "./rank.css";
import { Link } from "wouter-preact";
import type { Ladder } from "../../api/generated/Ladder";
import { useApi } from "../../api/useApi";
import { Face } from "../../characters/Face";
import { RankGraph } from "../../characters/RankGraph";
import { Speech } from "../../characters/Speech";
import { describeRange, describeRank, fittingPage } from "../../characters/words";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Failure } from "../../ui/Failure";
import { Icon } from "../../ui/Icon";
import { Loading } from "../../ui/Loading";
import { Page, Section } from "../../ui/Page";

function Opponents({ opponents, next }: Ladder) {
  return (
    <ul class="rank-ladder">
      {opponents.map(({ character, rank, beaten }) => {
        const fits = character === next.character;
        const game = fits
          ? next
          : { ...next, character, rank, handicap: 0, color: "black" as const };
        return (
          <li key={character}>
            <Link href={fittingPage(game)} data-fits={fits}>
              <Face character={character} />
              <strong>{t(`character-${character}`)}</strong>
              <span class="muted small">{describeRank(rank)}</span>
              {(beaten || fits) && (
                <span class="rank-note small">
                  {beaten && <Icon name="check" />} {t(beaten ? "rank-beaten" : "rank-fits")}
                </span>
              )}
            </Link>
          </li>
        );
      })}
    </ul>
  );
}

export default function Rank() {
  const { data: ladder, error, reload } = useApi<Ladder>("/api/rank");
  return (
    <Page title={t("rank-title")} narrow>
      {!ladder && (error ? <Failure error={error} retry={reload} /> : <Loading />)}
      {ladder?.rank && (
        <Section title={describeRange(ladder.rank)}>
          <p>{t("rank-likely", { rank: describeRank(ladder.rank.likely) })}</p>
          <RankGraph history={ladder.history} />
          <p class="muted small">{t("rank-method")}</p>
        </Section>
      )}
      {ladder && !ladder.rank && <Speech>{t("rank-unknown")}</Speech>}
      {ladder && (
        <>
          <div class="row">
            <Button kind="primary" href={fittingPage(ladder.next)}>
              {t("home-play")}
            </Button>
            <Button href="/placement">
              {t(ladder.rank ? "rank-place-again" : "home-placement")}
            </Button>
          </div>
          <h2>{t("rank-opponents")}</h2>
          <Opponents {...ladder} />
        </>
      )}
    </Page>
  );
}
