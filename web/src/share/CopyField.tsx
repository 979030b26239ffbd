import { useRef, useState } from "preact/hooks";
import { t } from "../text/language";
import { announce } from "../ui/announce";
import { Button } from "../ui/Button";
import { Field } from "../ui/Field";

/** Copies a field's text. Over plain HTTP there is no clipboard API, but the old command works. */
async function copy(input: HTMLInputElement): Promise<boolean> {
  input.select();
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    return document.execCommand("copy");
  }
}

interface CopyFieldProps {
  label: string;
  text: string;
  /** Copying is not the obvious next action. */
  secondary?: boolean;
}

export function CopyField({ label, text, secondary }: CopyFieldProps) {
  const input = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<{ text: string; copied: boolean }>();
  const copied = outcome?.text === text ? outcome.copied : undefined;
  const onCopy = async () => {
    const done = input.current !== null && (await copy(input.current));
    setOutcome({ text, copied: done });
    if (done) announce(t("share-copied"));
  };
  return (
    <Field label={label} error={copied === false ? t("share-copy-by-hand") : undefined}>
      {(control) => (
        <div class="share-copy">
          <input
            {...control}
            ref={input}
            readOnly
            value={text}
            onFocus={(event) => event.currentTarget.select()}
          />
          <Button
            kind={secondary ? "plain" : "primary"}
            icon={copied ? "check" : "copy"}
            onClick={onCopy}
          >
            {t(copied ? "share-copied" : "share-copy")}
          </Button>
        </div>
      )}
    </Field>
  );
}
