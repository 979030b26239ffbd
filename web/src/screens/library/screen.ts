import type { Screen } from "../../shell/screen";
import { t } from "../../text/language";

export default {
  routes: [{ path: "/library", load: () => import("./Library") }],
  nav: [{ path: "/library", label: () => t("library-title"), order: 50 }],
  slots: { "home-card": [{ order: 50, load: () => import("./LibraryCard") }] },
} satisfies Screen;
