import type { Screen } from "../../shell/screen";

export default {
  routes: [{ path: "/settings", load: () => import("./Settings") }],
} satisfies Screen;
