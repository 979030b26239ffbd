import type { Screen } from "../../shell/screen";
import { t } from "../../text/language";

export default {
  routes: [
    { path: "/library", load: () => import("./Library") },
    { path: "/library/add", load: () => import("./many/Add") },
    { path: "/library/games", load: () => import("./many/AllGames") },
    { path: "/library/explorer", load: () => import("./many/Explorer") },
  ],
  nav: [{ path: "/library", label: () => t("library-title"), order: 50 }],
} satisfies Screen;
