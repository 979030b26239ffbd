import type { Screen } from "../../shell/screen";

export default {
  routes: [{ path: "/m/*?", load: () => import("./OpenLink") }],
} satisfies Screen;
