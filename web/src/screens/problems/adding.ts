/** Sends files, folders and archives of problems to a set. */
import { api, ApiError } from "../../api/client";
import type { SetReceipt } from "../../api/generated/SetReceipt";
import { type Found, uploads } from "../../records/files";
import { MAX_MIB } from "../../records/opening";
import { t } from "../../text/language";
import { search } from "./paths";

/** An existing set's id, or a new one's name. */
export type Destination = { into: string } | { name: string };

/** What is refused as a whole is listed like a file that is no problem, so the rest still goes in. */
export async function add(found: Found[], destination: Destination): Promise<SetReceipt> {
  const total: SetReceipt = { id: null, added: 0, skipped: 0, reasons: [] };
  for await (const { path, file } of uploads(found)) {
    try {
      if (file.size > MAX_MIB * 2 ** 20) {
        throw new ApiError(413, "too_large", t("records-too-large", { limit: MAX_MIB }));
      }
      const to = total.id === null ? destination : { into: total.id };
      const receipt = await api<SetReceipt>(`/api/sets${search({ ...to, file: path })}`, {
        body: file,
      });
      total.id = receipt.id;
      total.added += receipt.added;
      total.skipped += receipt.skipped;
      total.reasons.push(...receipt.reasons);
    } catch (error) {
      if (!(error instanceof ApiError) || !["too_large", "bad_archive"].includes(error.code))
        throw error;
      total.skipped += 1;
      total.reasons.push({ file: path || t("sets-some-files"), reason: error.message });
    }
  }
  return total;
}
