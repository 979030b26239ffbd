import "./new-game.css";
import { useState } from "preact/hooks";
import type { Game } from "../../api/generated/Game";
import { useApi } from "../../api/useApi";
import { Diagram } from "../../board/Diagram";
import { emptyPosition, NO_BASES, sideOf } from "../../board/position";
import { StoneIcon } from "../../board/StoneIcon";
import { startGame } from "../../game/start";
import type { RouteProps } from "../../shell/screen";
import { stored } from "../../shell/stored";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Failure } from "../../ui/Failure";
import { Page } from "../../ui/Page";
import { Segmented } from "../../ui/Segmented";
import { NameField, ownName } from "../../game/NameField";
import { type Choices, choicesFrom, COLORS, DOTS, OPPONENTS, requestFor } from "./choices";
import { ClockFields } from "./ClockFields";
import { DotsFields } from "./DotsFields";
import { KomiField, readKomi } from "./KomiField";
import { LevelField } from "./LevelField";
import { More } from "./More";

const SIZES = ["9x9", "13x13", "19x19"];

const usualOpponent = stored<Choices["opponent"]>("opponent", "computer");

function Form({ query }: Pick<RouteProps, "query">) {
  const [choices, setChoices] = useState(() => choicesFrom(query, usualOpponent.peek()));
  const [starting, setStarting] = useState(false);
  const [failure, setFailure] = useState<unknown>();
  const change = (changes: Partial<Choices>) => {
    setFailure(undefined);
    setChoices((before) => ({ ...before, ...changes }));
  };
  const { dots, opponent, width, height, capture } = choices;
  const hasKomi = !dots && capture === 0;
  const goTitle = t(capture > 0 ? "game-capture-go" : "new-title");
  const request = requestFor(choices);
  const preview = useApi<Game>("/api/games/preview", {
    body: { ...request, komi: undefined, level: undefined, color: undefined },
  });
  const error = failure ?? preview.error;
  const fits =
    preview.latest?.width === width && preview.latest.height === height && !preview.error;

  const start = async (event: Event) => {
    event.preventDefault();
    const komi = hasKomi && choices.komi !== undefined ? readKomi(choices.komi) : undefined;
    if (komi === null) return document.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
    if (starting) return;
    setStarting(true);
    usualOpponent.value = opponent;
    const name = opponent === "friend" ? ownName() : undefined;
    await startGame({ ...request, komi, name }).catch(setFailure);
    setStarting(false);
  };

  return (
    <Page title={dots ? t("new-dots-title") : goTitle}>
      <div class="new-game">
        <form class="stack" onSubmit={(event) => void start(event)}>
          <Segmented
            label={t("new-opponent")}
            value={opponent}
            options={OPPONENTS.map((value) => ({ value, label: t(`new-opponent-${value}`) }))}
            onChange={(value) => change({ opponent: value })}
          />
          <Segmented
            label={t(dots ? "new-dots-field" : "game-board")}
            value={`${width}x${height}`}
            options={(dots ? DOTS.sizes : SIZES).map((value) => ({
              value,
              label: value.replace("x", "×"),
            }))}
            onChange={(size) => {
              const [width, height] = size.split("x").map(Number);
              change({ width, height });
            }}
          />
          {opponent === "computer" && <LevelField choices={choices} change={change} />}
          {opponent !== "local" && (
            <Segmented
              label={t(dots ? "new-dots-color" : "new-color")}
              value={choices.color}
              options={COLORS.map((value) => ({
                value,
                label:
                  value === "random" ? (
                    t("new-color-random")
                  ) : (
                    <>
                      <StoneIcon color={sideOf(choices, value)} /> {t(sideOf(choices, value))}
                    </>
                  ),
              }))}
              onChange={(color) => change({ color })}
            />
          )}
          {opponent === "friend" && <NameField />}
          {dots && <DotsFields choices={choices} change={change} />}
          {hasKomi && <KomiField choices={choices} change={change} usual={preview.latest?.komi} />}
          {(opponent === "friend" || (dots && opponent === "local")) && (
            <ClockFields choices={choices} change={change} />
          )}
          {!dots && <More choices={choices} change={change} />}
          <div class="new-start stack">
            {error !== undefined && <Failure error={error} />}
            <Button kind="primary" size="large" type="submit" disabled={starting}>
              {t(opponent === "friend" ? "new-invite" : "new-start")}
            </Button>
          </div>
        </form>
        <div class="new-preview">
          <Diagram
            position={
              fits && preview.latest
                ? preview.latest
                : { ...emptyPosition(choices), dots: dots ? NO_BASES : undefined }
            }
            coordinates
          />
        </div>
      </div>
    </Page>
  );
}

export default function NewGame({ query }: RouteProps) {
  return <Form key={query.toString()} query={query} />;
}
