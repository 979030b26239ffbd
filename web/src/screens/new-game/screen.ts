import type { Screen } from "../../shell/screen";
import { t } from "../../text/language";

export default {
  routes: [{ path: "/new", load: () => import("./NewGame") }],
  nav: [{ path: "/new", label: () => t("new-nav"), order: 20, icon: "stones" }],
  slots: { "home-card": [{ order: 20, load: () => import("./FriendCard") }] },
} satisfies Screen;
