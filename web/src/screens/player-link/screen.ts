import type { Screen } from "../../shell/screen";

export default {
  guests: true,
  routes: [{ path: "/player", load: () => import("./PlayerLink") }],
} satisfies Screen;
