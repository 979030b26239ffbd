import { useCallback, useState } from "preact/hooks";
import type { Pen } from "../../api/generated/Pen";
import { Board, type BoardProps } from "../../board/Board";
import type { Scene } from "../../board/overlays";
import { cellOf, type Point } from "../../board/point";
import type { Color } from "../../board/position";
import { titleOf } from "../../records/titles";
import { Slot } from "../../shell/Slot";
import { t } from "../../text/language";
import { BoardLayout } from "../../ui/BoardLayout";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Notice";
import { Segmented } from "../../ui/Segmented";
import { toastError } from "../../ui/toast";
import type { Game } from "./Game";
import { About } from "./panels/About";
import { Actions } from "./panels/Actions";
import { Choices } from "./panels/Choices";
import { Comment } from "./panels/Comment";
import { CountPanel } from "./panels/CountPanel";
import { LifePanel } from "./panels/LifePanel";
import { Slider, Stepper } from "./panels/Stepper";
import { MarkTools, PlayTools, SetUpTools } from "./panels/Tools";
import { TreeView } from "./panels/TreeView";
import { VariationButtons } from "./panels/VariationButtons";
import { useRememberedPlace } from "./place";
import { useGestures, useKeys } from "./stepping";
import type { Study } from "./Study";
import { useCount } from "./useCount";
import { useLife } from "./useLife";
import { useShown } from "./useShown";

const TOOLS = ["play", "set-up", "mark", "count"] as const;

type Overlay = Omit<Scene, "position">;

export function StudyBoard({ study, game, index }: { study: Study; game: Game; index: number }) {
  const [tool, setTool] = useState<(typeof TOOLS)[number] | "life">("play");
  const [stone, setStone] = useState<Color | null>("black");
  const [pen, setPen] = useState<Pen>("triangle");
  const [overlay, setOverlay] = useState<{ line?: string; scene: Overlay }>();
  const { hasGroups } = game.kind;
  const shown = useShown(game);
  const { node, line, position } = shown;
  const counting = useCount(shown, tool === "count");
  const life = useLife(shown, tool === "life");
  const gestures = useGestures(game);
  useKeys(game);
  useRememberedPlace(game);

  const onOverlay = useCallback((scene: Overlay) => setOverlay({ line, scene }), [line]);
  const record = useCallback(() => study.file(index), [study, index]);
  const onPlay = useCallback(
    (moves: Point[]) => {
      playAll(game, moves).catch(toastError);
    },
    [game],
  );

  const askLife = () => {
    setTool("life");
    scrollTo(0, 0);
  };

  const choices = node.children.flatMap((child) => child.view.played ?? []);
  const ghosts = [...new Map(choices.map((move) => [move.at, move])).values()];
  const { count, guess } = counting.answer ?? {};
  const byTool: Record<typeof tool, Partial<BoardProps>> = {
    play: {
      ghosts: choices.length > 1 ? ghosts.filter(({ at }) => cellOf(at, position)) : [],
      ...(line !== undefined && overlay?.line === line && overlay.scene),
      onPlay: (at) => onPlay([at]),
    },
    "set-up": {
      crop: undefined,
      ghost: stone ?? undefined,
      onPoint: (at) => game.edit({ type: "set_up", at, stone }).catch(toastError),
    },
    mark: { onPoint: (at) => game.edit({ type: "mark", at, pen }).catch(toastError) },
    count: {
      marks: [],
      lines: [],
      crop: undefined,
      dead: count?.dead,
      unsure: counting.answer?.unsure,
      territory: guess ? undefined : count?.territory,
      ownership: guess?.ownership,
      onPoint: counting.toggle,
    },
    life: life.board,
  };
  const { name, preview } = study.summary.value;
  const title = titleOf(game.view.value.about, preview.games > 1 ? "" : name);

  return (
    <BoardLayout
      title={title}
      top={<Actions study={study} game={game} />}
      board={
        <div class="study-board" {...gestures}>
          <Board {...shown.scene} position={position} {...byTool[tool]} />
        </div>
      }
    >
      <Stepper game={game} />
      {tool === "life" && <LifePanel {...life} />}
      {shown.fault && <Notice tone="bad">{shown.fault}</Notice>}
      <Segmented
        label={t("study-tool")}
        hideLabel
        value={tool}
        options={TOOLS.filter((value) => value !== "count" || hasGroups).map((value) => ({
          value,
          label: t(`study-tool-${value}`),
        }))}
        onChange={setTool}
      />
      {tool === "play" && hasGroups && (
        <Slot name="study-panel" props={{ line, position, record, onOverlay, onPlay }} />
      )}
      {tool === "play" && !hasGroups && <PlayTools game={game} />}
      {tool === "set-up" && <SetUpTools game={game} stone={stone} onStone={setStone} />}
      {tool === "mark" && <MarkTools pen={pen} onPen={setPen} />}
      {tool === "count" && <CountPanel {...counting} />}
      <Comment game={game} />
      <Choices game={game} />
      {tool === "play" && hasGroups && <PlayTools game={game} />}
      {(tool === "play" || tool === "set-up") && hasGroups && (
        <div class="row no-print">
          <Button size="small" icon="eye" onClick={askLife}>
            {t("study-life")}
          </Button>
          <Slot name="study-action" props={{ line, record }} />
        </div>
      )}
      <Slider game={game} />
      <TreeView game={game} />
      <VariationButtons game={game} />
      <About study={study} game={game} index={index} title={title} shown={shown} />
    </BoardLayout>
  );
}

async function playAll(game: Game, moves: Point[]): Promise<void> {
  for (const at of moves) await game.edit({ type: "play", at });
}
