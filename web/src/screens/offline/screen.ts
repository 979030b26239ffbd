import { engineUrl } from "../../api/host";
import type { Screen } from "../../shell/screen";

const slots: Screen["slots"] = {
  "home-notice": [{ order: 10, load: () => import("./HomeNotice") }],
  settings: [{ order: 20, load: () => import("./OfflineSettings") }],
};

export default (engineUrl ? { slots } : {}) satisfies Screen;
