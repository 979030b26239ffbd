import "./home.css";
import { useEffect } from "preact/hooks";
import { Link } from "wouter-preact";
import type { Today } from "../../api/generated/Today";
import { useApi } from "../../api/useApi";
import { Diagram } from "../../board/Diagram";
import { fromRows } from "../../board/position";
import { Lazy } from "../../shell/Lazy";
import { site } from "../../shell/site";
import { isFilled, Slot } from "../../shell/Slot";
import { stored } from "../../shell/stored";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Loading } from "../../ui/Loading";
import { useTitle } from "../../ui/Page";

/** Whether the last visitor was no stranger. A stranger's screen then does not flash up first. */
const returning = stored("returning", false);

/** The white group in the corner lives by the two eyes that give the program its name. */
const TWO_EYES = fromRows([
  ". . . . . . . . .",
  ". . . . . X O . .",
  ". . X . . X O . .",
  ". . . . X O . O .",
  ". . . . X O . . .",
  ". X X . . X O . .",
  "X O X X . X O . .",
  "O O O O X . X O .",
  ". O . O X . . . .",
]);

const loadToday = () => import("./Today");

function Welcome() {
  const led = isFilled("home-start");
  return (
    <div class="home-hero">
      <div class="home-words">
        <h1>{t("home-title")}</h1>
        <p class="muted">{t("home-lead")}</p>
      </div>
      <div class="home-start">
        <Slot name="home-start" props={{}} />
        <Button kind={led ? "plain" : "primary"} size="large" href="/new">
          {t("home-play")}
        </Button>
        {led && (
          <Link class="home-placement small" href="/placement">
            {t("home-placement")}
          </Link>
        )}
      </div>
      <div class="home-board">
        <Diagram position={TWO_EYES} lastMove="D1" label={t("home-picture")} />
      </div>
    </div>
  );
}

export default function Home() {
  useTitle(t("home-title"));
  const zone = -new Date().getTimezoneOffset();
  const { data: plan, error } = useApi<Today>(site.value?.guest ? null : `/api/today?zone=${zone}`);
  useEffect(() => {
    if (plan) returning.value = plan.returning;
  }, [plan]);
  const awaitsPlan = returning.value && !plan && error === undefined && !site.value?.guest;
  return (
    <div class="page home">
      {isFilled("home-notice") && (
        <div class="home-notices">
          <Slot name="home-notice" props={{}} />
        </div>
      )}
      {plan?.returning ? (
        <Lazy load={loadToday} props={{ plan }} />
      ) : awaitsPlan ? (
        <Loading />
      ) : (
        <Welcome />
      )}
      <div class="cards">
        <Slot name="home-card" props={{}} />
      </div>
    </div>
  );
}
