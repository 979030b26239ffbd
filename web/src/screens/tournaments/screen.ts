import type { Screen } from "../../shell/screen";
import { t } from "../../text/language";

export default {
  routes: [
    { path: "/tournaments", load: () => import("./Tournaments") },
    { path: "/tournaments/new", load: () => import("./NewTournament") },
    { path: "/tournaments/:id", load: () => import("./Tournament") },
    { path: "/tournaments/:id/enter", load: () => import("./Enter") },
    { path: "/tournaments/:id/wall", load: () => import("./Wall") },
    { path: "/tournaments/:id/diplomas", load: () => import("./Diplomas") },
  ],
  nav: [{ path: "/tournaments", label: () => t("tournaments-title"), order: 58 }],
} satisfies Screen;
