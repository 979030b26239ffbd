import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { errorMessage } from "../../api/client";
import { openText } from "../../records/opening";
import { t } from "../../text/language";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/Field";
import { Segmented } from "../../ui/Segmented";

const SIZES = ["9", "13", "19"];

interface OpeningProps {
  title: string;
  /** The record to open, as text. */
  text: string;
  onClose: () => void;
  children: (error: string | undefined) => ComponentChildren;
}

function OpeningDialog({ title, text, onClose, children }: OpeningProps) {
  const [refusal, setRefusal] = useState<{ text: string; message: string }>();
  const submit = (event: Event) => {
    event.preventDefault();
    openText(text).catch((error: unknown) => setRefusal({ text, message: errorMessage(error) }));
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        {children(refusal?.text === text ? refusal.message : undefined)}
        <div class="row dialog-actions">
          <Button kind="primary" type="submit" disabled={text.trim() === ""}>
            {t("library-go")}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

export function PasteDialog({ onClose }: { onClose: () => void }) {
  const [text, setText] = useState("");
  return (
    <OpeningDialog title={t("library-paste")} text={text} onClose={onClose}>
      {(error) => (
        <Field label={t("library-text")} error={error}>
          {(control) => (
            <textarea
              {...control}
              rows={8}
              autofocus
              spellcheck={false}
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          )}
        </Field>
      )}
    </OpeningDialog>
  );
}

export function NewBoardDialog({ onClose }: { onClose: () => void }) {
  const [choice, setChoice] = useState("19");
  const [other, setOther] = useState("");
  const size = /^\s*(\d+)\s*(?:[x×х:*]\s*(\d+)\s*)?$/i.exec(choice || other);
  const text = size ? `(;SZ[${size.slice(1).filter(Boolean).join(":")}]RU[Basic]KM[5.5])` : "";
  const options = SIZES.map((value) => ({ value, label: `${value}×${value}` }));
  return (
    <OpeningDialog title={t("library-new")} text={text} onClose={onClose}>
      {(error) => (
        <>
          <Segmented
            label={t("library-size")}
            value={choice}
            options={[...options, { value: "", label: t("library-size-other") }]}
            onChange={setChoice}
          />
          {choice === "" ? (
            <Field
              label={t("library-lines")}
              hint={t("library-lines-hint")}
              error={error && t("library-lines-hint")}
            >
              {(control) => (
                <input
                  {...control}
                  value={other}
                  onInput={(event) => setOther(event.currentTarget.value)}
                />
              )}
            </Field>
          ) : (
            error && <p role="alert">{error}</p>
          )}
        </>
      )}
    </OpeningDialog>
  );
}
