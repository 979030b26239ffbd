import type { Screen } from "../../shell/screen";

export default {
  routes: [{ path: "/networks", load: () => import("./Networks") }],
  slots: { settings: [{ order: 15, load: () => import("./NetworkSettings") }] },
} satisfies Screen;
