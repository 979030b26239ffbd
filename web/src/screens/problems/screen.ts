import type { Screen } from "../../shell/screen";
import { t } from "../../text/language";

export default {
  routes: [
    { path: "/problems", load: () => import("./Themes") },
    { path: "/problems/run", load: () => import("./Run") },
    { path: "/problems/:id", load: () => import("./Problem") },
    { path: "/placement", load: () => import("./Placement") },
    { path: "/sets", load: () => import("./Sets") },
    { path: "/sets/:set", load: () => import("./SetPage") },
    { path: "/sets/:set/problems/:id", load: () => import("./Problem") },
    { path: "/worksheet", load: () => import("./Worksheet") },
  ],
  nav: [{ path: "/problems", label: () => t("problems-title"), order: 30, icon: "hint" }],
  slots: {
    "home-card": [{ order: 30, load: () => import("./ProblemsCard") }],
    "study-action": [{ order: 10, load: () => import("./SaveToSet") }],
  },
} satisfies Screen;
