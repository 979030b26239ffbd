import type { Screen } from "../../shell/screen";
import { t } from "../../text/language";

export default {
  routes: [{ path: "/rank", load: () => import("./Rank") }],
  nav: [{ path: "/rank", label: () => t("rank-nav"), order: 35, icon: "rise" }],
} satisfies Screen;
