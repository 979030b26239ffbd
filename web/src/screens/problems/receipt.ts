import { signal } from "@preact/signals";
import type { SetReceipt } from "../../api/generated/SetReceipt";

/** What became of the files that were added last, for the page of their set. */
export const lastReceipt = signal<SetReceipt | undefined>(undefined);
