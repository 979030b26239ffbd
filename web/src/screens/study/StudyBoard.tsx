import { useCallback, useState } from "preact/hooks";
import { Board, type BoardProps } from "../../board/Board";
import type { Scene } from "../../board/overlays";
import type { Point } from "../../board/point";
import { Slot } from "../../shell/Slot";
import { t } from "../../text/language";
import { BoardLayout } from "../../ui/BoardLayout";
import { Notice } from "../../ui/Notice";
import { Segmented } from "../../ui/Segmented";
import { toast, toastError } from "../../ui/toast";
import { Choices } from "./panels/Choices";
import { Comment } from "./panels/Comment";
import { CountPanel } from "./panels/CountPanel";
import { Heading } from "./panels/Heading";
import { Stepper } from "./panels/Stepper";
import { MarkTools, PlayTools, SetUpTools } from "./panels/Tools";
import { TreeView } from "./panels/TreeView";
import { VariationButtons } from "./panels/VariationButtons";
import { useRememberedPlace } from "./place";
import type { Game } from "./record/Game";
import { mark, markupOf, type Pen } from "./record/marks";
import { playedIn } from "./record/node";
import { type Brush, play, setUp } from "./record/stones";
import type { Study } from "./record/Study";
import { useGestures, useKeys } from "./stepping";
import { titleOf } from "./titles";
import { useCount } from "./useCount";
import { useShown } from "./useShown";

const TOOLS = ["play", "set-up", "mark", "count"] as const;

type Overlay = Omit<Scene, "position">;

export function StudyBoard({ study, game, index }: { study: Study; game: Game; index: number }) {
  const [tool, setTool] = useState<(typeof TOOLS)[number]>("play");
  const [brush, setBrush] = useState<Brush>("black");
  const [pen, setPen] = useState<Pen>("triangle");
  const [overlay, setOverlay] = useState<{ line: string; scene: Overlay }>();
  const shown = useShown(game);
  const { node, line, position } = shown;
  const counting = useCount(shown, tool === "count");
  const gestures = useGestures(game);
  useKeys(game);
  useRememberedPlace(game, `${study.key} ${index}`);

  const onOverlay = useCallback((scene: Overlay) => setOverlay({ line, scene }), [line]);
  const record = useCallback(() => game.sgf(), [game]);
  const onPlay = useCallback(
    (moves: Point[]) => {
      playAll(game, moves).catch(toastError);
    },
    [game],
  );

  const markup = markupOf(node, game.size);
  const choices = node.children.flatMap((child) => playedIn(child, game.size) ?? []);
  const { count, guess } = counting.answer ?? {};
  const byTool: Record<typeof tool, Partial<BoardProps>> = {
    play: {
      ghosts:
        choices.length > 1
          ? [...new Map(choices.map((move) => [move.at, move])).values()].filter(
              ({ at }) => at !== "pass",
            )
          : [],
      ...(overlay?.line === line && overlay.scene),
      onPlay: (at) => onPlay([at]),
    },
    "set-up": {
      crop: undefined,
      ghost: brush === "empty" ? undefined : brush,
      onPoint: (at) => setUp(game, at, brush).catch(toastError),
    },
    mark: { onPoint: (at) => mark(game, at, pen) },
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
  };
  const detail = (name: string) => game.detail(name) || null;
  const about = { black: detail("PB"), white: detail("PW"), title: detail("GN") ?? detail("EV") };
  const title = titleOf(about, study.name);

  return (
    <BoardLayout
      title={title}
      top={<Heading study={study} game={game} index={index} title={title} shown={shown} />}
      board={
        <div class="study-board" {...gestures}>
          <Board
            position={position}
            lastMove={playedIn(node, game.size)?.at ?? null}
            {...markup}
            {...byTool[tool]}
          />
        </div>
      }
    >
      <Stepper game={game} shown={shown} />
      {shown.fault && <Notice tone="bad">{shown.fault}</Notice>}
      <Segmented
        label={t("study-tool")}
        hideLabel
        value={tool}
        options={TOOLS.filter((value) => value !== "count" || !game.dots).map((value) => ({
          value,
          label: t(`study-tool-${value}`),
        }))}
        onChange={setTool}
      />
      {tool === "play" && <PlayTools shown={shown} onPass={() => onPlay(["pass"])} />}
      {tool === "set-up" && (
        <SetUpTools game={game} shown={shown} brush={brush} onBrush={setBrush} />
      )}
      {tool === "mark" && <MarkTools pen={pen} onPen={setPen} />}
      {tool === "count" && <CountPanel answer={counting.answer} error={counting.error} />}
      <Comment game={game} />
      <TreeView game={game} />
      <VariationButtons game={game} />
      <Choices game={game} />
      {!game.dots && (
        <Slot name="study-panel" props={{ line, position, record, onOverlay, onPlay }} />
      )}
    </BoardLayout>
  );
}

async function playAll(game: Game, moves: Point[]): Promise<void> {
  for (const at of moves) {
    const fault = await play(game, at);
    if (!fault) continue;
    toast(fault, "bad");
    return;
  }
}
