import { kindOf } from "../../board/kind";
import type { GameProps } from "../../game/LiveGame";
import { Terms } from "../../game/Terms";
import { preferences } from "../../shell/preferences";
import { Slot } from "../../shell/Slot";
import { isContested } from "../../game/words";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { download } from "../../ui/saveFile";
import { Switch } from "../../ui/Switch";
import { Devices } from "./friend/Devices";

/** The terms of the game, and all that is seldom needed during it. */
export function About({ live, game }: GameProps) {
  const { atari, sound } = preferences;
  return (
    <>
      <details class="game-fold">
        <summary>{t("game-about")}</summary>
        <div class="stack">
          <Terms game={game} />
          {kindOf(game).hasGroups && (
            <Switch
              label={t("settings-atari")}
              checked={atari.value}
              onChange={(on) => (atari.value = on)}
            />
          )}
          <Switch
            label={t("settings-sound")}
            checked={sound.value}
            onChange={(on) => (sound.value = on)}
          />
        </div>
      </details>
      <div class="game-links">
        <Button
          kind="quiet"
          size="small"
          icon="download"
          onClick={() => download(`${live.path}/sgf`)}
        >
          {t("game-download")}
        </Button>
        {!isContested(game) && <Slot name="game-link" props={{ gameId: game.id }} />}
        {game.opponent === "friend" && <Devices live={live} />}
      </div>
    </>
  );
}
