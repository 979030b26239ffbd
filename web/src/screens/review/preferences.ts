import { stored } from "../../shell/stored";

/** Whether the coach speaks up after a blunder against the computer. */
export const coachWarns = stored("coach-warns", false);
/** The installed network that the study board analyses with; empty for the built-in one. */
export const network = stored("analysis-network", "");
