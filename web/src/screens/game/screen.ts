import type { Screen } from "../../shell/screen";

export default {
  guests: true,
  routes: [{ path: "/game/:id", load: () => import("./GameScreen") }],
} satisfies Screen;
