import type { Screen } from "../../shell/screen";

export default { routes: [{ path: "/", load: () => import("./Home") }] } satisfies Screen;
