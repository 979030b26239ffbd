import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Position } from "../../api/generated/Position";
import { toastError } from "../../ui/toast";

/** A place in the game: after so many of its moves, and then those of a side line. */
export interface Place {
  after: number;
  line: readonly string[];
}

/** The position at a place. The one before stays until it arrives, so the board never blinks. */
export function usePosition(path: string, place: Place): Position | undefined {
  const [position, setPosition] = useState<Position>();
  const asked = JSON.stringify(place);
  useEffect(() => {
    const abort = new AbortController();
    const options = { body: JSON.parse(asked) as Place, signal: abort.signal };
    api<Position>(`${path}/position`, options).then(
      setPosition,
      (error: unknown) => abort.signal.aborted || toastError(error),
    );
    return () => abort.abort();
  }, [path, asked]);
  return position;
}
