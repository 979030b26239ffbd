/** Choices that belong to this browser. A component that reads `.value` follows its changes. */
import { stored } from "./stored";

export const preferences = {
  theme: stored<"auto" | "light" | "dark">("theme", "auto"),
  sound: stored("sound", true),
  coordinates: stored("coordinates", true),
  liberties: stored("liberties", true),
  atari: stored("atari", true),
  /** When a move is previewed first: `auto` is for a finger on a dense board. */
  confirm: stored<"auto" | "always" | "never">("confirm", "auto"),
};
