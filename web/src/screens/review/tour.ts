/** What the review's board is showing. */
import type { BookExit } from "../../api/generated/BookExit";
import type { Branch } from "../../api/generated/Branch";
import type { Moment } from "../../api/generated/Moment";
import type { Praised } from "../../api/generated/Praised";
import type { Scene } from "../../board/overlays";

/** One of the things that the coach has to say. */
export type Stop = Moment | Praised;

export type View =
  /** Any move of the game. */
  | { is: "move"; number: number }
  /** Before a move that left the book, with the book's moves. */
  | { is: "book"; exit: BookExit }
  /** The move that a stop is about, with its stones marked. */
  | { is: "stop"; stop: Stop }
  /** So many moves into the line that shows a reason. */
  | { is: "line"; stop: Moment; steps: number }
  /** Back before the mistake. With `tried`, the move has been judged. */
  | { is: "retry"; stop: Moment; tried?: { at: string; mistake: Moment | null } };

export function isMoment(stop: Stop): stop is Moment {
  return "kind" in stop;
}

export function placeOf(view: View): Branch {
  switch (view.is) {
    case "move":
      return { after: view.number, line: [] };
    case "book":
      return { after: view.exit.number - 1, line: [] };
    case "stop":
      return { after: view.stop.number, line: [] };
    case "line":
      return { after: view.stop.line_from, line: view.stop.line.slice(0, view.steps) };
    case "retry":
      return { after: view.stop.number - 1, line: view.tried ? [view.tried.at] : [] };
  }
}

/** The stones that a mistake is about, and its remedy. */
export function marksOfMistake({ stones, proved, best }: Moment): Omit<Scene, "position"> {
  return {
    highlights: [{ points: stones.filter((at) => at !== best), tone: proved ? "bad" : "accent" }],
    candidates: best === "pass" ? [] : [{ at: best, text: "!", best: true }],
  };
}

export function marksOf(view: View): Omit<Scene, "position"> {
  if (view.is === "move") return {};
  if (view.is === "book") return { candidates: view.exit.book.map((at) => ({ at, best: true })) };
  if (view.is === "retry") {
    const { tried } = view;
    if (!tried) return {};
    if (tried.mistake) return marksOfMistake(tried.mistake);
    return { highlights: [{ points: [tried.at], tone: "good" }] };
  }
  const { stop } = view;
  if (!isMoment(stop)) return { highlights: [{ points: [stop.at, ...stop.stones], tone: "good" }] };
  return view.is === "line" ? { ...marksOfMistake(stop), candidates: [] } : marksOfMistake(stop);
}
