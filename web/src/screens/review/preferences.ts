import { stored } from "../../shell/stored";

/** Whether the coach speaks up after a blunder against the computer. */
export const coachWarns = stored("coach-warns", false);
