import { useEffect, useState } from "preact/hooks";

/** What `load` gives. It runs again when it is another function, and until then there is nothing. */
export function usePromise<T>(load: (signal: AbortSignal) => Promise<T>) {
  const [state, setState] = useState<{ load: unknown; value?: T; error?: unknown }>();
  useEffect(() => {
    const abort = new AbortController();
    load(abort.signal).then(
      (value) => abort.signal.aborted || setState({ load, value }),
      (error: unknown) => abort.signal.aborted || setState({ load, error }),
    );
    return () => abort.abort();
  }, [load]);
  const current = state?.load === load ? state : undefined;
  return { value: current?.value, error: current?.error, earlier: state?.value };
}

/** Waits, unless the request is given up first. */
export function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds);
    signal.addEventListener("abort", () => clearTimeout(timer));
  });
}
