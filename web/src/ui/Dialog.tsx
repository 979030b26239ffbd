import "./messages.css";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text/language";
import { Button } from "./Button";

const OPTIONS = "[type=radio], [type=checkbox]";

interface DialogProps {
  title: string;
  /** Called on Escape, the close button and a click outside unless something has been typed. */
  onClose: () => void;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, actions, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const typed = useRef(false);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const element = dialog.current;
    element?.showModal();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    <dialog
      class="dialog"
      ref={dialog}
      aria-labelledby={id}
      onCancel={(event) => {
        if (event.target !== dialog.current) return;
        event.preventDefault();
        onClose();
      }}
      onInput={({ target }) => (typed.current ||= !(target as Element).matches(OPTIONS))}
      onPointerDown={(event) => event.target === dialog.current && !typed.current && onClose()}
    >
      <div class="dialog-body stack">
        <div class="dialog-head">
          <h2 id={id}>{title}</h2>
          <Button kind="quiet" icon="close" label={t("close")} onClick={onClose} />
        </div>
        {children}
        {actions && <div class="row dialog-actions">{actions}</div>}
        <div class="visually-hidden" aria-live="polite" data-announcer />
      </div>
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  /** The name of the button that goes ahead. */
  action: string;
  onConfirm: () => unknown;
  onClose: () => void;
  children?: ComponentChildren;
}

/** Asks before something that cannot be taken back. It closes on either answer. */
export function Confirm({ title, action, onConfirm, onClose, children }: ConfirmProps) {
  const confirm = () => {
    onClose();
    onConfirm();
  };
  const actions = (
    <>
      <Button onClick={onClose}>{t("cancel")}</Button>
      <Button kind="danger" onClick={confirm}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      {children}
    </Dialog>
  );
}
