import "./home.css";
import { Diagram } from "../../board/Diagram";
import { fromRows } from "../../board/position";
import { isFilled, Slot } from "../../shell/Slot";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { useTitle } from "../../ui/Page";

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

export default function Home() {
  useTitle(t("home-title"));
  const led = isFilled("home-start");
  return (
    <div class="page home">
      {isFilled("home-notice") && (
        <div class="home-notices">
          <Slot name="home-notice" props={{}} />
        </div>
      )}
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
        </div>
        <div class="home-board">
          <Diagram position={TWO_EYES} lastMove="D1" label={t("home-picture")} />
        </div>
      </div>
      <div class="cards">
        <Slot name="home-card" props={{}} />
      </div>
    </div>
  );
}
