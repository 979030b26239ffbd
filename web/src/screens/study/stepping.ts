/** Moving through a record with keys, the wheel and a finger. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { isTyping } from "../../records/opening";
import { toastError } from "../../ui/toast";
import type { Game } from "./Game";
import { neighborOf, nextOf } from "./nodes";

/** Pixels of scrolling for one step, so that a touchpad does not race through the game. */
const WHEEL = 40;
const SWIPE = 40;

/** Goes forward or back by so many nodes, or as far as the line reaches. */
export function step(game: Game, by: number): void {
  let node = game.current.peek();
  for (let left = Math.abs(by); left > 0; left--) {
    const next = by > 0 ? nextOf(node) : node.parent;
    if (!next) break;
    node = next;
  }
  game.goTo(node);
}

const STEPS: Record<string, number | undefined> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

export function useKeys(game: Game): void {
  // Before paint, or a key pressed as the board appears would be lost.
  useLayoutEffect(() => {
    const abort = new AbortController();
    const { signal } = abort;
    // The arrows move among options only for someone who came to them by keyboard. The browser's
    // `:focus-visible` cannot tell, since the first key turns it on.
    let cameByKeys = false;
    const onKey = (event: KeyboardEvent) => {
      const { key, code, target } = event;
      cameByKeys ||= key === "Tab";
      if (event.defaultPrevented || event.altKey || isTyping(event)) return;
      const control = target instanceof HTMLInputElement ? target.type : undefined;
      const by = STEPS[key];
      if (event.ctrlKey || event.metaKey) {
        // `code` names the key on any layout, and `key` serves those that move Z.
        const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace("Key", "");
        if (letter !== "Z" && letter !== "Y") return;
        game.undo(letter === "Y" || event.shiftKey).catch(toastError);
      } else if (control === "range" || (control === "radio" && cameByKeys)) return;
      else if (by !== undefined) step(game, by);
      else if (key === "ArrowUp" || key === "ArrowDown") {
        const other = neighborOf(game.current.peek(), key === "ArrowUp" ? -1 : 1);
        if (!other && control !== "radio") return;
        game.goTo(other);
      } else return;
      event.preventDefault();
    };
    addEventListener("keydown", onKey, { signal });
    addEventListener("pointerdown", () => (cameByKeys = false), { signal });
    return () => abort.abort();
  }, [game]);
}

/** The handlers for an element around the board. */
export function useGestures(game: Game) {
  const scrolled = useRef(0);
  const touched = useRef<Touch | undefined>(undefined);
  return {
    onWheel(event: WheelEvent) {
      if (event.ctrlKey) return;
      event.preventDefault();
      const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
      scrolled.current += inPixels ? event.deltaY : event.deltaY * WHEEL;
      if (Math.abs(scrolled.current) < WHEEL) return;
      step(game, Math.sign(scrolled.current));
      scrolled.current = 0;
    },
    onTouchStart({ touches }: TouchEvent) {
      // On a zoomed page a drag pans.
      const zoomed = (visualViewport?.scale ?? 1) > 1.05;
      touched.current = touches.length === 1 && !zoomed ? touches[0] : undefined;
    },
    onTouchEnd({ changedTouches }: TouchEvent) {
      const [from, to] = [touched.current, changedTouches[0]];
      touched.current = undefined;
      if (!from || !to) return;
      const [across, down] = [to.clientX - from.clientX, to.clientY - from.clientY];
      if (Math.abs(across) >= Math.max(SWIPE, 2 * Math.abs(down))) step(game, -Math.sign(across));
    },
  };
}
