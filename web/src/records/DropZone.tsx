import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../text/language";
import { Button } from "../ui/Button";
import { toastError } from "../ui/toast";
import { chosen, dropped, type Found } from "./files";

interface DropZoneProps {
  /** Whether choosing files is the screen's main action. */
  primary?: boolean;
  onFound: (found: Found[]) => void;
}

/** Takes files, a folder or an archive: chosen, or dropped anywhere on the page. */
export function DropZone({ primary, onFound }: DropZoneProps) {
  const [files, folder] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  const [held, setHeld] = useState(false);
  useEffect(() => {
    const abort = new AbortController();
    const { signal } = abort;
    const notice = (event: DragEvent) => {
      const hasFile = event.dataTransfer?.types.includes("Files") ?? false;
      if (hasFile) event.preventDefault();
      setHeld(hasFile && event.type === "dragover");
      if (hasFile && event.type === "drop" && event.dataTransfer) {
        dropped(event.dataTransfer).then(onFound, toastError);
      }
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, notice, { signal });
    }
    return () => abort.abort();
  }, [onFound]);

  const take = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    onFound(chosen(input.files));
    // Or choosing the same file again, once it is mended, would do nothing.
    input.value = "";
  };
  const pickFolder = () => {
    folder.current?.toggleAttribute("webkitdirectory", true);
    folder.current?.click();
  };
  return (
    <div class="drop-zone" data-held={held}>
      <div class="row">
        <Button
          kind={primary ? "primary" : "plain"}
          icon="upload"
          onClick={() => files.current?.click()}
        >
          {t("records-choose-files")}
        </Button>
        <Button onClick={pickFolder}>{t("records-choose-folder")}</Button>
      </div>
      <p class="muted small">{t("records-drop-many")}</p>
      <input ref={files} type="file" multiple hidden onChange={take} />
      <input ref={folder} type="file" hidden onChange={take} />
    </div>
  );
}
