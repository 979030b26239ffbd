import { hasServer } from "../../api/host";
import { keepsCopy } from "../../api/transport";
import type { Screen } from "../../shell/screen";

const settings = hasServer && !keepsCopy ? [] : [{ order: 26, load: () => import("./Storage") }];

export default { slots: { settings } } satisfies Screen;
