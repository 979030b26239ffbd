import "./new-game.css";
import { useState } from "preact/hooks";
import { Diagram } from "../../board/Diagram";
import { emptyPosition } from "../../board/position";
import { StoneIcon } from "../../board/StoneIcon";
import { startGame } from "../../game/start";
import type { RouteProps } from "../../shell/screen";
import { stored } from "../../shell/stored";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Failure } from "../../ui/Failure";
import { Page } from "../../ui/Page";
import { Segmented } from "../../ui/Segmented";
import { NameField, ownName } from "../friend/NameField";
import { type Choices, choicesFrom, COLORS, OPPONENTS, requestFor } from "./choices";
import { ClockFields } from "./ClockFields";
import { KomiField, readKomi } from "./KomiField";
import { LevelField } from "./LevelField";
import { More } from "./More";
import { usePreview } from "./usePreview";

const usualOpponent = stored<Choices["opponent"]>("opponent", "computer");

function Form({ query }: Pick<RouteProps, "query">) {
  const [choices, setChoices] = useState(() => choicesFrom(query, usualOpponent.peek()));
  const [starting, setStarting] = useState(false);
  const [failure, setFailure] = useState<unknown>();
  const change = (changes: Partial<Choices>) => {
    setFailure(undefined);
    setChoices((before) => ({ ...before, ...changes }));
  };
  const { opponent, width, height, capture } = choices;
  const request = requestFor(choices);
  const preview = usePreview({ ...request, komi: undefined, level: undefined, color: undefined });
  const error = failure ?? preview.error;
  const fits = preview.game?.width === width && preview.game.height === height && !preview.error;

  const start = async (event: Event) => {
    event.preventDefault();
    const komi = capture > 0 || choices.komi === undefined ? undefined : readKomi(choices.komi);
    if (komi === null) return document.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
    if (starting) return;
    setStarting(true);
    usualOpponent.value = opponent;
    const name = opponent === "friend" ? ownName.peek() : undefined;
    await startGame({ ...request, komi, name }).catch(setFailure);
    setStarting(false);
  };

  return (
    <Page title={t(capture > 0 ? "game-capture-go" : "new-title")}>
      <div class="new-game">
        <form class="stack" onSubmit={(event) => void start(event)}>
          <Segmented
            label={t("new-opponent")}
            value={opponent}
            options={OPPONENTS.map((value) => ({ value, label: t(`new-opponent-${value}`) }))}
            onChange={(value) => change({ opponent: value })}
          />
          <Segmented
            label={t("game-board")}
            value={width === height ? width : 0}
            options={[9, 13, 19].map((value) => ({ value, label: `${value}×${value}` }))}
            onChange={(lines) => change({ width: lines, height: lines })}
          />
          {opponent === "computer" && <LevelField choices={choices} change={change} />}
          {opponent !== "local" && (
            <Segmented
              label={t("new-color")}
              value={choices.color}
              options={COLORS.map((value) => ({
                value,
                label:
                  value === "random" ? (
                    t("new-color-random")
                  ) : (
                    <>
                      <StoneIcon color={value} /> {t(value)}
                    </>
                  ),
              }))}
              onChange={(color) => change({ color })}
            />
          )}
          {opponent === "friend" && <NameField />}
          {capture === 0 && (
            <KomiField choices={choices} change={change} usual={preview.game?.komi} />
          )}
          {opponent === "friend" && <ClockFields choices={choices} change={change} />}
          <More choices={choices} change={change} />
          <div class="new-start stack">
            {error !== undefined && <Failure error={error} />}
            <Button kind="primary" size="large" type="submit" disabled={starting}>
              {t(opponent === "friend" ? "new-invite" : "new-start")}
            </Button>
          </div>
        </form>
        <div class="new-preview">
          <Diagram
            position={fits && preview.game ? preview.game : emptyPosition(choices)}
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
