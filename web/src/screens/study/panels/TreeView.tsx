import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../../text/language";
import type { Game } from "../Game";
import { layOut, type Place } from "../layout";

/** Pixels from one node to the next. */
const CELL = 30;
/** The columns and lanes that are drawn: more than the box can show. */
const [COLUMNS, LANES] = [30, 14];

/** The variations. Only the nodes in view are drawn, so its cost does not grow with the record. */
export function TreeView({ game }: { game: Game }) {
  const [current, shape] = [game.shown, game.shape.value];
  const { layout } = useMemo(() => ({ layout: layOut(game.root), shape }), [game, shape]);
  const box = useRef<HTMLDivElement>(null);
  const [corner, setCorner] = useState({ column: 0, lane: 0 });

  const follow = ({ scrollLeft, scrollTop }: Element) => {
    const [column = 0, lane = 0] = [scrollLeft, scrollTop].map((pixels) =>
      Math.max(0, Math.floor(pixels / CELL) - 2),
    );
    setCorner((old) => (old.column === column && old.lane === lane ? old : { column, lane }));
  };

  useLayoutEffect(() => {
    const [element, place] = [box.current, layout.places.get(current)];
    if (!element || !place) return;
    const reveal = (scrolled: number, index: number, room: number, margin: number) =>
      Math.min(Math.max(scrolled, (index + 1 + margin) * CELL - room), (index - margin) * CELL);
    element.scrollLeft = reveal(element.scrollLeft, place.column, element.clientWidth, 3);
    element.scrollTop = reveal(element.scrollTop, place.lane, element.clientHeight, 1);
    follow(element);
  }, [layout, current]);

  const places = layout.columns
    .slice(corner.column, corner.column + COLUMNS)
    .flatMap((column) =>
      column.filter((it) => it.lane >= corner.lane && it.fromLane < corner.lane + LANES),
    );
  const centre = ({ column, lane }: { column: number; lane: number }) =>
    `${(column - corner.column + 0.5) * CELL} ${(lane - corner.lane + 0.5) * CELL}`;
  const edge = ({ node, column, lane, fromLane }: Place) => {
    const fork = (at: number) => centre({ column: column - 1, lane: at });
    if (lane === fromLane) return `M${fork(lane)}h${CELL}`;
    // The line runs on down from where the elder sibling's turned aside.
    const start = node.parent?.children[1] === node ? fromLane : fromLane - 1;
    return `M${fork(start)}L${fork(lane - 1)}l${CELL} ${CELL}`;
  };

  return (
    <div
      ref={box}
      class="study-tree no-print"
      role="img"
      tabIndex={0}
      aria-label={t("study-tree")}
      onScroll={(event) => follow(event.currentTarget)}
    >
      <div
        style={{ width: `${layout.columns.length * CELL}px`, height: `${layout.lanes * CELL}px` }}
      >
        <svg
          width={COLUMNS * CELL}
          height={LANES * CELL}
          style={{ left: `${corner.column * CELL}px`, top: `${corner.lane * CELL}px` }}
        >
          <path
            d={places
              .filter(({ column }) => column > 0)
              .map(edge)
              .join("")}
          />
          {places.map((place) => {
            const { node, column, lane } = place;
            const mover = node.view.played?.color;
            return (
              <g
                key={`${column} ${lane}`}
                transform={`translate(${centre(place)})`}
                data-color={mover && game.kind.side(mover)}
                data-place={`${column} ${lane}`}
                data-current={node === current || undefined}
                onClick={() => game.goTo(node)}
              >
                <rect x={-CELL / 2} y={-CELL / 2} width={CELL} height={CELL} rx={7} />
                <circle r={mover ? 11.5 : 5} />
                {mover && <text y={3.5}>{node.view.number % 1000}</text>}
                {node.view.comment && <circle class="study-tree-comment" cx={9} cy={-9} r={3.5} />}
              </g>
            );
          })}
        </svg>
      </div>
    </div>
  );
}
