/** The browser's promise not to clear the device's store. Some WebKit browsers cannot give it. */
const storage = "storage" in navigator ? navigator.storage : undefined;

export async function isPersisted(): Promise<boolean> {
  return (await storage?.persisted()) ?? false;
}

/** Says whether the promise was given. */
export async function persist(): Promise<boolean> {
  return (await storage?.persist().catch(() => false)) ?? false;
}
