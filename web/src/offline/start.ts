/** What a page with an engine does once it is drawn. */
import { toastError } from "../ui/toast";
import { keepSaved } from "./cache";
import { followInstalling } from "./install";

/** How Chromium hands an installed app the files that the system opens with it. */
declare const launchQueue: {
  setConsumer: (consume: (launch: { files: FileSystemFileHandle[] }) => void) => void;
};

async function openLaunched(handles: FileSystemFileHandle[]): Promise<void> {
  const { openChosen } = await import("../records/opening");
  await openChosen(await Promise.all(handles.map((handle) => handle.getFile())));
}

followInstalling();
keepSaved();
if ("launchQueue" in window) {
  launchQueue.setConsumer(({ files }) => {
    if (files.length > 0) openLaunched(files).catch(toastError);
  });
}
