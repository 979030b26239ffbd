import type { Screen } from "../../shell/screen";
import { t } from "../../text/language";

export default {
  routes: [
    { path: "/rules", load: () => import("./Rules") },
    { path: "/glossary", load: () => import("./Glossary") },
  ],
  nav: [{ path: "/rules", label: () => t("reference-nav"), order: 60 }],
  slots: { "home-card": [{ order: 60, load: () => import("./RulesCard") }] },
} satisfies Screen;
