import { useMemo, useState } from "preact/hooks";
import { preferences } from "../shell/preferences";
import { t } from "../text/language";
import { announce } from "../ui/announce";
import { Button } from "../ui/Button";
import { toast } from "../ui/toast";
import { frameOf } from "./frame";
import { kindOf } from "./kind";
import type { Scene } from "./overlays";
import { Picture } from "./Picture";
import { cellOf, type Point } from "./point";
import { type Gesture, Points } from "./Points";
import { type Color, colorAt, groupAt, type Illegal, illegalAt } from "./position";
import { describePoint, explainIllegal, notesOf } from "./speech";
import { useSteps } from "./useSteps";
import { withAttention } from "./withAttention";
import { Zoom } from "./Zoom";

/** Lines closer than this many pixels are too dense for a finger to be sure of its point. */
const FINGER = 31;

export interface BoardProps extends Scene {
  /** The board's name for a screen reader, if its size is not enough. */
  label?: string;
  /** A legal move was chosen, and confirmed if need be. Without it no ghost stone is shown. */
  onPlay?: (point: Point) => unknown;
  /**
   * An illegal or occupied point was tried. The board shows why; the screen shows and announces
   * `explainIllegal`. Without it the sentence is a toast.
   */
  onIllegal?: (illegal: Illegal) => unknown;
  /** Any point was chosen, to mark or to count. It takes the place of `onPlay`. */
  onPoint?: (point: Point) => unknown;
  onHover?: (point: Point | undefined) => unknown;
  /** The color of the ghost stone, if not that of the side to move. It works with `onPoint` too. */
  ghost?: Color;
  /** Whether pointing at a group shows its liberties. The default is the user's preference. */
  pointLiberties?: boolean;
  /** No click and no announcement when a stone appears. */
  quiet?: boolean;
}

/** What the user's last tap left on the board. It lasts until the position changes. */
interface Tap {
  on: string;
  at: Point;
  preview?: boolean;
  refused?: Illegal;
}

function needsConfirming({ by, spacing }: Gesture): boolean {
  const when = preferences.confirm.peek();
  return when === "always"
    ? by !== "keyboard"
    : when === "auto" && by === "finger" && spacing < FINGER;
}

/** The board of every screen: for a finger, a mouse, the keyboard and a screen reader. */
export function Board(props: BoardProps) {
  const { position, crop, onPlay, onPoint, onIllegal, onHover } = props;
  const { width, height } = position;
  const kind = kindOf(position);
  const coordinates = props.coordinates ?? preferences.coordinates.value;
  const [from, to] = [crop?.from, crop?.to];
  const frame = useMemo(
    () => frameOf({ width, height }, from && to ? { from, to } : undefined, coordinates),
    [width, height, from, to, coordinates],
  );
  const captured = useSteps(props, props.quiet ?? false);
  const [hovered, setHovered] = useState<Point>();
  const [lastTap, setTap] = useState<Tap>();
  const [played, setPlayed] = useState<Point>();
  const on = `${position.rows.join()} ${position.turn ?? ""}`;
  if (lastTap && lastTap.on !== on) setTap(undefined);
  const tap = lastTap?.on === on ? lastTap : undefined;
  const preview = onPlay && tap?.preview ? tap.at : undefined;

  const pointTo = (point: Point | undefined) => {
    if (point === hovered) return;
    setHovered(point);
    setPlayed(undefined);
    onHover?.(point);
  };

  const play = (at: Point) => {
    setTap(undefined);
    setPlayed(at);
    onPlay?.(at);
  };

  const choose = (at: Point, gesture: Gesture) => {
    const illegal = illegalAt(position, at);
    if (onPoint) onPoint(at);
    else if (colorAt(position, at)) {
      setTap(gesture.by === "finger" && tap?.at !== at ? { on, at } : undefined);
      setPlayed(undefined);
      if (onPlay && illegal) onIllegal?.(illegal);
      announce(describePoint(position, at));
    } else if (!onPlay) setTap(undefined);
    else if (illegal) {
      setTap({ on, at, refused: illegal });
      if (onIllegal) onIllegal(illegal);
      else toast(explainIllegal(illegal), "bad");
    } else if (preview !== at && needsConfirming(gesture)) setTap({ on, at, preview: true });
    else play(at);
  };

  // The stone just played is under the pointer, but nobody is asking about it.
  const pointed = preview ?? (hovered === played ? undefined : hovered) ?? tap?.at;
  const color = props.ghost ?? (onPlay && !onPoint ? position.turn : undefined);
  const vacant = pointed !== undefined && !colorAt(position, pointed);
  const forbidden = vacant && !onPoint && illegalAt(position, pointed) !== undefined;
  const scene = withAttention(props, {
    group:
      (props.pointLiberties ?? preferences.liberties.value)
        ? groupAt(position, pointed)
        : undefined,
    pointed,
    ghost: vacant && !forbidden ? color : undefined,
    forbidden: forbidden && color !== undefined,
    preview: preview !== undefined,
    refused: tap?.refused,
  });
  const notes = useMemo(() => notesOf(props), [props]);
  const previewIsLow =
    preview !== undefined && (cellOf(preview, position)?.y ?? 0) * 2 > frame.top + frame.bottom;

  const picture = (
    <Picture frame={frame} scene={scene} captured={captured}>
      <Points
        frame={frame}
        position={position}
        label={props.label ?? t("board-name", { game: kind.name, width, height })}
        notes={notes}
        onPointAt={pointTo}
        onChoose={choose}
        onAsk={(at) => toast(describePoint(position, at), "info")}
        onMistype={(text) => toast(t("board-mistyped", { text }), "bad")}
        onEscape={() => {
          setTap(undefined);
          return tap !== undefined;
        }}
      />
    </Picture>
  );
  const zooms = Math.max(width, height) >= kind.zoomFrom;

  return (
    <div class="board-stand" data-active={Boolean(onPlay ?? onPoint)}>
      {zooms ? <Zoom focus={props.lastMove ?? undefined}>{picture}</Zoom> : picture}
      {preview !== undefined && (
        <div class="board-confirm" data-side={previewIsLow && !zooms ? "top" : "bottom"}>
          <Button kind="primary" icon="check" onClick={() => play(preview)}>
            {t("board-confirm", { at: preview })}
          </Button>
          <Button icon="close" label={t("cancel")} onClick={() => setTap(undefined)} />
        </div>
      )}
    </div>
  );
}
