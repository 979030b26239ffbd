import { hasServer } from "../../api/host";
import type { Screen } from "../../shell/screen";
import { t } from "../../text/language";

export default {
  guests: true,
  routes: [
    { path: "/classes", load: () => import("./Classes") },
    { path: "/classes/guide", load: () => import("./Guide") },
    { path: "/classes/:id", load: () => import("./ClassScreen") },
    { path: "/classes/:id/teach", load: () => import("./door/Teach") },
    { path: "/classes/:id/tasks/:task", load: () => import("./homework/Task") },
    { path: "/enter", load: () => import("./door/Enter") },
    { path: "/task", load: () => import("./homework/Task") },
    { path: "/hand-in", load: () => import("./homework/HandIn") },
  ],
  nav: hasServer ? [{ path: "/classes", label: () => t("classes-nav"), order: 90 }] : [],
  slots: { "class-bar": [{ order: 10, load: () => import("./Follower") }] },
} satisfies Screen;
