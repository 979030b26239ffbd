import type { Screen } from "../../shell/screen";
import { t } from "../../text/language";

export default {
  routes: [{ path: "/dots", load: () => import("./Dots") }],
  nav: [{ path: "/dots", label: () => t("game-dots"), order: 70 }],
  slots: { "home-card": [{ order: 15, load: () => import("./DotsCard") }] },
} satisfies Screen;
