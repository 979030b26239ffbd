import type { Screen } from "../../shell/screen";

export default {
  guests: true,
  routes: [
    { path: "/tournaments", load: () => import("./Tournaments") },
    { path: "/tournaments/new", load: () => import("./NewTournament") },
    { path: "/tournaments/:id", load: () => import("./Tournament") },
    { path: "/tournaments/:id/enter", load: () => import("./Enter") },
    { path: "/tournaments/:id/wall", load: () => import("./Wall") },
    { path: "/tournaments/:id/diplomas", load: () => import("./Diplomas") },
  ],
} satisfies Screen;
