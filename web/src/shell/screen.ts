/** What `src/screens/NAME/screen.ts` exports by default. The build finds every such file. */
import type { ComponentType } from "preact";

/** Loads a component's chunk: `() => import("./Component")`. */
export type Loader<Props> = () => Promise<{ default: ComponentType<Props> }>;

export interface RouteProps {
  /** The values of the path's `:name` parts. */
  params: Record<string, string | undefined>;
  query: URLSearchParams;
}

/** The places where one screen can show something in another, and what it is given there. */
export interface SlotProps {
  /** The first screen's main action. Without one, that is a new game. */
  "home-start": object;
  /** A `Card` on the first screen. */
  "home-card": object;
  /** A `Section` of the settings. */
  settings: object;
  /** Follows the sentence that explains an illegal move. */
  "illegal-move": { code: string };
  /** An offer under the result of a game. */
  "game-result": { gameId: string };
  /** A small link beside a game's SGF download. */
  "game-link": { gameId: string };
}

export interface Screen {
  /** The first route that fits wins. Its component starts afresh when the path changes. */
  routes?: { path: string; load: Loader<RouteProps> }[];
  /** Entries of the main menu, lowest `order` first. */
  nav?: { path: string; label: () => string; order: number }[];
  slots?: { [Name in keyof SlotProps]?: { order: number; load: Loader<SlotProps[Name]> }[] };
}
