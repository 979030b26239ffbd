import { useRef } from "preact/hooks";
import { Button } from "../../ui/Button";
import { toastError } from "../../ui/toast";

export function FileButton({
  label,
  onFile,
}: {
  label: string;
  onFile: (file: File) => Promise<unknown>;
}) {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    if (file) onFile(file).catch(toastError);
    currentTarget.value = "";
  };
  return (
    <>
      <Button icon="upload" onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input ref={input} type="file" hidden onChange={take} />
    </>
  );
}
