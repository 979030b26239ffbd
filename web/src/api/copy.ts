/**
 * The copy that a device keeps of its data on a server. It follows each change there, takes over
 * when the server is gone, and hands back what was done meanwhile before the server is used again.
 */
import type { RequestHead } from "../device/protocol";
import { headOf, player } from "./acting";
import { askDevice, SYNC } from "./device";
import { ApiError, isUnanswered } from "./errors";
import { askServer } from "./server";
import { hasCopy, offline, returned, type SyncOutcome, unsent } from "./transport";

/** How long a server may take to show that it is there. */
const PROBE_MS = 4_000;
const LONGEST_PAUSE_MS = 30_000;

/** Requests that change nothing, or whose game is fetched by whoever shows it. */
const QUIET =
  /^\/api\/(games\/(preview|[^/]+\/(actions|seat|eyes|why))|qr|study\/|library\/search|club|analysis|reviews\/[^/]+\/|.*\/hint)/;

/** The ids of what is to be fetched. The empty one stands for everything. */
const wanted = new Set<string>();
let fetching = false;
let timer: number | undefined;

async function sync(about: string): Promise<SyncOutcome> {
  const head = headOf("POST", about ? `${SYNC}?about=${about}` : SYNC);
  // Two tabs could store two replies in the wrong order.
  const { body } = await navigator.locks.request("dvaoka-sync", () => askDevice(head, {}));
  const outcome = JSON.parse(new TextDecoder().decode(body)) as SyncOutcome;
  if (about) return outcome;
  hasCopy.value = true;
  unsent.value = [...new Set(Object.values(outcome.refused))];
  return outcome;
}

/** Fetches a game or a draft with the players, or everything. A failure is mended by the next time. */
export async function fetchCopy(about = ""): Promise<void> {
  wanted.add(hasCopy.peek() ? about : "");
  if (fetching) return;
  fetching = true;
  for (const next of wanted) {
    wanted.delete(next);
    if (!offline.peek()) await sync(next).catch(() => undefined);
  }
  fetching = false;
}

/** Follows a request that the server has carried out. */
export function keepUp({ method, path }: RequestHead): void {
  const isReview = /^\/api\/reviews\/[^/]+$/.test(path);
  if (method === "GET" ? !isReview : QUIET.test(path)) return;
  const edited = /^\/api\/drafts\/([^/]+)\/games/.exec(path)?.[1];
  const learner = /^\/api\/(lessons|problems)/.test(path) ? player.peek()?.id : undefined;
  void fetchCopy(edited ?? learner);
}

function isServerThere(): Promise<boolean> {
  return askServer(headOf("GET", "/healthz"), {}, PROBE_MS).then(
    () => true,
    (error: unknown) => !isUnanswered(error),
  );
}

/** After a request has gone unanswered: whether the server is gone, and not just busy. */
export async function takeOver(): Promise<boolean> {
  if (hasCopy.peek() && !offline.peek() && !(await isServerThere())) offline.value = true;
  return offline.peek();
}

async function handBack(): Promise<void> {
  if (!offline.peek() || document.hidden || !(await isServerThere())) return;
  try {
    const outcome = await sync("");
    if (!offline.peek()) return;
    returned.value = outcome;
    offline.value = false;
    // Something may have been stored since the last round.
    void fetchCopy();
  } catch (error) {
    if (!(error instanceof ApiError) || error.code === "needs_server") return;
    unsent.value = [error.message];
    // With a store that fails, the player is better off on the server.
    if (error.code !== "server_refused" && error.code !== "engine_stopped") offline.value = false;
  }
}

/** Looks for the server at once, and then less and less often. */
function seek(pause = 0): void {
  clearTimeout(timer);
  if (!offline.peek()) return;
  const next = Math.min(LONGEST_PAUSE_MS, Math.max(1_000, pause * 1.5));
  timer = window.setTimeout(() => void handBack().then(() => seek(next)), pause);
}

function wake(): void {
  if (offline.peek()) seek();
  else if (!document.hidden) void fetchCopy();
}

offline.subscribe(() => seek());
addEventListener("online", wake);
document.addEventListener("visibilitychange", wake);
wake();
