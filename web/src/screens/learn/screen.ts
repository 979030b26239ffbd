import type { Screen } from "../../shell/screen";
import { t } from "../../text/language";

export default {
  routes: [
    { path: "/learn", load: () => import("./Course") },
    { path: "/learn/:lesson", load: () => import("./Lesson") },
    { path: "/dots/:lesson", load: () => import("./DotsLesson") },
  ],
  nav: [{ path: "/learn", label: () => t("learn-nav"), order: 10, icon: "book" }],
  slots: {
    "home-start": [{ order: 10, load: () => import("./Start") }],
    "home-card": [{ order: 10, load: () => import("./CourseCard") }],
    "illegal-move": [{ order: 10, load: () => import("./WhyIllegal") }],
    "game-result": [{ order: 90, load: () => import("./BackToCourse") }],
  },
} satisfies Screen;
