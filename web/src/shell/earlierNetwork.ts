import { stored } from "./stored";

/** Release 0.1.0 kept the network for analysis in the browser. It holds until Settings hands it on. */
export const earlierNetwork = stored("analysis-network", "");
