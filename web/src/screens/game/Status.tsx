import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

/**
 * The heading of a panel. If the keyboard's place has gone with the panel before, it takes it, so
 * that the next Tab leads to the new buttons. A board that was scrolled away comes back into view.
 */
export function Status({ children }: { children: ComponentChildren }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    const board = document.querySelector(".board-layout-board")?.getBoundingClientRect();
    if (board && board.top < 0) scrollTo(0, 0);
    const untouched = "userActivation" in navigator && !navigator.userActivation.hasBeenActive;
    if (document.activeElement !== document.body || untouched) return;
    heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <h2 class="game-status" ref={heading} tabIndex={-1}>
      {children}
    </h2>
  );
}
