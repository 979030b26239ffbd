import "./new-game.css";
import { useState } from "preact/hooks";
import type { Game } from "../../api/generated/Game";
import { onDevice } from "../../api/transport";
import { useApi } from "../../api/useApi";
import { Diagram } from "../../board/Diagram";
import { emptyPosition } from "../../board/position";
import { StoneIcon } from "../../board/StoneIcon";
import { startGame } from "../../game/start";
import type { RouteProps } from "../../shell/screen";
import { site } from "../../shell/site";
import { stored } from "../../shell/stored";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Failure } from "../../ui/Failure";
import { Page } from "../../ui/Page";
import { Segmented } from "../../ui/Segmented";
import { Switch } from "../../ui/Switch";
import { NameField, ownName } from "../../game/NameField";
import { type Choices, choicesFrom, COLORS, hasRanks, OPPONENTS, requestFor } from "./choices";
import { DotsFields } from "./DotsFields";
import { GoFields } from "./GoFields";
import { readKomi } from "./KomiField";
import { LevelField } from "./LevelField";
import { OpponentField } from "./OpponentField";

const FIELDS = { go: GoFields, dots: DotsFields };

const usualOpponent = stored<Choices["opponent"]>("opponent", "computer");

function Form({ query }: Pick<RouteProps, "query">) {
  const [chosen, setChoices] = useState(() => choicesFrom(query, usualOpponent.peek()));
  // With no server, a friend can be played only by message.
  const needsMessages = onDevice.value && chosen.opponent === "friend";
  const choices: Choices = needsMessages ? { ...chosen, opponent: "message" } : chosen;
  const [starting, setStarting] = useState(false);
  const [failure, setFailure] = useState<unknown>();
  const change = (changes: Partial<Choices>) => {
    setFailure(undefined);
    setChoices((before) => ({ ...before, ...changes }));
  };
  const { kind, opponent, width, height, capture } = choices;
  const [game, Fields] = [kind.name, FIELDS[kind.name]];
  const Strength = hasRanks(choices) ? OpponentField : LevelField;
  const request = requestFor(choices);
  const preview = useApi<Game>("/api/games/preview", {
    body: { ...request, komi: undefined, level: undefined, rank: undefined, color: undefined },
  });
  const error = failure ?? preview.error;
  const fits =
    preview.latest?.width === width && preview.latest.height === height && !preview.error;

  // A personal server's links open on no other computer.
  const mayChooseHow =
    !onDevice.value && (opponent === "message" || (opponent === "friend" && site.value?.shared));

  const start = async (event: Event) => {
    event.preventDefault();
    const komi = typeof request.komi === "string" ? readKomi(request.komi) : undefined;
    if (komi === null) return document.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
    setStarting(true);
    usualOpponent.value = opponent;
    const name = opponent === "friend" ? ownName() : undefined;
    await startGame({ ...request, komi, name }).catch(setFailure);
    setStarting(false);
  };

  return (
    <Page title={t("new-form-title", { game, capture })}>
      <div class="new-game">
        <form class="stack" onSubmit={(event) => void start(event)}>
          <Segmented
            label={t("new-opponent")}
            hint={opponent === "message" && onDevice.value ? t("new-message-hint") : undefined}
            value={opponent === "message" ? "friend" : opponent}
            options={OPPONENTS.map((value) => ({ value, label: t(`new-opponent-${value}`) }))}
            onChange={(value) => change({ opponent: value })}
          />
          {mayChooseHow && (
            <Switch
              label={t("new-message")}
              hint={opponent === "message" ? t("new-message-hint") : undefined}
              checked={opponent === "message"}
              onChange={(on) => change({ opponent: on ? "message" : "friend" })}
            />
          )}
          <Segmented
            label={t("new-board", { game })}
            value={`${width}x${height}`}
            options={kind.sizes.map((value) => ({
              value,
              label: value.replace("x", "×"),
            }))}
            onChange={(size) => {
              const [width, height] = size.split("x").map(Number);
              change({ width, height });
            }}
          />
          {opponent === "computer" && <Strength choices={choices} change={change} />}
          {opponent !== "local" && (
            <Segmented
              label={t("new-color", { game })}
              value={choices.color}
              options={COLORS.map((value) => ({
                value,
                label:
                  value === "random" ? (
                    t("new-color-random")
                  ) : (
                    <>
                      <StoneIcon color={kind.side(value)} /> {t(kind.side(value))}
                    </>
                  ),
              }))}
              onChange={(color) => change({ color })}
            />
          )}
          {opponent === "friend" && <NameField />}
          <Fields choices={choices} change={change} usualKomi={preview.latest?.komi} />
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
              fits && preview.latest ? preview.latest : { ...emptyPosition(choices), ...kind.blank }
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
