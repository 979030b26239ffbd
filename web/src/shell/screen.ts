/** What `src/screens/NAME/screen.ts` exports by default. The build finds every such file. */
import type { ComponentType } from "preact";
import type { Game } from "../api/generated/Game";
import type { Scene } from "../board/overlays";
import type { Position } from "../board/position";
import type { LiveGame } from "../game/LiveGame";
import type { IconName } from "../ui/Icon";

/** Loads a component's chunk: `() => import("./Component")`. */
export type Loader<Props> = () => Promise<{ default: ComponentType<Props> }>;

export interface RouteProps {
  /** The values of the path's `:name` parts. */
  params: Record<string, string | undefined>;
  query: URLSearchParams;
}

/** The places where one screen can show something in another, and what it is given there. */
export interface SlotProps {
  /** A line at the top of the first screen. */
  "home-notice": object;
  /** The first screen's main action. Without one, that is a new game. */
  "home-start": object;
  /** A `Card` on the first screen. */
  "home-card": object;
  /** A list item under a returning player's tasks for the day. */
  "today-task": object;
  /** Above every screen, on a device that a pupil has used. */
  "class-bar": object;
  /** Above every screen, while the player waits for a live game in the club. */
  "club-bar": object;
  /** Above every screen, while there are games to review in the background. */
  "review-bar": object;
  /** The dialog that the name in the header opens. */
  "player-switch": { onClose: () => void };
  /** A `Section` of the settings. */
  settings: object;
  /** Follows the sentence that explains an illegal move. */
  "illegal-move": { code: string };
  /** Under the buttons of a game in play. It can act in the game, and draw with `useOverlay`. */
  "game-panel": { live: LiveGame };
  /** An offer under the result of a game. */
  "game-result": { game: Game };
  /** A small link beside a game's SGF download. */
  "game-link": { gameId: string };
  /** A small button under the study board, for something to do with the position shown. */
  "study-action": { line: string | undefined; record: () => Promise<Blob> };
  /** A panel beside the study board, such as an analysis. */
  "study-panel": {
    /** SGF of the line that leads to the position shown; absent for a moment after a step. */
    line: string | undefined;
    position: Position;
    /** SGF of the whole game as it now stands. */
    record: () => Promise<Blob>;
    /** Draws over the board until it is called again or the position changes. */
    onOverlay: (overlay: Omit<Scene, "position">) => void;
    /** Plays points or `pass` from the position shown, as a variation. */
    onPlay: (moves: string[]) => void;
  };
}

export interface Screen {
  /** Whether a guest from the local network, who can reach only the game, is offered it too. */
  guests?: boolean;
  /** The first route that fits wins. Its component starts afresh when the path changes. */
  routes?: { path: string; load: Loader<RouteProps> }[];
  /** Entries of the main menu, lowest `order` first. One with an icon is in a phone's bottom bar too. */
  nav?: { path: string; label: () => string; order: number; icon?: IconName }[];
  slots?: { [Name in keyof SlotProps]?: { order: number; load: Loader<SlotProps[Name]> }[] };
}
