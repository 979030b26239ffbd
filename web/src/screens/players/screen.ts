import type { Screen } from "../../shell/screen";

export default {
  routes: [{ path: "/learners", load: () => import("./Players") }],
  slots: {
    "player-switch": [{ order: 10, load: () => import("./Switch") }],
    settings: [{ order: 30, load: () => import("./PlayerSettings") }],
  },
} satisfies Screen;
