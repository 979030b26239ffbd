/** The calls that ask the server about a record. */
import { api } from "../../../api/client";
import type { OpenedFile } from "../../../api/generated/OpenedFile";
import type { StudyCount } from "../../../api/generated/StudyCount";
import type { StudyPosition } from "../../../api/generated/StudyPosition";
import type { StudyTree } from "../../../api/generated/StudyTree";
import type { Point } from "../../../board/point";

/** The byte-order mark says that text is UTF-8 now, whatever encoding it once named. */
export function asFile(text: string): Blob {
  return new Blob(["\ufeff", text]);
}

export function openFile(body: Blob): Promise<OpenedFile> {
  return api("/api/study/open", { body, repeatable: true });
}

export function askTree(sgf: string): Promise<StudyTree> {
  return api("/api/study/tree", { body: asFile(sgf), repeatable: true });
}

export function askPosition(line: string, signal?: AbortSignal): Promise<StudyPosition> {
  return api("/api/study/position", { body: asFile(line), signal, repeatable: true });
}

/** Without `dead`, the network judges which stones are. */
export function askCount(
  line: string,
  dead: readonly Point[] | undefined,
  signal: AbortSignal,
): Promise<StudyCount> {
  const query = dead ? `?dead=${dead.join()}` : "";
  return api(`/api/study/count${query}`, { body: asFile(line), signal, repeatable: true });
}
