import { useRef } from "preact/hooks";
import { api } from "../../api/client";
import { stored } from "../../shell/stored";

/** A result that the server has not confirmed. It outlasts a reload while its request hangs. */
const unsent = stored<{ path: string; solved: boolean } | null>("unsent-result", null);

/**
 * Gives the function that sends how a problem went. Only the first outcome counts, so a problem
 * solved after a mistake still comes back. If sending fails, the next call sends that outcome again.
 */
export function useResult(path: string, round: number | undefined) {
  const sending = useRef<Promise<void>>(undefined);
  const send = async (outcome: boolean) => {
    const earlier = unsent.peek();
    const solved = earlier?.path === path ? earlier.solved : outcome;
    unsent.value = { path, solved };
    await api(`${path}/result`, { body: { solved, round }, repeatable: true });
    if (unsent.peek()?.path === path) unsent.value = null;
  };
  return (solved: boolean) =>
    (sending.current ??= send(solved).catch((error: unknown) => {
      sending.current = undefined;
      throw error;
    }));
}
