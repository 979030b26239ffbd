/**
 * Games from the Online Go Server. The page asks it directly and with no cookies, and the page's
 * security policy lets a request, or a redirect, go to no other host.
 */
import { ApiError, pause } from "../api/client";
import { t } from "../text/language";

const API = "https://online-go.com/api/v1/";
/** The largest page that its own client asks for. */
const PAGE = 50;
const PATIENCE_MS = 20_000;
/** The waits after each answer of "too many requests" that does not say how long to wait. */
const BACK_OFF_MS = [5_000, 20_000, 60_000];

const refusal = (code: string, message: string) => new ApiError(422, code, message);

async function get(path: string, signal?: AbortSignal): Promise<Blob> {
  for (const usual of [...BACK_OFF_MS, undefined]) {
    const late = new AbortController();
    const stop = () => late.abort();
    const timer = setTimeout(stop, PATIENCE_MS);
    signal?.addEventListener("abort", stop);
    let answer: Response;
    try {
      // eslint-disable-next-line no-restricted-globals -- it is another host, with its own time limit
      answer = await fetch(API + path, {
        credentials: "omit",
        referrerPolicy: "no-referrer",
        signal: late.signal,
      });
      if (answer.ok) return await answer.blob();
    } catch {
      signal?.throwIfAborted();
      throw refusal("ogs_unreachable", t("records-ogs-unreachable"));
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", stop);
    }
    if (answer.status === 404) throw refusal("ogs_game", t("records-ogs-missing"));
    if (answer.status === 401 || answer.status === 403)
      throw refusal("ogs_game", t("records-ogs-private"));
    if (answer.status !== 429)
      throw refusal("ogs_failed", t("records-ogs-failed", { status: answer.status }));
    const asked = Number(answer.headers.get("retry-after")) * 1000;
    if (usual !== undefined) await pause(Math.min(asked || usual, 90_000), signal);
  }
  throw refusal("ogs_busy", t("records-ogs-busy"));
}

interface Listed {
  ids: number[];
  more: boolean;
}

async function list(
  path: string,
  query: Record<string, string>,
  signal: AbortSignal,
): Promise<Listed> {
  const text = await (await get(`${path}?${new URLSearchParams(query)}`, signal)).text();
  try {
    const { results, next } = JSON.parse(text) as { results: { id: unknown }[]; next?: unknown };
    return { ids: results.map(({ id }) => Number(id)), more: Boolean(next) };
  } catch {
    throw refusal("ogs_failed", t("records-ogs-failed", { status: 200 }));
  }
}

export async function game(
  id: number | string,
  signal?: AbortSignal,
  kind = "games",
): Promise<File> {
  return new File([await get(`${kind}/${id}/sgf`, signal)], `OGS ${id}.sgf`);
}

/** The game, the review or the demonstration that a link in this text leads to. */
export function gameAt(text: string, signal?: AbortSignal): Promise<File> {
  const link =
    /(?:^|[\s/(<]|www\.)online-go\.com\/(?:api\/v1\/)?(game|review|demo)s?\/(?:view\/)?(\d+)/i.exec(
      text,
    );
  if (!link) throw refusal("ogs_link", t("records-ogs-link"));
  return game(link[2] ?? "", signal, link[1]?.toLowerCase() === "game" ? "games" : "reviews");
}

/** The ids of a player's latest finished games. Pages are asked for by number, and no address is followed. */
export async function latestOf(
  username: string,
  count: number,
  signal: AbortSignal,
): Promise<number[]> {
  const [player] = (await list("players/", { username }, signal)).ids;
  if (player === undefined)
    throw refusal("ogs_player", t("records-ogs-no-player", { name: username }));
  const ids: number[] = [];
  for (let page = 1; ids.length < count; page += 1) {
    const query = { ordering: "-ended", page: `${page}`, page_size: `${Math.min(count, PAGE)}` };
    const found = await list(`players/${player}/game_history/`, query, signal);
    ids.push(...found.ids);
    if (!found.more || found.ids.length === 0) break;
  }
  return ids.slice(0, count);
}
