import type { Screen } from "../../shell/screen";

export default { routes: [{ path: "/open", load: () => import("./Shared") }] } satisfies Screen;
