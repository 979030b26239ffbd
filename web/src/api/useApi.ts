import { QueryClient, useQuery } from "@tanstack/preact-query";
import { useRef } from "preact/hooks";
import { language } from "../text/language";
import { api, apiLines, pause } from "./client";

// Nothing is kept once no screen shows it, and it is the client that repeats requests.
const queries = new QueryClient({
  defaultOptions: {
    queries: { gcTime: 0, retry: false, networkMode: "always", structuralSharing: false },
  },
});

/** Asks again for all that is on the screen. The old answers stay meanwhile. */
export function reloadAll(): void {
  const stale = { predicate: (query: { isStatic: () => boolean }) => !query.isStatic() };
  void queries.cancelQueries(stale).then(() => queries.invalidateQueries(stale));
}

language.subscribe(reloadAll);

export interface Fetched<Answer> {
  /** Absent until the first answer to this question. It stays while a newer one is on its way. */
  data: Answer | undefined;
  /** `data`, or else the answer to an earlier question, so that a board need not blink. */
  latest: Answer | undefined;
  error: unknown;
  reload: () => void;
  /** Like `reload`, but it lets a slow answer arrive instead of asking afresh. */
  poll: () => void;
}

/**
 * What `load` gives, again whenever `key` or the language changes (with `once`, only `key`). `null`
 * loads nothing. Leaving, or another key, aborts the load, and that stops the server's work.
 */
export function useLoaded<Answer>(
  key: readonly unknown[] | null,
  load: (signal: AbortSignal, show: (partial: Answer) => void) => Promise<Answer>,
  { once = false } = {},
): Fetched<Answer> {
  const { data, error, isFetching, refetch } = useQuery(
    {
      queryKey: key ?? [],
      queryFn: ({ queryKey, signal }) =>
        load(signal, (partial) => queries.setQueryData(queryKey, partial)),
      enabled: key !== null,
      staleTime: once ? "static" : 0,
    },
    queries,
  );
  const latest = useRef(data);
  latest.current = data ?? latest.current;
  return {
    data,
    latest: latest.current,
    error: (isFetching ? undefined : error) ?? undefined,
    reload: () => void refetch(),
    poll: () => void refetch({ cancelRefetch: false }),
  };
}

interface Question {
  /** Sent as JSON. */
  body?: unknown;
  /** Sent as a file. */
  text?: string;
  token?: string;
  /** The answer comes as lines of JSON, and `data` follows them. */
  lines?: boolean;
  /** Milliseconds to wait first, so that a quick run of questions asks only the last. */
  settle?: number;
}

/** The server's answer to a request that changes nothing. `null` asks nothing. */
export function useApi<Answer>(path: string | null, question: Question = {}): Fetched<Answer> {
  return useLoaded<Answer>(path === null ? null : [path, question], async (signal, show) => {
    const { text, lines, settle, token } = question;
    if (settle) await pause(settle, signal);
    const body = text === undefined ? question.body : new Blob([text]);
    const options = { body, signal, token, repeatable: true };
    return lines ? apiLines(path ?? "", options, show) : api(path ?? "", options);
  });
}
