/** Sends many games to the library, a few megabytes at a time. */
import { unzipSync } from "fflate";

import { api, ApiError, errorMessage, pause } from "../../../api/client";
import type { ImportReceipt } from "../../../api/generated/ImportReceipt";
import { bytesOf, type Found, nameOf, uploads } from "../../../records/files";
import { game, gameAt, latestOf } from "../../../records/ogs";
import { formatMoment } from "../../../text/format";
import { t } from "../../../text/language";

const [MAX_UNPACKED_MIB, MAX_FILE_MIB] = [256, 64];
const MOST_LISTED = 200;
/** So few loose files each stay a record of their own. */
const FEW = 10;
const OGS_PACE_MS = 500;

/** An import as far as it has come. */
export interface Progress extends ImportReceipt {
  /** Files. */
  done: number;
  total: number;
}

export class Adding {
  private progress: Progress = {
    done: 0,
    total: 0,
    added: 0,
    duplicates: 0,
    skipped: 0,
    reasons: [],
    repaired: [],
  };

  constructor(
    private readonly signal: AbortSignal,
    private readonly show: (progress: Progress) => void,
  ) {}

  private count(more: Partial<Progress>): void {
    const next = { ...this.progress };
    for (const key of ["done", "total", "added", "duplicates", "skipped"] as const)
      next[key] += more[key] ?? 0;
    for (const key of ["reasons", "repaired"] as const)
      next[key] = [...next[key], ...(more[key] ?? [])].slice(0, MOST_LISTED);
    this.show((this.progress = next));
  }

  private skip(file: string, reason: string): void {
    this.count({ skipped: 1, reasons: [{ file, reason }] });
  }

  /** An archive is unpacked here, so that its size is no bar and its progress shows. */
  private async unpacked(archive: Found): Promise<Found[]> {
    let room = MAX_UNPACKED_MIB * 2 ** 20;
    try {
      const bytes = await bytesOf(archive);
      unzipSync(bytes, { filter: ({ originalSize }) => ((room -= originalSize), false) });
      if (room >= 0) {
        const files = Object.entries(
          unzipSync(bytes, { filter: ({ name }) => !name.endsWith("/") }),
        );
        return files.map(([path, file]) => ({
          path: `${archive.path}/${path}`,
          file: file,
        }));
      }
    } catch {
      // Sent whole, it gives all that can be read of it, and a reason for the rest.
      return [archive];
    }
    this.skip(archive.path, t("many-archive-too-large", { limit: MAX_UNPACKED_MIB }));
    return [];
  }

  private async send(found: Found[], name: string): Promise<void> {
    for await (const { path, file, count } of uploads(found)) {
      try {
        if (file.size > MAX_FILE_MIB * 2 ** 20)
          throw new ApiError(413, "too_large", t("records-too-large", { limit: MAX_FILE_MIB }));
        const query = new URLSearchParams({ name, file: path });
        this.count(
          await api<ImportReceipt>(`/api/library?${query}`, { body: file, signal: this.signal }),
        );
      } catch (error) {
        if (!(error instanceof ApiError) || !["too_large", "bad_archive"].includes(error.code))
          throw error;
        this.skip(path, error.message);
      }
      this.count({ done: Math.min(count, this.progress.total - this.progress.done) });
    }
  }

  async files(chosen: Found[]): Promise<void> {
    this.count({});
    const isArchive = ({ path }: Found) => /\.zip$/i.test(path);
    const found = (
      await Promise.all(chosen.map(async (one) => (isArchive(one) ? this.unpacked(one) : [one])))
    ).flat();
    this.count({ total: found.length });
    const areLoose = found.length <= FEW && found.every(({ path }) => !path.includes("/"));
    if (areLoose) for (const one of found) await this.send([one], nameOf([one]));
    else await this.send(found, nameOf(chosen) || formatMoment(new Date()));
  }

  /** A link to a game on OGS, or a player's name there. What has come before a failure is kept. */
  async fromOgs(typed: string, count: number): Promise<void> {
    this.count({});
    if (typed.includes("online-go.com/")) {
      const file = await gameAt(typed, this.signal);
      return this.files([{ path: file.name, file }]);
    }
    const ids = await latestOf(typed, count, this.signal);
    this.count({ total: ids.length });
    const found: Found[] = [];
    try {
      for (const id of ids) {
        try {
          found.push({ path: `${id}.sgf`, file: await game(id, this.signal) });
        } catch (error) {
          if (!(error instanceof ApiError) || error.code !== "ogs_game") throw error;
          this.skip(`${id}`, errorMessage(error));
        }
        this.count({ done: 1 });
        await pause(OGS_PACE_MS, this.signal);
      }
    } finally {
      if (!this.signal.aborted) await this.send(found, `OGS ${typed}`);
    }
  }
}
