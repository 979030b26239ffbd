import { homedir } from "node:os";
import { join } from "node:path";

/** Where `scripts/install-peers` puts things. */
export const PEERS = process.env.DVAOKA_PEERS ?? join(homedir(), ".cache/dvaoka");
