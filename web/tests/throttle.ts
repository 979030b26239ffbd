/**
 * Slows a whole browser down, by stopping its processes for part of every few milliseconds.
 * Chromium's own throttle reaches only the page's thread, and the engine is in a worker.
 */
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Browser } from "@playwright/test";

const RUN_MS = 2;

/** It times each run, since a sleep always lasts a little longer than was asked. */
const PACER = `
  const { ids, times, stop } = require("node:worker_threads").workerData;
  const signal = (name) => ids.forEach((id) => { try { process.kill(id, name); } catch {} });
  while (Atomics.load(stop, 0) === 0) {
    const start = performance.now();
    signal("SIGCONT");
    Atomics.wait(stop, 0, 0, ${RUN_MS});
    signal("SIGSTOP");
    Atomics.wait(stop, 0, 0, (performance.now() - start) * (times - 1));
  }
  signal("SIGCONT");
`;

export async function processesOf(browser: Browser): Promise<{ id: number; type: string }[]> {
  const session = await browser.newBrowserCDPSession();
  return (await session.send("SystemInfo.getProcessInfo")).processInfo;
}

/** Processes that start during `work` are not slowed. */
export async function throttled<Result>(
  browser: Browser,
  times: number,
  work: () => Promise<Result>,
): Promise<Result> {
  const ids = (await processesOf(browser)).map(({ id }) => id);
  const stop = new Int32Array(new SharedArrayBuffer(4));
  const pacer = new Worker(PACER, { eval: true, execArgv: [], workerData: { ids, times, stop } });
  await once(pacer, "online");
  try {
    return await work();
  } finally {
    Atomics.store(stop, 0, 1);
    await once(pacer, "exit");
  }
}
