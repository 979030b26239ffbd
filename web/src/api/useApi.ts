import { useCallback, useEffect, useState } from "preact/hooks";
import { language } from "../text/language";
import { api } from "./client";

export interface Fetched<Answer> {
  /** Absent until the first answer for this path. It stays while a newer one is on its way. */
  data: Answer | undefined;
  error: unknown;
  reload: () => void;
}

/** Gets `path`, again whenever it or the language changes. `null` gets nothing. */
export function useApi<Answer>(path: string | null): Fetched<Answer> {
  const [state, setState] = useState<{ path: string; data?: Answer; error?: unknown }>();
  const [attempt, setAttempt] = useState(0);
  const spoken = language.value;
  useEffect(() => {
    if (path === null) return undefined;
    const abort = new AbortController();
    api<Answer>(path, { signal: abort.signal }).then(
      (data) => abort.signal.aborted || setState({ path, data }),
      (error: unknown) => abort.signal.aborted || setState({ path, error }),
    );
    return () => abort.abort();
  }, [path, spoken, attempt]);
  const reload = useCallback(() => setAttempt((count) => count + 1), []);
  const current = state?.path === path ? state : undefined;
  return { data: current?.data, error: current?.error, reload };
}
