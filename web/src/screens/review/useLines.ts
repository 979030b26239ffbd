import { useEffect, useState } from "preact/hooks";
import { ApiError, request } from "../../api/client";
import { language } from "../../text/language";

interface Latest<Line> {
  line?: Line;
  error?: unknown;
  done?: boolean;
}

async function* lines(response: Response): AsyncGenerator<string> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const parts = (rest + chunk.value).split("\n");
    rest = parts.pop() ?? "";
    yield* parts;
  }
}

/**
 * The latest line of an answer that comes as lines of JSON. Leaving, or asking something else,
 * hangs up, and that stops the server's work. `null` asks nothing; with `sgf` it is a POST.
 */
export function useLines<Line>(path: string | null, sgf?: string): Latest<Line> {
  const key = `${path} ${sgf}`;
  const [state, setState] = useState<Latest<Line> & { key: string }>();
  const spoken = language.value;
  useEffect(() => {
    if (path === null) return undefined;
    const abort = new AbortController();
    const follow = async () => {
      const body = sgf === undefined ? undefined : new Blob([sgf]);
      let line: Line | undefined;
      for await (const text of lines(await request(path, { body, signal: abort.signal }))) {
        const parsed = JSON.parse(text) as Line & { error?: { code: string; message: string } };
        if (parsed.error) throw new ApiError(200, parsed.error.code, parsed.error.message);
        line = parsed;
        setState({ key, line });
      }
      setState({ key, line, done: true });
    };
    follow().catch((error: unknown) => abort.signal.aborted || setState({ key, error }));
    return () => abort.abort();
  }, [key, path, sgf, spoken]);
  return state?.key === key ? state : {};
}
