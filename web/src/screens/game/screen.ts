import type { Screen } from "../../shell/screen";

export default {
  guests: true,
  routes: [
    { path: "/game/:id", load: () => import("./GameScreen") },
    { path: "/join/:id", load: () => import("./friend/Invitation") },
    { path: "/seat/:id", load: () => import("./friend/MoveSeat") },
  ],
} satisfies Screen;
