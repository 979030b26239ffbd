import "./layout.css";
import type { ComponentChildren } from "preact";
import { useTitle } from "./Page";

interface BoardLayoutProps {
  title: string;
  /** Leaves the heading to screen readers. */
  hideTitle?: boolean;
  /** What must be seen with the board: above it on a phone, atop the panel on a wide screen. */
  top?: ComponentChildren;
  board: ComponentChildren;
  /** The panel: under the board on a phone, beside it on a wide screen. */
  children?: ComponentChildren;
}

/** A screen that is a board, as large as fits, and a panel. */
export function BoardLayout({ title, hideTitle, top, board, children }: BoardLayoutProps) {
  useTitle(title);
  return (
    <div class="board-layout">
      <div class="board-layout-top">
        <h1 class={hideTitle ? "visually-hidden" : undefined}>{title}</h1>
        {top}
      </div>
      <div class="board-layout-board">{board}</div>
      <div class="board-layout-panel">{children}</div>
    </div>
  );
}
