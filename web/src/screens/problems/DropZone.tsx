import "./problems.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { SetReceipt } from "../../api/generated/SetReceipt";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Notice } from "../../ui/Notice";
import { toastError } from "../../ui/toast";
import { chosen, dropped, type Found } from "./adding";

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
          {t("sets-choose-files")}
        </Button>
        <Button onClick={pickFolder}>{t("sets-choose-folder")}</Button>
      </div>
      <p class="muted small">{t("sets-drop")}</p>
      <input ref={files} type="file" multiple hidden onChange={take} />
      <input ref={folder} type="file" hidden onChange={take} />
    </div>
  );
}

/** How many problems went in, and why the rest did not. */
export function Receipt({ receipt: { added, skipped, reasons } }: { receipt: SetReceipt }) {
  return (
    <div role="status" class="stack">
      <Notice tone={added > 0 ? "good" : "bad"}>{t("sets-added", { count: added })}</Notice>
      {skipped > 0 && (
        <details class="sets-skipped" open={skipped <= 5}>
          <summary>{t("sets-skipped", { count: skipped })}</summary>
          <ul>
            {reasons.map(({ file, reason }, index) => (
              <li key={index}>
                <strong>{file}</strong> {reason}
              </li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}
