import { here, navigate } from "../../../shell/router";

/** Changes what the address asks for, so that Back and a reload find it. Any change but a turn of the page goes to the first. */
export function ask(changes: Record<string, string>): void {
  const { pathname, searchParams: query } = here();
  for (const [name, value] of Object.entries({ offset: "", ...changes })) {
    if (value === "") query.delete(name);
    else query.set(name, value);
  }
  navigate(`${pathname}?${query}`, { replace: true });
}

export const offsetIn = (query: URLSearchParams) => Number(query.get("offset")) || 0;
