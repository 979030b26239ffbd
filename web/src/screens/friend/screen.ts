import type { Screen } from "../../shell/screen";

export default {
  guests: true,
  routes: [
    { path: "/join/:id", load: () => import("./Invitation") },
    { path: "/seat/:id", load: () => import("./MoveSeat") },
  ],
} satisfies Screen;
