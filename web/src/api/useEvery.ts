import { useEffect, useRef } from "preact/hooks";

/** Calls `reload` again and again while the screen is open. */
export function useEvery(milliseconds: number, reload: () => void): void {
  const latest = useRef(reload);
  latest.current = reload;
  useEffect(() => {
    const timer = setInterval(() => latest.current(), milliseconds);
    return () => clearInterval(timer);
  }, [milliseconds]);
}
