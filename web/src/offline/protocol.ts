/** What the page and the service worker have in common. */

/** The questions that the service worker answers, on the port that comes with each. */
export interface Answers {
  /** Fetches whatever is not in the cache. */
  fill: { version: string; complete: boolean };
  /** A waiting version takes over, unless another tab is open. */
  "take-over": { alone: boolean };
}

/** The cache that holds what the system's share sheet last sent, each file under `?name=`. */
export function inboxName(root: string): string {
  return `dvaoka-inbox ${root}`;
}
