import type { Screen } from "../../shell/screen";

export default {
  guests: true,
  routes: [
    { path: "/game/:id/review", load: () => import("./OfGame") },
    { path: "/review/:id", load: () => import("./Review") },
  ],
  slots: {
    "game-result": [{ order: 10, load: () => import("./Offer") }],
    "game-panel": [{ order: 10, load: () => import("./Warning") }],
    "study-panel": [{ order: 10, load: () => import("./Analysis") }],
    "today-task": [{ order: 70, load: () => import("./HabitCard") }],
    "review-bar": [{ order: 10, load: () => import("./Background") }],
    settings: [{ order: 10, load: () => import("./Settings") }],
  },
} satisfies Screen;
