import "../library.css";

import type { Explored } from "../../../api/generated/Explored";
import type { ExplorerQuestion } from "../../../api/generated/ExplorerQuestion";
import { useApi } from "../../../api/useApi";
import { Board } from "../../../board/Board";
import type { Candidate, Crop } from "../../../board/overlays";
import { pointAt } from "../../../board/point";
import { type Color, emptyPosition, opposite, type Stone } from "../../../board/position";
import { StoneIcon } from "../../../board/StoneIcon";
import type { RouteProps } from "../../../shell/screen";
import { formatNumber } from "../../../text/format";
import { t } from "../../../text/language";
import { BoardLayout } from "../../../ui/BoardLayout";
import { Button } from "../../../ui/Button";
import { Failure } from "../../../ui/Failure";
import { Segmented } from "../../../ui/Segmented";
import { ask, offsetIn } from "./asked";
import { GameLinks } from "./GameLinks";

const SIZES = [9, 13, 19];
const AREAS = ["corner", "side", "whole"] as const;
const LETTERS = "abcdefghjk";

function cropOf(area: string, lines: number): Crop | undefined {
  if (area === "whole") return undefined;
  const at = (x: number, y: number) => pointAt({ x, y }, { width: lines, height: lines });
  const [depth, margin] = [Math.ceil(lines * 0.42), Math.floor(lines * 0.22)];
  return area === "corner"
    ? { from: at(lines - depth, 0), to: at(lines - 1, depth - 1) }
    : { from: at(margin, 0), to: at(lines - 1 - margin, depth - 2) };
}

/** The address holds stones as `bQ16-wR17`. */
function stonesIn(text: string): Stone[] {
  return Array.from(text.matchAll(/([bw])([A-Z]\d+)/g), ([, letter, at = ""]) => ({
    color: letter === "b" ? "black" : "white",
    at,
  }));
}

const written = (stones: Stone[]) => stones.map(({ color, at }) => color.charAt(0) + at).join("-");

/** The moves of one color, from the games and then from the book alone. */
function movesOf({ next, book }: Explored, turn: Color) {
  const inBook = book.filter(({ color }) => color === turn).map(({ at }) => at);
  const played = next.filter(({ color }) => color === turn);
  const shown = played.filter(({ at }, place) => place < 6 || inBook.includes(at));
  const unplayed = inBook
    .filter((at) => !played.some((move) => move.at === at))
    .map((at) => ({ at, count: 0, won: 0, lost: 0 }));
  return [...shown, ...unplayed].slice(0, LETTERS.length).map((move, place) => ({
    ...move,
    text: LETTERS.charAt(place),
    isBook: inBook.includes(move.at),
  }));
}

export default function Explorer({ query }: RouteProps) {
  const lines = SIZES.find((size) => `${size}` === query.get("size")) ?? 19;
  const area =
    AREAS.find((name) => name === query.get("area")) ?? (lines === 9 ? "whole" : "corner");
  const [stones, crop, offset] = [
    stonesIn(query.get("stones") ?? ""),
    cropOf(area, lines),
    offsetIn(query),
  ];
  const alternating = opposite(stones.at(-1)?.color ?? "white");
  const turn = query.has("again") ? opposite(alternating) : alternating;
  const body: ExplorerQuestion = {
    size: `${lines}`,
    stones,
    corners: crop ? [crop.from, crop.to] : [],
  };
  const { data, latest, error } = useApi<Explored>(`/api/library/search?offset=${offset}`, {
    body,
  });

  const position =
    latest?.position.width === lines
      ? latest.position
      : emptyPosition({ width: lines, height: lines });
  const show = (next: Stone[]) => ask({ stones: written(next), again: "" });
  const place = (at: string) => {
    // While a search runs, the board does not show the latest stones yet.
    if (data || stones.every((stone) => stone.at !== at)) show([...stones, { color: turn, at }]);
  };
  // The book has no sides, and a part of a corner would pass for one.
  const moves = data ? movesOf(area === "side" ? { ...data, book: [] } : data, turn) : [];
  const most = Math.max(1, ...moves.map(({ count }) => count));
  const candidates: Candidate[] = moves.map(({ at, text, count }, place) => ({
    at,
    text,
    best: place === 0,
    weight: 0.6 + (0.4 * count) / most,
  }));
  const colors = (["black", "white"] as const).map((value) => ({
    value,
    label: (
      <>
        <StoneIcon color={value} /> {t(value)}
      </>
    ),
  }));
  return (
    <BoardLayout
      title={t("explorer-title")}
      hideTitle
      board={
        <Board
          position={{ ...position, turn }}
          crop={crop}
          lastMove={data && stones.at(-1)?.at}
          candidates={candidates}
          onPlay={place}
        />
      }
    >
      {error !== undefined && <Failure error={error} />}
      <div class="row explorer-tools">
        <Segmented
          label={t("explorer-turn")}
          hideLabel
          value={turn}
          options={colors}
          onChange={(color) => ask({ again: color === alternating ? "" : "1" })}
        />
        <Button
          icon="undo"
          label={t("study-undo")}
          disabled={stones.length === 0}
          onClick={() => show(stones.slice(0, -1))}
        />
        <Button
          icon="first"
          label={t("explorer-clear")}
          disabled={stones.length === 0}
          onClick={() => show([])}
        />
      </div>
      {stones.length === 0 && <p class="muted small">{t("explorer-lead")}</p>}
      <ol class="explorer-moves" aria-label={t("explorer-next")} aria-busy={!data}>
        {moves.map(({ at, text, count, won, lost, isBook }) => (
          <li key={at}>
            <button type="button" onClick={() => place(at)}>
              <b>{text}</b> <strong>{at}</strong>{" "}
              <span class="small">
                {[
                  count > 0 && t("records-games", { count }),
                  won + lost > 0 &&
                    t("explorer-won", {
                      color: turn,
                      share: formatNumber(won / (won + lost), {
                        style: "percent",
                        maximumFractionDigits: 0,
                      }),
                    }),
                  isBook && t("explorer-book"),
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </span>
            </button>
          </li>
        ))}
      </ol>
      {data && moves.length === 0 && <p>{t("explorer-unknown", { color: turn })}</p>}
      {moves.some(({ isBook }) => isBook) && <p class="muted small">{t("explorer-book-hint")}</p>}
      <Segmented
        label={t("explorer-area")}
        value={area}
        options={AREAS.map((value) => ({ value, label: t(`explorer-${value}`) }))}
        onChange={(area) =>
          ask({ area, stones: area === "whole" ? written(stones) : "", again: "" })
        }
      />
      <Segmented
        label={t("library-size")}
        value={lines}
        options={SIZES.map((value) => ({ value, label: `${value}×${value}` }))}
        onChange={(size) => ask({ size: `${size}`, area: "", stones: "", again: "" })}
      />
      {latest?.games.total === 0 && (
        <Button icon="plus" href="/library/add">
          {t("explorer-add")}
        </Button>
      )}
      {data && data.games.total > 0 && (
        <>
          <p role="status">
            {t("many-found", { count: data.games.found, total: data.games.total })}
          </p>
          <GameLinks list={data.games} offset={offset} onTurn={(to) => ask({ offset: `${to}` })} />
        </>
      )}
    </BoardLayout>
  );
}
