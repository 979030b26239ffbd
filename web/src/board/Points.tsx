import { useId, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../text/language";
import { type Frame, shows, STEP } from "./frame";
import { cellTyped, moveCursor, typeKey } from "./keys";
import { kindOf } from "./kind";
import { type Cell, cellOf, type Point, pointAt, range } from "./point";
import { colorIn, type Position, sideOf } from "./position";

/** How a point was chosen. A screen reader's click counts as the keyboard. */
export interface Gesture {
  by: "mouse" | "finger" | "keyboard";
  /** The distance between the lines, in CSS pixels. */
  spacing: number;
}

interface PointsProps {
  frame: Frame;
  position: Position;
  label: string;
  notes: Map<Point, string[]>;
  /** The pointer or the keyboard's cursor came to a point, or left the board. */
  onPointAt: (point: Point | undefined) => void;
  onChoose: (point: Point, gesture: Gesture) => void;
  onAsk: (point: Point) => void;
  /** What was typed before Enter names no point that is shown. */
  onMistype: (text: string) => void;
  onEscape: () => boolean;
}

const NEAREST = { block: "nearest", inline: "nearest" } as const;

function pointUnder({ target }: Event): Point | undefined {
  return target instanceof HTMLElement ? target.dataset.point : undefined;
}

/** An unseen grid over the picture, which takes the pointer, the keys and the screen reader. */
export function Points({ frame, position, label, notes, ...on }: PointsProps) {
  const { left, right, top, bottom, view } = frame;
  const id = useId();
  const grid = useRef<HTMLDivElement>(null);
  const typed = useRef("");
  const pressedBy = useRef<Gesture["by"]>("keyboard");
  const [moved, setMoved] = useState<Cell>();
  const middle = { x: Math.floor((left + right) / 2), y: Math.floor((top + bottom) / 2) };
  const cursor = moved && shows(frame, moved) ? moved : middle;
  const current = pointAt(cursor, frame);

  const choose = (point: Point, by: Gesture["by"]) =>
    on.onChoose(point, { by, spacing: (grid.current?.clientWidth ?? 0) / (right - left + 1) });

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.key === "Shift") return;
    const before = typed.current;
    const typing = typeKey(before, event);
    typed.current = typing ?? "";
    const next =
      typing === undefined ? moveCursor(frame, cursor, event.key) : cellTyped(frame, typing);
    if (next) {
      setMoved(next);
      on.onPointAt(pointAt(next, frame));
      document.getElementById(`${id}-${pointAt(next, frame)}`)?.scrollIntoView(NEAREST);
    } else if (["Enter", " ", "?"].includes(event.key) && before && !cellTyped(frame, before)) {
      on.onMistype(before);
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) choose(current, "keyboard");
    } else if (event.key === "?") on.onAsk(current);
    else if (typing === undefined && !(event.key === "Escape" && on.onEscape())) return;
    event.preventDefault();
    event.stopPropagation();
  };

  const sides = ["none", sideOf(position, "black"), sideOf(position, "white")];
  const [none, black, white] = sides.map((color) => t("board-point", { color }));
  const rows = useMemo(() => {
    const names = { none, black, white };
    return range(top, bottom).map((y) => (
      <div key={y} role="row">
        {range(left, right).map((x) => {
          const point = pointAt({ x, y }, position);
          const name = [
            point,
            names[colorIn(position, { x, y }) ?? "none"],
            ...(notes.get(point) ?? []),
          ];
          return (
            <div
              key={x}
              id={`${id}-${point}`}
              role="gridcell"
              aria-label={name.join(", ")}
              data-point={point}
              data-cursor={point === current || undefined}
            />
          );
        })}
      </div>
    ));
  }, [id, left, right, top, bottom, position, notes, current, none, black, white]);

  const percent = (length: number, whole: number) => `${(100 * length) / whole}%`;
  return (
    <>
      <div
        ref={grid}
        class="board-points"
        role="grid"
        tabIndex={0}
        aria-label={label}
        aria-describedby={`${id}-help`}
        aria-activedescendant={`${id}-${current}`}
        style={{
          left: percent((left - 0.5) * STEP - view.x, view.width),
          top: percent((top - 0.5) * STEP - view.y, view.height),
          width: percent((right - left + 1) * STEP, view.width),
          height: percent((bottom - top + 1) * STEP, view.height),
        }}
        onKeyDown={onKeyDown}
        onFocus={() => on.onPointAt(current)}
        onBlur={() => {
          typed.current = "";
          on.onPointAt(undefined);
        }}
        onPointerMove={(event) => event.pointerType !== "touch" && on.onPointAt(pointUnder(event))}
        onPointerLeave={(event) => event.pointerType !== "touch" && on.onPointAt(undefined)}
        onPointerDown={(event) =>
          (pressedBy.current = event.pointerType === "touch" ? "finger" : "mouse")
        }
        onMouseDown={(event) => {
          // A click must not take the arrow keys away from a screen that steps through a game.
          event.preventDefault();
          if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
        }}
        onClick={(event) => {
          const point = pointUnder(event);
          if (point === undefined) return;
          setMoved(cellOf(point, frame));
          choose(point, pressedBy.current);
          pressedBy.current = "keyboard";
        }}
      >
        {rows}
      </div>
      <p class="board-help" id={`${id}-help`}>
        {t("board-help", { game: kindOf(position).name })}
      </p>
    </>
  );
}
