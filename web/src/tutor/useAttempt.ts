/** One learner's tries at one task. The server judges them, and this plays its answers out. */
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { api } from "../api/client";
import type { TutorFrame } from "../api/generated/TutorFrame";
import type { TutorHint } from "../api/generated/TutorHint";
import type { TutorReply } from "../api/generated/TutorReply";
import type { TutorTry } from "../api/generated/TutorTry";
import { useLoaded } from "../api/useApi";
import { type Language, language, t } from "../text/language";
import { announce } from "../ui/announce";
import { toastError } from "../ui/toast";

/** A move or a tap, or the number of a choice. */
export type Try = Omit<TutorTry, "history">;

export interface Task {
  start: TutorFrame;
  /** The address of the task's `answer` or `hint`. */
  path: (action: "answer" | "hint") => string;
  /** Play to show once it is solved. */
  shown?: readonly TutorFrame[];
  onVerdict?: (verdict: TutorReply["verdict"]) => unknown;
  /** The last hint gave the answer away. */
  onRevealed?: () => unknown;
}

/** The question that an answer came from, and the language that it was asked in. */
interface Asked {
  path: string;
  body: unknown;
  language: Language;
}

interface State {
  history: string[];
  /** The position after `history`. */
  settled: TutorFrame;
  /** The line being shown, and how much of it is on the board. */
  line: readonly TutorFrame[];
  played: number;
  tried?: Try;
  reply?: TutorReply & { asked: Asked };
  waiting?: boolean;
  /** `depth` is 1 for the words, 2 for a few points and 3 for the answer. */
  hint?: TutorHint & { asked: Asked; depth: number };
}

export interface Attempt extends State {
  /** The position to show now. */
  frame: TutorFrame;
  solved: boolean;
  /** A mistake is on the board, and has to be taken back. */
  refuted: boolean;
  /** Whether a try would be taken now. */
  ready: boolean;
  hintsLeft: boolean;
  send: (tried: Try) => void;
  retry: () => void;
  replay: () => void;
  askHint: () => void;
}

/** Milliseconds between moves: slow enough to follow, yet a long ladder takes only seconds. */
function pace(moves: number): number {
  return Math.max(260, Math.min(650, 4000 / moves));
}

function deeper(hint: NonNullable<State["hint"]>): State["hint"] {
  const depth = hint.depth === 1 && hint.near.length > 1 ? 2 : 3;
  return { ...hint, depth };
}

export function hintText({ depth, text, near, answer }: NonNullable<State["hint"]>): string {
  if (depth === 2) return t("tutor-hint-near", { points: near.join(", ") });
  if (depth === 1 || answer === null) return text;
  return answer === "pass" ? t("tutor-hint-pass") : t("tutor-hint-answer", { at: answer });
}

async function ask<Answer>(path: string, body: unknown): Promise<Answer & { asked: Asked }> {
  const asked = { path, body, language: language.peek() };
  return { ...(await api<Answer>(path, { body, repeatable: true })), asked };
}

/** An answer in the language on the screen. After a switch, the same question gives its words. */
function useTranslated<Answer extends { text: string; asked: Asked }>(answer: Answer | undefined) {
  const stale = answer?.asked.language === language.value ? undefined : answer?.asked;
  const { data } = useLoaded(
    stale ? [stale, language.value] : null,
    () => ask<Answer>(stale?.path ?? "", stale?.body),
    { once: true },
  );
  return useMemo(() => (answer && data ? { ...answer, text: data.text } : answer), [answer, data]);
}

export function useAttempt(task: Task): Attempt {
  const [state, setState] = useState<State>({
    history: [],
    settled: task.start,
    line: [],
    played: 0,
  });
  const { history, settled, line, played } = state;
  const [reply, hint] = [useTranslated(state.reply), useTranslated(state.hint)];
  const change = (part: Partial<State>) => setState((before) => ({ ...before, ...part }));
  // Counts tries, so that a hint which was asked for before one is not shown after it.
  const tries = useRef(0);

  useEffect(() => {
    if (played >= line.length) return undefined;
    const timer = setTimeout(() => change({ played: played + 1 }), pace(line.length));
    return () => clearTimeout(timer);
  }, [line, played]);

  const solved = reply?.verdict === "solved";
  const refuted = reply?.verdict === "wrong" && line.length > 0;
  const ready = !solved && !refuted && !state.waiting && played >= line.length;

  const take = (tried: Try, answer: NonNullable<State["reply"]>) => {
    const right = answer.verdict === "continue" || answer.verdict === "solved";
    const demonstration = answer.verdict === "solved" && answer.frames.length === 0;
    change({
      tried,
      reply: answer,
      waiting: false,
      history: answer.history,
      settled: (right ? answer.frames.at(-1) : undefined) ?? settled,
      line: demonstration ? (task.shown ?? []) : answer.frames,
      played: demonstration ? 0 : Math.min(1, answer.frames.length),
      hint: right ? undefined : state.hint,
    });
    announce(answer.text);
    task.onVerdict?.(answer.verdict);
  };

  const send = (tried: Try) => {
    if (!ready) return;
    tries.current += 1;
    change({ waiting: true, line: [], played: 0 });
    ask<TutorReply>(task.path("answer"), { history, ...tried }).then(
      (answer) => take(tried, answer),
      (error: unknown) => {
        change({ waiting: false });
        toastError(error);
      },
    );
  };

  const retry = () => change({ line: [], played: 0, reply: undefined, tried: undefined });

  const showHint = (next: State["hint"]) => {
    if (!next) return;
    retry();
    change({ hint: next });
    announce(hintText(next));
    if (next.depth === 3) task.onRevealed?.();
  };

  const askHint = () => {
    if (state.hint) {
      showHint(deeper(state.hint));
      return;
    }
    const asked = tries.current;
    ask<TutorHint>(task.path("hint"), { history }).then(
      (answer) => asked === tries.current && showHint({ ...answer, depth: 1 }),
      toastError,
    );
  };

  return {
    ...state,
    reply,
    hint,
    frame: line[played - 1] ?? (line === task.shown ? task.start : settled),
    solved,
    refuted,
    ready,
    hintsLeft: !hint || (hint.depth < 3 && hint.answer !== null),
    send,
    retry,
    replay: () => change({ played: 0 }),
    askHint,
  };
}
