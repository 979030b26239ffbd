import type { Screen } from "../../shell/screen";

export default {
  routes: [{ path: "/guess", load: () => import("./Guess") }],
  slots: { "study-action": [{ order: 5, load: () => import("./Start") }] },
} satisfies Screen;
