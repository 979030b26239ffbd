import type { Screen } from "../../shell/screen";

export default {
  guests: true,
  routes: [{ path: "/settings", load: () => import("./Settings") }],
} satisfies Screen;
