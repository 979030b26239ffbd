/** The parts of a query that have a value, with the question mark. */
export function search(parts: Record<string, string | number | null | undefined>): string {
  const given = Object.entries(parts).flatMap(([name, value]) =>
    value ? [[name, String(value)]] : [],
  );
  return given.length > 0 ? `?${new URLSearchParams(given).toString()}` : "";
}

export function setPage(set: string): string {
  return `/sets/${encodeURIComponent(set)}`;
}

/** The page of a built-in problem, or of one in a set. Its address in the API has `/api` in front. */
export function problemPage(set: string | undefined, id: string): string {
  return `${set === undefined ? "" : setPage(set)}/problems/${encodeURIComponent(id)}`;
}
