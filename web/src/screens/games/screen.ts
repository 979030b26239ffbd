import type { Screen } from "../../shell/screen";
import { t } from "../../text/language";

export default {
  routes: [{ path: "/games", load: () => import("./Games") }],
  nav: [{ path: "/games", label: () => t("games-nav"), order: 40 }],
  slots: { "home-card": [{ order: 0, load: () => import("./ContinueCard") }] },
} satisfies Screen;
