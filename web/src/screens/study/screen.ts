import type { Screen } from "../../shell/screen";

export default {
  routes: [{ path: "/study/:source/:id", load: () => import("./StudyScreen") }],
  slots: { "game-link": [{ order: 50, load: () => import("./StudyLink") }] },
} satisfies Screen;
