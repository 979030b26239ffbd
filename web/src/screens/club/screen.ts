import { hasServer } from "../../api/host";
import type { Screen } from "../../shell/screen";
import { t } from "../../text/language";

export default {
  routes: [
    { path: "/club", load: () => import("./Club") },
    { path: "/club/host", load: () => import("./Host") },
    { path: "/club/members/:handle", load: () => import("./Member") },
  ],
  nav: hasServer ? [{ path: "/club", label: () => t("club-nav"), order: 80 }] : [],
  slots: {
    "club-bar": [{ order: 10, load: () => import("./Waiting") }],
    "game-result": hasServer ? [{ order: 90, load: () => import("./AfterGame") }] : [],
  },
} satisfies Screen;
